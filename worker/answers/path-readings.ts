/** Reads a part as a path, in the spelling that is likeliest. */
import { argumentError } from '../maze/arguments.js';
import type { Coordinates } from '../maze/coordinates.js';
import { movesOn } from '../maze/diagonals.js';
import { NO_CELL, NO_WAY } from '../maze/grid.js';
import { wayTo } from '../maze/topology.js';
import { walkOf, type Route } from '../referee/paths.js';
import { isPassage, touches, type SearchSpace } from '../referee/space.js';
import { walk, withEndsOf, type Walked } from '../referee/walk.js';
import type { AnswerOptions } from './answer.js';
import { decide, unsure, type Candidate, type Judged, type PartReading } from './decide.js';
import { doublings, type AnswerSigns } from './evidence.js';
import type { Part } from './parts.js';
import { checkOfNoPath, checkOfWalk, type PathCheck } from './path-verdict.js';
import { sequencesOf, sequencesOfMoves, type CellSequence } from './sequences.js';
import { finding } from './wording.js';

export interface PathReading extends PartReading<PathCheck> {
  route: Route;
  /** The third number of each cell of a list that is whole, from the start. */
  thirds?: readonly number[];
}

export function judgePath(
  space: SearchSpace,
  part: Part,
  options: AnswerOptions,
): Judged<PathReading> | undefined {
  const endsAreFree = options.endpoints === 'answer';
  if (part.form === 'crash') return undefined;
  if (part.form === 'no-path') {
    if (space.goals.length === 0) throw argumentError('no-goal', {});
    return { part, check: checkOfNoPath(space), route: { form: 'no-path', cells: [] }, shape: {}, doubt: 0 };
  }
  const best = decide(
    part.form === 'drawing'
      ? part.choices.map((choice) => drawn(space, choice, endsAreFree))
      : (part.form === 'cells' ? sequencesOf(space, part, options) : sequencesOfMoves(space, part)).flatMap(
          (sequence) => [
            ...listed(space, withGoalPointedAt(space, sequence), endsAreFree, part.form === 'moves'),
            ...(endsAreFree ? [] : several(space, part, sequence)),
          ],
        ),
  );
  // Joining two moves into a diagonal could only better a path that is not yet the cheapest.
  const mayBeBetter = best && part.form === 'moves' && part.mayJoin && !best.check.cheapest;
  return best && { ...best, check: mayBeBetter ? unsure(best.check) : best.check, part };
}

function drawn(
  space: SearchSpace,
  { marks, against, isGuess }: (Part & { form: 'drawing' })['choices'][number],
  endsAreFree: boolean,
): Candidate<PathReading> {
  const route = { form: 'drawing', cells: [...marks] } as const;
  const check = checkOfWalk(space, walkOf(space, route, endsAreFree), null);
  const faults = check.legal ? 0 : 1 + doublings(Math.abs(marks.length - check.cells.length)) / 2;
  return {
    against: { ...against, faults },
    found: { check: isGuess && !check.legal ? unsure(check) : check, route, shape: {} },
  };
}

/** The list as a path from the start and, unless it is moves, as one to the start. */
function listed(
  space: SearchSpace,
  sequence: CellSequence,
  endsAreFree: boolean,
  areMoves: boolean,
): Candidate<PathReading>[] {
  const { cells, coordinates, lines, thirds, isGuess, against } = sequence;
  let [faults, jumps] = [0, 0];
  for (let at = 1; at < cells.length; at++) {
    if (isPassage(space, cells[at - 1], cells[at])) continue;
    faults++;
    jumps += Number(!touches(space, cells[at - 1], cells[at]));
  }
  return (endsAreFree || areMoves ? [false] : [false, true]).map((isBackwards) => {
    const route = {
      form: 'list',
      cells: isBackwards ? [...cells].reverse() : [...cells],
      isBackwards,
    } as const;
    const walked = endsAreFree
      ? walk(withEndsOf(space, cells), cells, [areMoves ? 'goal-from-answer' : 'ends-from-answer'])
      : walkOf(space, route);
    const { allowances, mistake, goals } = walked;
    const offGoal = !allowances.includes('goal-added') && !goals.includes(route.cells[cells.length - 1]);
    const shape: AnswerSigns = { offStart: walked.cells.length === 0, offGoal, jumps: jumps / cells.length };
    const follow = () => {
      const at = Math.min(walked.cells.length - Number(allowances.includes('start-added')), cells.length - 1);
      const line = (mistake && lines?.[isBackwards ? cells.length - 1 - at : at]) ?? null;
      const check = { ...checkOfWalk(space, walked, coordinates), line };
      const notes = [
        ...check.notes,
        ...(thirds && thirds.length < cells.length ? [finding('goal-added', {})] : []),
      ];
      const own = allowances.includes('start-added')
        ? undefined
        : isBackwards
          ? thirds?.toReversed()
          : thirds;
      return [{ found: { check: isGuess ? unsure(check) : { ...check, notes }, route, thirds: own, shape } }];
    };
    return {
      against: { ...against, ...shape, jumps: 0, faults: doublings(faults), allowances: allowances.length },
      follow,
    };
  });
}

