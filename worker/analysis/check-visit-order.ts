import { argumentError, isCompass } from '../maze/arguments.js';
import type { Coordinates } from '../maze/coordinates.js';
import { movesOn } from '../maze/diagonals.js';
import type { Note } from '../maze/errors.js';
import { isSquare, NO_CELL } from '../maze/grid.js';
import type { GivenMaze } from '../maze/maze.js';
import { cellsBeside } from '../maze/topology.js';
import { validMaze } from '../maze/validate.js';
import {
  groundOf,
  hasDiagonals,
  nothingIn,
  partsOf,
  positionOf,
  withFirst,
  type Answer,
  type AnswerOptions,
  type Ground,
} from './answer.js';
import { decide, likeliestPart, unsure, type Judged } from './answers/decide.js';
import { doublings } from './answers/evidence.js';
import type { Part } from './answers/parts.js';
import { coordinateNotes, sequencesOf, type CellSequence } from './answers/sequences.js';
import { isDepthFirst, withoutBacktracking } from './backtracking.js';
import { Comparison, type Printed } from './compare.js';
import { describe, methodsWithin, stopsWithin, type Fixed, type Variant } from './variants.js';
import { isPassage, touches, withEndsOf } from './walk.js';
import { finding } from './wording.js';

export type VisitOptions = AnswerOptions & Fixed;

export interface VisitCheck {
  valid: boolean;
  /** The result in a sentence. For an unexplained step, its `cells` are the one given and the one expected. */
  verdict: Note;
  /** What was assumed about the answer, then `variant` in words. */
  notes: Note[];
  /** The likeliest variant that fits, or else the one that explains the most steps. */
  variant: Variant;
  /** Every variant that fits. */
  fits: Variant[];
  /** The cells that `variant` explains. */
  cells: Uint32Array;
  /** Unless valid: the stack from the bottom, or the queue from the front, at the first unexplained step. */
  frontier: Uint32Array;
  start: number;
  goals: readonly number[];
  /** Null unless the answer was coordinates. */
  coordinates: Coordinates | null;
  /** The line of the text that holds the first unexplained step, if one does. */
  line: number | null;
}

/** A sequence, with the endpoints it is held to. */
interface Claim extends CellSequence, Printed {
  notes: Note[];
  /** It printed backtracking, which only a search that pushes one neighbour at a time does. */
  backtracks?: true;
}

interface Trial {
  claim: Claim;
  variant: Variant;
  comparison: Comparison;
  /** How many cells the variant prints in all, and how many of the answer's it explains. */
  length: number;
  explained: number;
}

/** Checks whether an answer is the order in which some common depth-first, breadth-first or colouring search visits cells. */
export function checkVisitOrder(given: GivenMaze, answer: Answer, options: VisitOptions = {}): VisitCheck {
  const maze = groundOf(validMaze(given), options);
  if (!isSquare(maze)) throw argumentError('needs-squares', { name: 'checkVisitOrder' });
  methodsWithin(options);
  const best = likeliestPart(partsOf(maze, answer), 'visits', (part) => judgeVisits(maze, part, options));
  if (!best) throw nothingIn(answer, 'no-coordinates');
  return best.check;
}

/** Judges one part as a visit order, in the spelling that is likeliest. */
export function judgeVisits(maze: Ground, part: Part, options: VisitOptions): Judged<VisitCheck> | undefined {
  // The variants that are tried are the orders of a square's ways.
  if (part.form !== 'cells' || !isSquare(maze)) return undefined;
  const best = decide(
    sequencesOf(maze, part, options).map((sequence) => {
      const { cells, start, notes } = claimOf(maze, sequence, options);
      const shape = { offStart: cells[0] !== start, allowances: notes.length };
      const follow = () => {
        const compared = compare(maze, sequence, options);
        const check =
          sequence.mayBeSet && !compared.valid
            ? unsure({ ...compared, notes: [finding('may-be-set', {})] })
            : compared;
        // Eight ways have too many orders to try them all.
        const mayHaveOtherOrder =
          hasDiagonals(maze) && !isCompass(options.order ?? '') && check.verdict.code === 'visit-unexpected';
        // Of a program's lists, the one that is a mere walk is more likely its path.
        const isWalk = cells.every((cell, at) => at === 0 || touches(maze, cells[at - 1], cell));
        return [
          {
            against: { unfit: !check.valid },
            found: {
              check: sequence.isGuess === true || mayHaveOtherOrder ? unsure(check) : check,
              shape: { ...shape, mereWalk: isWalk },
            },
          },
        ];
      };
      return {
        against: { ...sequence.against, ...shape },
        follow: () => [{ against: { faults: doublings(countOrphans(maze, cells)) }, follow }],
      };
    }),
  );
  return best && { ...best, part };
}

/** The cells that no search could have reached yet, since no passage leads to them from an earlier one. */
function countOrphans(maze: Ground, cells: Int32Array): number {
  const [topology, seen] = [movesOn(maze), new Uint8Array(maze.walls.length)];
  return cells.filter((cell, at) => {
    seen[cell] = 1;
    return (
      cell === NO_CELL || (at > 0 && !cellsBeside(topology, maze.walls, cell).some((other) => seen[other]))
    );
  }).length;
}

