/**
 * Keeps the frontier of a student's search, from the cells that it prints. Clew's own searches break ties one way, and a
 * student's may break them any way, so this lets the student choose among all the cells that may rightly come next.
 */
import type { Ground } from '../analysis/answer.js';
import { touches } from '../analysis/walk.js';
import { slackAt } from '../maze/costs.js';
import { NO_CELL, NO_WAY } from '../maze/grid.js';
import { estimator } from '../solvers/estimate.js';
import { Passages } from '../solvers/passages.js';
import { settled } from '../solvers/rules.js';
import { printsEntries, type Form } from './forms.js';
import { weighsCosts } from './protocol.js';

export interface Entry {
  cell: number;
  parent: number;
  wayBack: number;
  cost: number;
  /** The lowest is taken first. */
  key: number;
}

interface Manner {
  order?: string;
  /** Cells that it refuses are never added. */
  admits?: (cell: number) => boolean;
  onEvent?: (event: 'add' | 'take', entry: Entry) => void;
}

export class Follower {
  readonly taken = new Map<number, Entry>();
  /** In the order they were added. */
  private readonly waiting = new Map<number, Entry>();
  /** Cells that have been added, where the form prints them then and has not yet. */
  private unprinted: number[];
  private readonly passages: Passages;
  private readonly estimate: (cell: number) => number;

  constructor(
    private readonly maze: Ground,
    private readonly form: Form,
    private readonly manner: Manner = {},
  ) {
    const { diagonals, start } = maze;
    this.passages = new Passages(maze, { order: manner.order, diagonals });
    this.estimate = form.heuristic
      ? estimator(this.passages, settled({ algorithm: 'astar', heuristic: form.heuristic, diagonals }))
      : (cell) => (form.paysOnLeaving ? -(maze.costs?.[cell] ?? 1) : 0);
    this.unprinted = form.printing === 'push' ? [start] : [];
    this.add(start, NO_CELL, NO_WAY, 0);
  }

  /** A goal has been added, so the search may stop. */
  get foundGoal(): boolean {
    return this.maze.goals.some((goal) => this.waiting.has(goal) || this.taken.has(goal));
  }

  /** The cells that may be printed next. The first is the one that the plainest program would print. */
  allowed(): number[] {
    if (this.form.printing === 'pop') return this.foremost().map(({ cell }) => cell);
    return this.unprinted.length > 0
      ? this.unprinted
      : this.fruitful().flatMap((entry) => this.newsOf(entry));
  }

  /** Takes a cell as printed, allowed or not. The cells `ahead` of it tell which entry was expanded unseen. */
  print(cell: number, ahead: readonly number[] = []): void {
    if (this.form.printing === 'pop') {
      if (!this.taken.has(cell)) this.expand(this.waiting.get(cell) ?? this.add(cell, NO_CELL, NO_WAY, 0));
      return;
    }
    if (this.unprinted.length === 0) {
      const parents = this.fruitful().filter((entry) => this.newsOf(entry).includes(cell));
      const areNext = (news: number[]) =>
        [cell, ...ahead].slice(0, news.length).every((own) => news.includes(own));
      const parent = parents.find((entry) => areNext(this.newsOf(entry))) ?? parents.at(0);
      this.unprinted = parent ? this.newsOf(parent) : [];
      if (parent) this.expand(parent);
    }
    this.unprinted = this.unprinted.filter((own) => own !== cell);
    const entry = this.waiting.get(cell);
    if (entry && this.waiting.delete(cell)) this.waiting.set(cell, entry);
  }

  private foremost(): Entry[] {
    let lowest = Infinity;
    for (const { key } of this.waiting.values()) lowest = Math.min(lowest, key);
    const tied = [...this.waiting.values()].filter(({ key }) => key <= lowest + slackAt(Math.abs(lowest)));
    if (this.form.pushes !== 'all') return tied;
    return printsEntries(this.form) ? tied.slice(-1) : tied.reverse();
  }

  /** The foremost entries that would print something, once those that would not are out of the way. */
  private fruitful(): Entry[] {
    for (;;) {
      const entries = this.foremost();
      const barren = entries.find((entry) => this.newsOf(entry).length === 0);
      if (!barren) return entries;
      this.expand(barren);
    }
  }

