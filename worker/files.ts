import { checkAnswerLength } from './answers/answer.js';
import { joinCoursePair } from './formats/course-pair.js';
import { examine, readingsOf } from './formats/examine.js';
import { decode } from './formats/text/decode.js';
import type { ExamineOptions, Reading } from './formats/types.js';
import { formatError, isGuess } from './formats/wording.js';
import { MazeError } from './maze/errors.js';
import { MAX_INPUT_BYTES } from './maze/limits.js';

/** A file, which the worker reads itself, or pasted text. */
export type Content = Blob | string;

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_INPUT_BYTES)
    throw formatError('input-too-large', { mebibytes: MAX_INPUT_BYTES / 2 ** 20 });
  return new Uint8Array(await file.arrayBuffer());
}

/** A file that was offered as an answer: its text, or null if it is plainly a maze with no path in it. */
export async function answerIn(content: Content): Promise<string | null> {
  const input = typeof content === 'string' ? content : await bytesOf(content);
  try {
    const { maze, notes, pathCells, format } = examine(input);
    const isSure = !notes.some(isGuess) && (format !== 'tiles' || Math.min(maze.rows, maze.cols) > 2);
    if (isSure && pathCells.length === 0) return null;
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
  }
  checkAnswerLength(input.length);
  return decode(input).text;
}

/** One maze, from one file or from a carve list and its wall list. */
export async function examineFiles(contents: readonly Content[], options?: ExamineOptions): Promise<Reading> {
  const readings: Reading[] = [];
  for (const content of contents)
    readings.push(examine(typeof content === 'string' ? content : await bytesOf(content), options));
  return readings.reduce((first, second) => joinCoursePair(first, second));
}

/** A preview offers runners-up that are this much less likely than the best, for texts of up to this length. */
const OFFER = { reach: 4, most: 3, bytes: 500_000 };

/** The best few readings of a text that is in doubt, to choose between. Empty if there is nothing to choose. */
export async function likelyReadings(content: Content, options: ExamineOptions): Promise<Reading[]> {
  const input = typeof content === 'string' ? content : await bytesOf(content);
  const readings = input.length > OFFER.bytes ? [] : readingsOf(input, options, OFFER.reach);
  return readings.length > 1 && readings[0].notes.some(isGuess) ? readings.slice(0, OFFER.most) : [];
}

/** What the user changed in a preview. */
export interface Corrections {
  options: ExamineOptions;
  name?: string;
  start?: number;
  goals?: readonly number[];
}

export async function correctedReading(
  contents: readonly Content[],
  corrections?: Corrections,
): Promise<Reading> {
  const reading = await examineFiles(contents, corrections?.options);
  const { maze } = reading;
  const { name = maze.name, start = maze.start, goals = maze.goals } = corrections ?? {};
  const corrected = { ...reading, maze: { ...maze, name, start, goals } };
  const choseEnds = (corrections?.start ?? corrections?.goals) !== undefined;
  return choseEnds ? { ...corrected, endpointsAssumed: false, endpointsFrom: 'text' } : corrected;
}
