/** Follows one of Clew's searches beside a student's list of cells, and halts where they part. */
import { NO_CELL } from '../maze/grid.js';
import { settled, STOPS, type Rules, type Stop } from '../solvers/rules.js';
import { solving } from '../solvers/solve.js';
import { cellOf, DISCARD, END_WAVE, MARK, opOf, REMOVE } from '../steps/step.js';
import { stepsOf } from '../steps/writer.js';
import type { Ground } from './answer.js';
import type { Method } from './variants.js';

/** The cells that a program printed, and the endpoints it is held to. */
export interface Printed {
  cells: Int32Array;
  start: number;
  goals: ReadonlySet<number>;
}

export class Comparison {
  /** How many of the student's cells the search printed too. */
  matched = 0;
  /** How near the search is to the student's. One cell left out does not count against it, and half a wave not for it. */
  credit = 0;
  /** What the search would print next, or NO_CELL if it ran out. */
  expected = NO_CELL;
  /** How many cells it had printed at each point where it could stop. Infinity if it halted before. */
  readonly printedAt: Record<Stop, number> = { found: Infinity, taken: Infinity, never: Infinity };
  /** The goal that it found first. */
  goal = NO_CELL;
  /** Where it halted: the stack from the bottom, the queue from the front, or the rest of the wave. */
  frontier: readonly number[] = [];

  private resumed = 0;

  constructor(
    maze: Ground,
    { search, order, pushes, marking, printing }: Method,
    private readonly printed: Printed,
  ) {
    const rules: Rules = {
      algorithm: search,
      order: order ?? 'URDL',
      pushes,
      marking,
      diagonals: maze.diagonals,
    };
    const steps = stepsOf((writer) =>
      solving({ ...maze, start: printed.start, goals: [] }, settled(rules), writer),
    );
    const ranOut =
      search === 'flood' ? this.followWaves(steps) : this.follow(steps, rules, printing === 'push');
    if (ranOut) for (const stop of STOPS) this.couldStop(stop);
  }

  private follow(steps: Iterable<number>, { algorithm, pushes }: Rules, printsOnAdding: boolean): boolean {
    const entries: number[] = [];
    let front = 0;
    for (const step of steps) {
      const [op, cell] = [opOf(step), cellOf(step)];
      if (op === MARK) continue;
      const isAdded = op !== REMOVE && op !== DISCARD;
      const isPrinted = printsOnAdding ? isAdded : op === REMOVE;
      if (this.expected !== NO_CELL) {
        if (isPrinted && !this.resumes(cell)) return false;
        continue;
      }
      if (isPrinted && !this.print(cell)) {
        this.frontier = entries.slice(front);
        continue;
      }
      if (isAdded) entries.push(cell);
      else if (algorithm === 'bfs') front++;
      else entries.pop();
      if (isAdded) this.notice(cell);
      if (this.printed.goals.has(cell) && (op === REMOVE || pushes === 'one')) this.couldStop('taken');
    }
    return this.expected === NO_CELL;
  }

  /** Follows on past the first difference, for as long as it may be one cell left out. */
  private resumes(cell: number): boolean {
    const { cells } = this.printed;
    if (cells[this.matched + this.resumed] !== cell) return false;
    if (this.matched + ++this.resumed === cells.length && this.resumed > 1) this.credit = cells.length - 1;
    return true;
  }

  /** The cells of a wave may be printed in any order. */
  private followWaves(steps: Iterable<number>): boolean {
    const wave = new Set<number>();
    for (const step of steps) {
      if (opOf(step) === REMOVE || opOf(step) === END_WAVE) wave.add(cellOf(step));
      if (opOf(step) !== END_WAVE) continue;
      while (wave.size > 0) {
        const cell = this.printed.cells[this.matched];
        if (!wave.delete(cell)) {
          this.frontier = [...wave];
          if (this.matched === this.printed.cells.length) this.credit = this.matched;
          return this.print(this.frontier[0]);
        }
        this.matched++;
        this.notice(cell);
      }
      this.credit = this.matched;
      if (this.goal !== NO_CELL) this.couldStop('taken');
    }
    return true;
  }

  private notice(cell: number): void {
    if (this.goal !== NO_CELL || !this.printed.goals.has(cell)) return;
    this.goal = cell;
    this.couldStop('found');
  }

  /** Returns whether the student printed this cell too. */
  private print(cell: number): boolean {
    const agrees = this.printed.cells[this.matched] === cell;
    if (agrees) this.credit = ++this.matched;
    else this.expected = cell;
    return agrees;
  }

  private couldStop(stop: Stop): void {
    this.printedAt[stop] = Math.min(this.printedAt[stop], this.matched);
  }
}