/** In a stack of (row, column, d), the last d points at the goal, which was never pushed. */
function withGoalPointedAt(space: SearchSpace, sequence: CellSequence): CellSequence {
  const { cells, thirds } = sequence;
  const last = cells[cells.length - 1];
  const goal = space.goals.find((own) => isPassage(space, last, own));
  if (!thirds || goal === undefined || space.goals.includes(last) || cells[0] !== space.start)
    return sequence;
  const whole = Int32Array.from([...cells, goal]);
  return namesWays(space, whole, thirds) ? { ...sequence, cells: whole } : sequence;
}

/** Whether one number stands for each way, where `numbers[at]` goes with the move out of `cells[at]`. */
export function namesWays(space: SearchSpace, cells: ArrayLike<number>, numbers: readonly number[]): boolean {
  const ways = Array.from({ length: cells.length - 1 }, (_, at) =>
    cells[at] === NO_CELL ? NO_WAY : wayTo(movesOn(space), cells[at], cells[at + 1]),
  );
  const pairs = new Set(ways.map((way, at) => `${way} ${numbers[at]}`));
  return pairs.size === new Set(ways).size && pairs.size === new Set(numbers.slice(0, ways.length)).size;
}

/** Cuts a list after each goal, where it begins again at the start. Moves always do. */
function piecesOf(space: SearchSpace, part: Part, { cells }: CellSequence): Int32Array[] {
  const { start, goals } = space;
  const pieces: number[][] = [];
  if (part.form === 'moves') {
    const topology = movesOn(space);
    for (const way of part.ways) {
      if (goals.includes(pieces.at(-1)?.at(-1) ?? goals[0])) pieces.push([start]);
      const piece = pieces[pieces.length - 1];
      const next = topology.follow(piece[piece.length - 1], way);
      if (!isPassage(space, piece[piece.length - 1], next)) return [];
      piece.push(next);
    }
  } else
    for (const [at, cell] of cells.entries()) {
      if (at === 0 || (cell === start && goals.includes(cells[at - 1]))) pieces.push([]);
      pieces[pieces.length - 1].push(cell);
    }
  return pieces.map((piece) => Int32Array.from(piece));
}

/** Several legal paths in one list are judged by the shortest. */
function several(space: SearchSpace, part: Part, sequence: CellSequence): Candidate<PathReading>[] {
  const pieces = piecesOf(space, part, sequence);
  const walks = pieces.length > 1 ? pieces.map((cells) => walk(space, cells)) : [];
  if (walks.length === 0 || walks.some(({ mistake }) => mistake)) return [];
  const shortest = walks.reduce((best, own) => (own.moves < best.moves ? own : best));
  return [
    {
      against: sequence.against,
      follow: () => [{ found: readingOf(space, shortest, sequence.coordinates, walks.length) }],
    },
  ];
}

function readingOf(
  space: SearchSpace,
  walked: Walked,
  coordinates: Coordinates | null,
  count: number,
): PathReading {
  const check = checkOfWalk(space, walked, coordinates);
  return {
    check: { ...check, notes: [...check.notes, finding('several-paths', { count })] },
    route: { form: 'list', cells: [...walked.cells], isBackwards: false },
    shape: {},
  };
}
