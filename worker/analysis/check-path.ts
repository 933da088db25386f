import { argumentError } from '../maze/arguments.js';
import type { Coordinates } from '../maze/coordinates.js';
import { costOf, slackAt } from '../maze/costs.js';
import { movesOn } from '../maze/diagonals.js';
import type { Note } from '../maze/errors.js';
import { hasWay, NO_CELL } from '../maze/grid.js';
import type { GivenMaze } from '../maze/maze.js';
import { hasThinWalls } from '../maze/square-faults.js';
import { validMaze } from '../maze/validate.js';
import { solve } from '../solvers/solve.js';
import {
  groundOf,
  hasDiagonals,
  nothingIn,
  partsOf,
  type AnswerOptions,
  type Ground,
  type PathAnswer,
} from './answer.js';
import { decide, likeliestPart, unsure, type Candidate, type Judged } from './answers/decide.js';
import { doublings, type Signs } from './answers/evidence.js';
import type { Part } from './answers/parts.js';
import { coordinateNotes, sequencesOf, type CellSequence } from './answers/sequences.js';
import { walkDiagonalMarks } from './walk-diagonal-marks.js';
import { walkMarks } from './walk-marks.js';
import { isPassage, touches, walk, walkBackwards, walkForwards, withEndsOf, type Walked } from './walk.js';
import { finding } from './wording.js';

export interface PathCheck {
  /** It leads from the start to a goal through passages only, or rightly says that no path does. */
  legal: boolean;
  shortest: boolean;
  /** It is legal, and no path costs less. Without costs and diagonals, that is `shortest`. */
  cheapest: boolean;
  /** The result in a sentence. For a bad move, its `cells` are where the move begins and ends. */
  verdict: Note;
  /** What was assumed about the answer. */
  notes: Note[];
  /** The path from the start, as far as it is legal. */
  cells: Uint32Array;
  moves: number;
  /** Null if no goal can be reached. */
  fewestMoves: number | null;
  /** Of the path as far as it is legal, without the start's own cost. */
  cost: number;
  /** Null if no goal can be reached. */
  lowestCost: number | null;
  /** The endpoints that the answer was held to. */
  start: number;
  goals: readonly number[];
  /** Null unless the answer was coordinates. */
  coordinates: Coordinates | null;
  /** The line of the text that holds the first fault, if one does. */
  line: number | null;
}

/** Checks whether an answer is a legal path, and a shortest or cheapest one. */
export function checkPath(given: GivenMaze, answer: PathAnswer, options: AnswerOptions = {}): PathCheck {
  const maze = groundOf(validMaze(given), options);
  if (options.endpoints !== 'answer' && maze.goals.length === 0) throw argumentError('no-goal', {});

  const best = likeliestPath(maze, partsOf(maze, answer), options);
  if (!best) throw nothingIn(answer, 'no-answer');
  return best.check;
}

export function likeliestPath(
  maze: Ground,
  parts: Part[],
  options: AnswerOptions,
): Judged<PathCheck> | undefined {
  const claim = parts.find(({ form }) => form === 'no-path');
  const judgeAs = (part: Part) => judgePath(maze, part, options);
  const best = likeliestPart(
    parts.filter((part) => part !== claim && (!claim || part.label !== 'aside')),
    'path',
    judgeAs,
  );
  if (!claim) return best;
  // Beside a legal path, or before one that is called so, a word such as "unreachable" is only a remark.
  const isRemark =
    best &&
    best.check.moves > 0 &&
    best.part.label !== 'visits' &&
    (best.check.legal || (best.part.label === 'path' && best.part.lines[0] > claim.lines[0]));
  return isRemark ? best : judgeAs(claim);
}

type Reading = Pick<Judged<PathCheck>, 'check' | 'shape'>;

/** Judges one part as a path, in the spelling that is likeliest. */
export function judgePath(maze: Ground, part: Part, options: AnswerOptions): Judged<PathCheck> | undefined {
  const endsAreFree = options.endpoints === 'answer';
  if (part.form === 'no-path') return { part, check: judgeNoPath(maze), shape: {}, doubt: 0 };
  let candidates: Candidate<Reading>[];
  if (part.form === 'drawing')
    candidates = part.choices.map(({ marks, against }) => {
      const check = checkOf(
        maze,
        (hasDiagonals(maze) ? walkDiagonalMarks : walkMarks)(maze, marks, endsAreFree),
        null,
      );
      return {
        against: {
          ...against,
          faults: check.legal ? 0 : 1 + doublings(Math.abs(marks.length - check.cells.length)) / 2,
        },
        found: { check, shape: {} },
      };
    });
  else {
    const sequences =
      part.form === 'cells'
        ? sequencesOf(maze, part, options)
        : sequencesOfMoves(maze, part.ways, part.lines);
    candidates = sequences.flatMap((sequence) => walksOf(maze, sequence, endsAreFree, part.form === 'moves'));
  }
  const best = decide(candidates);
  // Joining two moves into a diagonal could only better a path that is not yet the cheapest.
  const mayBeBetter = best && part.form === 'moves' && part.mayJoin && !best.check.cheapest;
  return best && { ...best, check: mayBeBetter ? unsure(best.check) : best.check, part };
}

