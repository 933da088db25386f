import type { Ground } from '../analysis/answer.js';
import { NO_WAY } from '../maze/grid.js';
import { type Rules } from '../solvers/rules.js';
import { ADD, DISCARD, packStep, REMOVE, START, UPDATE, type Batch } from '../steps/step.js';
import { Follower, type Entry } from './follower.js';
import { type Form } from './forms.js';
import { isFloor } from './printed.js';

export interface Lane {
  /** They say how its structure is drawn. */
  rules: Rules;
  batch: Batch;
  /** As printed. One outside the maze is NO_CELL. */
  visits: number[];
  /** The number of steps before any visit, and after each. */
  stops: number[];
  path: number[];
}

/** How a search is followed. A strict one allows only its plainest choice. */
export interface Way {
  form: Form;
  order: string;
  strict: boolean;
}

/** Records a follower's events as the steps that Clew's own searches write. */
export class Recorder {
  readonly follower: Follower;
  readonly visits: number[] = [];
  private readonly steps: number[] = [];
  private readonly keys: number[] = [];
  private readonly stops: number[];
  private readonly descent: Entry[] = [];
  private readonly added = new Set<number>();

  constructor(
    private readonly maze: Ground,
    private readonly way: Way,
    admits?: (cell: number) => boolean,
  ) {
    const onEvent = (event: 'add' | 'take', entry: Entry) =>
      way.form.pushes === 'one' ? event === 'take' && this.descend(entry) : this.note(event, entry);
    this.follower = new Follower(maze, way.form, { order: way.order, admits, onEvent });
    this.stops = [this.steps.length];
  }

  get hasArrived(): boolean {
    return this.visits.some((cell) => this.maze.goals.includes(cell));
  }

  allows(cell: number): boolean {
    const allowed = this.follower.allowed();
    const isGoalFound = this.maze.goals.includes(cell) && this.follower.foundGoal;
    return isGoalFound || (this.way.strict ? allowed[0] === cell : allowed.includes(cell));
  }

  /** Goes on by itself, to a goal or until no cell is left. */
  finish(): void {
    for (let next; !this.hasArrived && (next = this.follower.allowed().at(0)) !== undefined;)
      this.print(next);
  }

  /** Along the parents from the start to the goal, if the goal was taken. */
  tracedPath(): number[] | undefined {
    const { taken } = this.follower;
    const backwards: number[] = [];
    for (let entry = taken.get(this.maze.goals[0]); entry; entry = taken.get(entry.parent))
      backwards.push(entry.cell);
    return backwards.length > 0 ? backwards.reverse() : undefined;
  }

  print(cell: number, ahead?: number[]): void {
    if (isFloor(this.maze, cell)) this.follower.print(cell, ahead);
    this.visits.push(cell);
    this.stops.push(this.steps.length);
  }

  lane(path: number[]): Lane {
    const {
      form: { search, pushes, heuristic },
      order,
    } = this.way;
    const batch = { steps: Int32Array.from(this.steps), values: Float64Array.from(this.keys) };
    const rules = {
      algorithm: search,
      order,
      pushes,
      heuristic,
      diagonals: this.maze.diagonals,
    } as const;
    return { rules, batch, visits: this.visits, stops: this.stops, path };
  }

  private write(op: number, { cell, wayBack, key }: Entry, way = wayBack): void {
    this.steps.push(packStep(op, cell, way));
    this.keys.push(key);
  }

  private note(event: 'add' | 'take', entry: Entry): void {
    if (event === 'take') return this.write(REMOVE, entry, NO_WAY);
    // A cell that is reached again is shown with its new entry alone.
    const isKnown = this.added.has(entry.cell);
    if (isKnown) this.write(DISCARD, entry, NO_WAY);
    this.write(isKnown ? UPDATE : entry.wayBack === NO_WAY ? START : ADD, entry);
    this.added.add(entry.cell);
  }

  /** Recursion's stack is the way from the start. */
  private descend(entry: Entry): void {
    const { descent } = this;
    const kept = descent.findLastIndex(({ cell }) => cell === entry.parent) + 1;
    for (const left of descent.splice(kept || descent.length).reverse()) this.write(REMOVE, left);
    descent.push(entry);
    this.write(entry.wayBack === NO_WAY ? START : ADD, entry);
  }
}
