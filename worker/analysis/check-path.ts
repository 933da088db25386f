import { followMoves } from '../formats/moves.js';
import { argumentError } from '../maze/arguments.js';
import { MazeError, type Note } from '../maze/errors.js';
import type { Coordinates } from '../maze/format-options.js';
import { NO_CELL } from '../maze/grid.js';
import type { GivenMaze, Maze } from '../maze/maze.js';
import { validMaze } from '../maze/validate.js';
import { solve } from '../solvers/solve.js';
import { claimsNoPath } from './answer-text.js';
import {
  checkAnswerLength,
  checkAnswerOptions,
  coordinateNotes,
  parsePath,
  type AnswerOptions,
  type CellSequence,
  type PathAnswer,
} from './answer.js';
import { walkMarks } from './walk-marks.js';
import { walk, walkBackwards, walkForwards, withEndsOf, type Walked } from './walk.js';
import { finding } from './wording.js';

export interface PathCheck {
  /** It leads from the start to a goal through passages only, or rightly says that no path does. */
  legal: boolean;
  shortest: boolean;
  /** The result in a sentence. For a bad move, its `cells` are where the move begins and ends. */
  verdict: Note;
  /** What was assumed about the answer. */
  notes: Note[];
  /** The path from the start, as far as it is legal. */
  cells: Uint32Array;
  moves: number;
  /** Null if no goal can be reached. */
  fewestMoves: number | null;
  /** The endpoints that the answer was held to. */
  start: number;
  goals: readonly number[];
  /** Null unless the answer was coordinates. */
  coordinates: Coordinates | null;
}

/** Checks whether an answer is a legal path, and a shortest one. */
export function checkPath(given: GivenMaze, answer: PathAnswer, options: AnswerOptions = {}): PathCheck {
  const maze = validMaze(given);
  checkAnswerOptions(options);
  if (options.endpoints !== 'answer' && maze.goals.length === 0) throw argumentError('no-goal', {});

  if (typeof answer === 'string') checkAnswerLength(answer.length);
  if (typeof answer !== 'string' || !claimsNoPath(answer)) return judgeAnswer(maze, answer, options);
  // Beside a legal path, a word such as "unreachable" is only a remark.
  try {
    const check = judgeAnswer(maze, answer, options);
    if (check.legal && check.moves > 0) return check;
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
  }
  return judgeNoPath(maze);
}

function judgeAnswer(maze: Maze, answer: PathAnswer, options: AnswerOptions): PathCheck {
  const endsAreFree = options.endpoints === 'answer';
  const parsed = parsePath(maze, answer, options);
  if ('marks' in parsed) return judge(maze, walkMarks(maze, parsed.marks, endsAreFree), null);
  if ('ways' in parsed) return judge(maze, walkWays(maze, parsed.ways, endsAreFree), null);
  const { walked, coordinates } = likeliest(maze, parsed.sequences, endsAreFree);
  return judge(maze, walked, coordinates);
}

function walkWays(maze: Maze, ways: Uint8Array, goalIsFree: boolean): Walked {
  const cells = new Int32Array(ways.length + 1).fill(NO_CELL);
  cells.set(followMoves(maze, maze.start, ways));
  return goalIsFree
    ? walk(withEndsOf(maze, cells), cells, [finding('goal-from-answer', {})])
    : walk(maze, cells);
}

/** The understanding that is legal with the fewest allowances, or else the one that gets furthest. */
function likeliest(maze: Maze, sequences: CellSequence[], endsAreFree: boolean) {
  const tried = sequences.flatMap(({ cells, coordinates }) => {
    const walks = endsAreFree
      ? [walk(withEndsOf(maze, cells), cells, [finding('ends-from-answer', {})])]
      : [walkForwards(maze, cells), walkBackwards(maze, cells)];
    return walks.map((walked) => ({ walked, coordinates }));
  });
  const reach = ({ fault, cells }: Walked) => (fault ? cells.length : Number.MAX_SAFE_INTEGER);
  return tried.sort(
    (a, b) => reach(b.walked) - reach(a.walked) || a.walked.notes.length - b.walked.notes.length,
  )[0];
}

function shortestMoves(maze: Maze, start: number, goals: readonly number[]): number | null {
  const moves = goals.length > 0 ? solve({ ...maze, start, goals }).path.length - 1 : -1;
  return moves < 0 ? null : moves;
}

function judgeNoPath(maze: Maze): PathCheck {
  const { start, goals } = maze;
  if (goals.length === 0) throw argumentError('no-goal', {});
  const fewestMoves = shortestMoves(maze, start, goals);
  const isRight = fewestMoves === null;
  return {
    legal: isRight,
    shortest: isRight,
    verdict: isRight ? finding('no-path-right', {}) : finding('path-exists', { fewest: fewestMoves }),
    notes: [],
    cells: new Uint32Array(0),
    moves: 0,
    fewestMoves,
    start,
    goals,
    coordinates: null,
  };
}

function judge(maze: Maze, { fault, notes, ...walked }: Walked, coordinates: Coordinates | null): PathCheck {
  const { moves, start, goals } = walked;
  const fewestMoves = shortestMoves(maze, start, goals);
  const shortest = !fault && moves === fewestMoves;
  const verdict =
    fault ??
    (shortest
      ? finding('path-shortest', { moves })
      : finding('path-longer', { moves, fewest: fewestMoves ?? moves }));
  return {
    legal: !fault,
    shortest,
    verdict,
    notes: [...coordinateNotes(coordinates), ...notes],
    ...walked,
    fewestMoves,
    coordinates,
  };
}