  private newsOf({ cell }: Entry): number[] {
    const cells = this.waysOn(cell).map((way) => this.passages.follow(cell, way));
    return printsEntries(this.form) ? cells : cells.filter((next) => !this.waiting.has(next));
  }

  private waysOn(cell: number): number[] {
    return this.passages.exits(cell, NO_WAY).filter((way) => {
      const next = this.passages.follow(cell, way);
      return !this.taken.has(next) && this.manner.admits?.(next) !== false;
    });
  }

  private expand(entry: Entry): void {
    const { passages, form } = this;
    const { cell } = entry;
    this.waiting.delete(cell);
    this.taken.set(cell, entry);
    this.manner.onEvent?.('take', entry);
    for (const way of this.waysOn(cell)) {
      const next = passages.follow(cell, way);
      const cost = entry.cost + (weighsCosts(form.search) ? passages.costOfMove(way, next) : 1);
      const known = this.waiting.get(next)?.cost;
      const isBetter = known !== undefined && weighsCosts(form.search) && cost + slackAt(cost) < known;
      if (known === undefined || isBetter || form.renews)
        this.add(next, cell, passages.back(cell, way), cost);
    }
  }

  private add(cell: number, parent: number, wayBack: number, cost: number): Entry {
    const key = this.form.search === 'dfs' ? -this.taken.size : cost + this.estimate(cell);
    const entry = { cell, parent, wayBack, cost, key };
    this.waiting.delete(cell);
    this.waiting.set(cell, entry);
    this.manner.onEvent?.('add', entry);
    return entry;
  }
}

export interface Following {
  form: Form;
  /** The visits as this form counts them. */
  cells: readonly number[];
  /** How many of them it explains. */
  matched: number;
  fits: boolean;
  /** What it would print after those, or NO_CELL. */
  expected: number;
  /** It found a goal, or has nowhere left to look. */
  isOver: boolean;
  /** How often the student's cell was the plainest choice. */
  plainSteps: number;
}

/** A cell has at most this many neighbours. */
export const LOOKAHEAD = 8;

/** Follows visits for as long as a form allows them. A `strict` one allows only its plainest choice. */
export function follow(
  maze: Ground,
  form: Form,
  visits: readonly number[],
  { order, strict }: { order?: string; strict?: boolean } = {},
): Following {
  const follower = new Follower(maze, form, { order });
  const cells = printsEntries(form) ? visits : [...new Set(visits)];
  let [matched, plainSteps] = [0, 0];
  for (; matched < cells.length; matched++) {
    const [cell, allowed] = [cells[matched], follower.allowed()];
    const isGoal = maze.goals.includes(cell);
    // What comes after the goal cannot change the answer. Nor can starting afresh elsewhere, as CLRS does.
    const startsAfresh =
      allowed.length === 0 && cells.slice(0, matched).every((earlier) => !touches(maze, earlier, cell));
    if (startsAfresh || (isGoal && (allowed.includes(cell) || follower.foundGoal)))
      return { form, cells, matched: cells.length, fits: true, expected: NO_CELL, isOver: true, plainSteps };
    if (strict ? cell !== allowed[0] : !allowed.includes(cell)) break;
    plainSteps += Number(cell === allowed[0]);
    follower.print(cell, cells.slice(matched + 1, matched + LOOKAHEAD));
  }
  const allowed = follower.allowed();
  const isOver =
    allowed.length === 0 || follower.foundGoal || maze.goals.some((goal) => allowed.includes(goal));
  return {
    form,
    cells,
    matched,
    fits: matched === cells.length,
    expected: allowed.at(0) ?? NO_CELL,
    isOver,
    plainSteps,
  };
}

/** The first form that fits, or else the one that explains the most cells. */
export function closestOf(maze: Ground, forms: readonly Form[], visits: readonly number[]): Following {
  const explained = ({ cells, matched }: Following) => new Set(cells.slice(0, matched)).size;
  let closest = follow(maze, forms[0], visits);
  for (const form of forms.slice(1)) {
    if (closest.fits) break;
    const following = follow(maze, form, visits);
    if (following.fits || explained(following) > explained(closest)) closest = following;
  }
  return closest;
}
