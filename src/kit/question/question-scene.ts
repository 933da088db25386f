import type { Question } from '../../../worker/exercises/question.js';
import { cellNames, speltIn } from '../../i18n/cells.js';
import { DONE, FRONTIER, ON_PATH } from '../../playback/board.js';
import { sceneOf, threadAlong, type Scene } from '../../render/scene.js';

/** The question's maze, with its cells spelt as the textbook spells them. */
export const speltMaze = ({ maze, rules }: Question) => speltIn(rules.textbook, maze);

export const cellsText = (question: Question, cells: readonly number[]): string =>
  cellNames(speltMaze(question), cells);

/** A question with an answer on it, right or wrong. It shows nothing that the student did not give. */
export function questionScene(question: Question, answer: readonly number[]): Scene {
  const { kind, given, structure = [] } = question;
  const maze = speltMaze(question);
  const cells = maze.walls.slice();
  const numbered = kind === 'trace' ? [...given, ...answer] : kind === 'path' ? [] : given;
  for (const cell of new Set([...numbered, ...structure]))
    cells[cell] |= structure.includes(cell) ? FRONTIER : DONE;
  const path = kind === 'path' ? [...given, ...answer] : [];
  for (const cell of path) cells[cell] |= ON_PATH;
  const picks = kind === 'next' || kind === 'frontier' ? answer : answer.slice(-1);
  return {
    ...sceneOf(maze),
    cells,
    labels: true,
    posts: true,
    coordinates: maze.coordinates,
    text: (cell) => numbered.flatMap((own, at) => (own === cell ? [at + 1] : [])).join(),
    thread: threadAlong(maze, path),
    marks: picks.map((cell) => ({ kind: 'outline', cell })),
  };
}