function compare(maze: Ground, sequence: CellSequence, options: VisitOptions): VisitCheck {
  const [methods, stops] = [methodsWithin(options), stopsWithin(options)];
  const trials = claimsOf(maze, sequence, options).flatMap((claim) =>
    methods.flatMap((method) => {
      if (claim.backtracks && method.pushes !== 'one') return [];
      const comparison = new Comparison(maze, method, claim);
      return stops.map((stop) => trialOf(claim, { ...method, stop }, comparison));
    }),
  );
  const credit = (trial: Trial) =>
    (trial.explained === trial.length ? trial.explained : trial.comparison.credit) -
    Number(trial.claim.notes.some(({ code }) => code === 'start-added'));
  const [best] = trials.toSorted((a, b) => Number(isFit(b)) - Number(isFit(a)) || credit(b) - credit(a));
  const { claim, variant, explained } = best;
  const valid = isFit(best);
  const cells = claim.cells.subarray(0, explained);
  const verdict = valid ? finding('visits-valid', { count: explained }) : faultOf(maze, best);
  const shuffles =
    verdict.code === 'visit-unexpected' &&
    options.order === undefined &&
    variant.search === 'dfs' &&
    isDepthFirst(maze, claim.cells);
  return {
    valid,
    verdict,
    notes: [
      ...coordinateNotes(claim.coordinates),
      ...claim.notes,
      ...(shuffles ? [finding('order-changes', {})] : []),
      ...describe([variant]),
    ],
    variant,
    fits: trials.filter((trial) => trial.claim === claim && isFit(trial)).map((trial) => trial.variant),
    cells: Uint32Array.from(cells),
    frontier: Uint32Array.from(valid ? [] : new Comparison(maze, variant, { ...claim, cells }).frontier),
    start: claim.start,
    goals: [...claim.goals],
    coordinates: claim.coordinates,
    line: valid ? null : lineOf(sequence, claim, explained),
  };
}

function lineOf({ cells, lines }: CellSequence, claim: Claim, step: number): number | null {
  // Backtracking and a missing start shift the steps, so the cell is looked up from the last one that was right.
  const before = step > 0 ? cells.indexOf(claim.cells[step - 1]) : -1;
  return (
    lines?.[step < claim.cells.length ? cells.indexOf(claim.cells[step], before + 1) : cells.length - 1] ??
    null
  );
}

function claimsOf(maze: Ground, sequence: CellSequence, options: VisitOptions): Claim[] {
  const claim = claimOf(maze, sequence, options);
  const cells = withoutBacktracking(maze, sequence.cells);
  if (!cells) return [claim];
  const shorter = claimOf(maze, { ...sequence, cells }, options);
  return [
    { ...shorter, notes: [...shorter.notes, finding('backtracks-skipped', {})], backtracks: true },
    claim,
  ];
}

function claimOf(maze: Ground, sequence: CellSequence, { endpoints }: VisitOptions): Claim {
  const { cells } = sequence;
  const { start, goals } = endpoints === 'answer' ? withEndsOf(maze, cells) : maze;
  const claim = { ...sequence, start, goals: new Set(goals) };
  if (endpoints === 'answer') return { ...claim, notes: [finding('ends-from-answer', {})] };
  // A program that prints inside its loop never prints the start.
  if (cells.includes(start) || !isPassage(maze, start, cells[0])) return { ...claim, notes: [] };
  return { ...claim, cells: withFirst(start, cells), notes: [finding('start-added', {}, [start])] };
}

function trialOf(claim: Claim, variant: Variant, comparison: Comparison): Trial {
  const length = comparison.printedAt[variant.stop];
  // A program that prints cells as they come out, and stops on finding the goal, may print the goal last.
  const endsWithGoal =
    variant.stop === 'found' &&
    variant.printing === 'pop' &&
    comparison.goal !== NO_CELL &&
    claim.cells[length] === comparison.goal;
  if (endsWithGoal) return { claim, variant, comparison, length: length + 1, explained: length + 1 };
  return { claim, variant, comparison, length, explained: Math.min(length, comparison.matched) };
}

const isFit = ({ claim, length, explained }: Trial) => explained === length && length === claim.cells.length;

function faultOf(maze: Ground, { claim, comparison, length, explained }: Trial): Note {
  const { cells, start } = claim;
  const { expected } = comparison;
  if (explained === cells.length) return finding('visits-stop-early', { step: explained }, [expected]);
  const [step, given] = [explained + 1, cells[explained]];
  if (explained === 0)
    return finding('wrong-start', positionOf(maze, start), given === NO_CELL ? [start] : [start, given]);
  if (given === NO_CELL) return finding('outside-maze', { step }, []);
  if (cells.indexOf(given) < explained)
    return finding('visit-repeated', { step, ...positionOf(maze, given) }, [given]);
  if (explained === length) return finding('visits-run-on', { step: explained }, [given]);
  return finding('visit-unexpected', { step, ...positionOf(maze, expected) }, [given, expected]);
}
