/** What a program gives as its answer, and what its outputs then mean. */
import type { Part } from '../../answers/parts.js';
import { drawnRoutesIn, listedRoutesIn } from '../routes.js';
import { errorOf } from '../accidents.js';
import type { ProgramRun } from '../printed.js';
import type { Execution, Speech, StatedLength } from '../protocol.js';
import { COORDINATES } from '../../maze/coordinates.js';

const LONGEST_LINE = 200;
/** A number that is further than this from the length is something else. */
const MOST_EXTRA = 5;

/** Any other number on a line of its own is no answer of yes or no. */
const FLAG = /^(?:-?[01]|-?\d{4,})$/;
/** A count of paths says yes unless it is 0. */
const COUNT = /^(?=\D*\d+\D*$).*(?:paths|ways|routes|solutions|wege|caminh?os|[条條种種])/i;
const EXIT_STATUS = 'exit';
const WORDS = /\p{L}{2}|\p{Script=Han}/u;
const NUMBER = /\d+(?:\.\d+(?:e-?\d+)?)?/g;

/**
 * The lines that say something: those with a word, or a flag alone. Their numbers are left out. A line with a list on it
 * differs from maze to maze, so only the phrases around the list count.
 * @param isHeard The phrases of every line count, since a list may be short.
 */
function sayingsIn(execution: Execution, isHeard = true): Set<string> {
  const lines = [
    ...execution.output.split('\n').slice(-300),
    execution.ending === 'crashed' ? (errorOf(execution) ?? EXIT_STATUS) : '',
  ];
  return new Set(
    lines
      .map((line) => line.trim().slice(-LONGEST_LINE))
      .flatMap((line) => {
        if (FLAG.test(line) || (isHeard && /^\d+$/.test(line))) return line;
        if (!WORDS.test(line) || /(.)\1{3}.*\1/.test(line.replace(/[\s\d(),>=*[\]-]/g, ''))) return [];
        const pieces = line.split(NUMBER);
        const phrases = pieces
          .map((piece) => piece.replace(/^\P{L}+|\P{L}+$/gu, ''))
          .filter((piece) => WORDS.test(piece));
        if (COUNT.test(line)) return [pieces.join(/\b0\b/.test(line) ? '0' : '1').replace(/s\b/g, '')];
        return pieces.length > 3 ? phrases : [pieces.join('0'), ...(isHeard ? phrases : [])];
      }),
  );
}

/** The sayings that all of some runs have, and none of the others. */
function sayingsOnlyIn(runs: ProgramRun[], others: ProgramRun[]): string[] {
  const [own, elsewhere] = [runs, others].map((all) => all.map(({ execution }) => sayingsIn(execution)));
  return [...(runs.length > 0 ? sayingsIn(runs[0].execution, false) : [])].filter(
    (line) => own.every((said) => said.has(line)) && elsewhere.every((said) => !said.has(line)),
  );
}

/** The status of a `void main` is chance, so it counts only for a program that has no words. */
export function wordsOf(open: ProgramRun[], shut: ProgramRun[]): Pick<Speech, 'yes' | 'no'> {
  const all = shut.length > 0 ? [sayingsOnlyIn(open, shut), sayingsOnlyIn(shut, open)] : [[], []];
  const spoken = all.map((lines) => lines.filter((line) => line !== EXIT_STATUS));
  const [yes, no] = spoken.flat().length > 0 ? spoken : all;
  return { yes, no };
}

/** Whether a run says what the program says where there is a path, or where there is none. Undefined for neither. */
export function saysReached(
  { yes, no }: Pick<Speech, 'yes' | 'no'>,
  execution: Execution,
): boolean | undefined {
  const said = sayingsIn(execution);
  if (no.length > 0 && no.every((line) => said.has(line))) return false;
  // A number in place of yes may be a count of paths, which differs from maze to maze.
  if (
    no.length > 0 &&
    yes.length === 1 &&
    /^\d+$/.test(yes[0]) &&
    [...said].some((line) => /^[1-9]\d*$/.test(line))
  )
    return true;
  if (yes.length > 0 && yes.every((line) => said.has(line))) return true;
  return yes.length === 0 ? (no.length > 0 ? true : undefined) : no.length === 0 ? false : undefined;
}

/** Each whole number that the output has once, under the words of its line and its place there. */
export function numbersIn({ output }: Execution): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const line of output.split('\n').slice(-2000)) {
    // A count may follow a list on its line, so a line's last words name it.
    const [, before = '', digits] =
      /(\p{L}[^\d]{0,40}?|^\W*?)(-?\d{1,9})(?![\d.,)\]]|\s*[,\d])[^\d]*$/u.exec(line.slice(-LONGEST_LINE)) ??
      [];
    if ((digits as string | undefined) === undefined) continue;
    const key = before.trim().replace(/s\b/g, '');
    numbers.set(key, numbers.has(key) ? NaN : Number(digits));
  }
  return numbers;
}

/** The number that differs from the length by the same on every maze. One that counts moves or cells is preferred. */
export function lengthStatedIn(
  runs: { execution: Execution; moves: number }[],
  fewestLengths: number,
): StatedLength | undefined {
  if (new Set(runs.map(({ moves }) => moves)).size < fewestLengths) return undefined;
  const all = runs.map(({ execution, moves }) => ({ numbers: numbersIn(execution), moves }));
  const following = [...all[0].numbers].flatMap(([key, number]) => {
    const extra = number - all[0].moves;
    return Math.abs(extra) <= MOST_EXTRA &&
      all.every(({ numbers, moves }) => numbers.get(key) === moves + extra)
      ? { key, extra }
      : [];
  });
  return following.find(({ extra }) => extra === 0 || extra === 1) ?? following.at(0);
}

export const listKeyOf = (part: Part): string | undefined =>
  part.form === 'cells'
    ? Array.from(part.lists.at(0)?.numbers ?? []).join()
    : part.form === 'moves'
      ? `moves ${part.ways.join()}`
      : undefined;

export const constantsIn = ([first, ...rest]: ProgramRun[]): string[] =>
  first.parts
    .flatMap((part) => listKeyOf(part) ?? [])
    .filter((key) => rest.every(({ parts }) => parts.some((part) => listKeyOf(part) === key)));

/** Moves fit every spelling of cells. */
export const givesMoves = (speech?: Speech): boolean => speech?.spellings?.length === COORDINATES.length;

export const givesPaths = ({ gives }: Speech): boolean => gives === 'path' || gives === 'paths';

export const legalRoutesIn = (run: ProgramRun) => [...listedRoutesIn(run), ...drawnRoutesIn(run)];