/** On the tiles of a thin-wall maze, every move is made twice. */
export function sequencesOfMoves(maze: Ground, ways: Uint8Array, lines: number[]): CellSequence[] {
  const areDoubled =
    ways.length % 2 === 0 && ways.every((way, at) => way === ways[at ^ 1]) && hasThinWalls(maze);
  return [ways, ...(areDoubled ? [ways.filter((_, at) => at % 2 === 0)] : [])].map((own) => {
    const cells = new Int32Array(own.length + 1).fill(NO_CELL);
    const topology = movesOn(maze);
    cells[0] = maze.start;
    for (let at = 0; at < own.length && hasWay(topology.waysFrom(cells[at]), own[at]); at++)
      cells[at + 1] = topology.follow(cells[at], own[at]);
    const lineOfEach = Array.from(
      cells,
      (_, at) => lines[lines.length === own.length ? Math.max(0, at - 1) : 0],
    );
    return {
      cells,
      coordinates: null,
      lines: lineOfEach,
      against: { lessCommon: own !== ways },
      isGuess: own !== ways,
    };
  });
}

function walksOf(
  maze: Ground,
  { cells, coordinates, lines, isGuess, against }: CellSequence,
  endsAreFree: boolean,
  areMoves: boolean,
): Candidate<Reading>[] {
  let [faults, jumps] = [0, 0];
  for (let at = 1; at < cells.length; at++) {
    if (isPassage(maze, cells[at - 1], cells[at])) continue;
    faults++;
    jumps += Number(!touches(maze, cells[at - 1], cells[at]));
  }
  const walks = endsAreFree
    ? [
        walk(withEndsOf(maze, cells), cells, [
          finding(areMoves ? 'goal-from-answer' : 'ends-from-answer', {}),
        ]),
      ]
    : areMoves
      ? [walk(maze, cells)]
      : [walkForwards(maze, cells), walkBackwards(maze, cells)];
  return walks.map((walked) => {
    const has = (code: string) => walked.notes.some((note) => note.code === code);
    const isBackwards = has('answer-backwards');
    const offGoal = !has('goal-added') && !walked.goals.includes(cells[isBackwards ? 0 : cells.length - 1]);
    const shape: Signs = { offStart: walked.cells.length === 0, offGoal, jumps: jumps / cells.length };
    const follow = () => {
      const at = Math.min(walked.cells.length - Number(has('start-added')), cells.length - 1);
      const line = walked.fault && (lines?.[isBackwards ? cells.length - 1 - at : at] ?? null);
      const check = { ...checkOf(maze, walked, coordinates), line };
      return [{ found: { check: isGuess ? unsure(check) : check, shape } }];
    };
    return {
      against: { ...against, ...shape, jumps: 0, faults: doublings(faults), allowances: walked.notes.length },
      follow,
    };
  });
}

const isWeighed = (maze: Ground) => maze.costs !== undefined || hasDiagonals(maze);
/** Enough digits to tell sums of √2 apart. */
const rounded = (cost: number) => Number(cost.toFixed(3));

function bestIn(maze: Ground): Pick<PathCheck, 'fewestMoves' | 'lowestCost'> {
  const { diagonals } = maze;
  const fewestMoves = maze.goals.length > 0 ? solve(maze, { diagonals }).path.length - 1 : -1;
  if (fewestMoves < 0) return { fewestMoves: null, lowestCost: null };
  const lowestCost = isWeighed(maze) ? solve(maze, { algorithm: 'astar', diagonals }).cost : fewestMoves;
  return { fewestMoves, lowestCost };
}

function judgeNoPath(maze: Ground): PathCheck {
  const { start, goals } = maze;
  if (goals.length === 0) throw argumentError('no-goal', {});
  const { fewestMoves, lowestCost } = bestIn(maze);
  const isRight = fewestMoves === null;
  return {
    legal: isRight,
    shortest: isRight,
    cheapest: isRight,
    verdict: isRight ? finding('no-path-right', {}) : finding('path-exists', { fewest: fewestMoves }),
    notes: [],
    cells: new Uint32Array(0),
    moves: 0,
    fewestMoves,
    cost: 0,
    lowestCost,
    start,
    goals,
    coordinates: null,
    line: null,
  };
}

function checkOf(
  maze: Ground,
  { fault, notes, ...walked }: Walked,
  coordinates: Coordinates | null,
): PathCheck {
  const { moves, start, goals } = walked;
  const { fewestMoves, lowestCost } = bestIn({ ...maze, start, goals });
  const cost = walked.cost ?? costOf(maze, walked.cells);
  const shortest = !fault && moves === fewestMoves;
  const cheapest = !fault && lowestCost !== null && cost <= lowestCost + slackAt(lowestCost);
  const byMoves = shortest
    ? finding('path-shortest', { moves })
    : finding('path-longer', { moves, fewest: fewestMoves ?? moves });
  const byCost = cheapest
    ? finding('path-cheapest', { cost: rounded(cost) })
    : finding('path-dearer', { cost: rounded(cost), lowest: rounded(lowestCost ?? cost) });
  const startCost = fault ? 0 : (maze.costs?.[start] ?? 0);
  const totals = startCost > 0 ? [finding('with-start-cost', { total: rounded(cost + startCost) })] : [];
  return {
    legal: !fault,
    shortest,
    cheapest,
    verdict: fault ?? (isWeighed(maze) ? byCost : byMoves),
    notes: [...coordinateNotes(coordinates), ...notes, ...totals],
    ...walked,
    fewestMoves,
    cost,
    lowestCost,
    coordinates,
    line: null,
  };
}
