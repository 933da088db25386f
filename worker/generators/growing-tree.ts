import { CellList } from '../maze/cell-list.js';
import { NO_WAYS } from '../maze/grid.js';
import type { Random } from '../maze/random.js';
import { CARVE_ADD, REMOVE, START } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** The growing tree, taking the newest cell half the time and a random one the other half. */
export function* growingTree({ maze, random, steps }: Build): Building {
  const active = new ActiveCells(maze.cells);

  const start = maze.randomCell(random);
  maze.add(start);
  active.add(start);
  steps.record(START, start);

  while (active.count > 0) {
    const place = random.coin() ? active.newestPlace() : active.randomPlace(random);
    const cell = active.at(place);
    const ways = maze.waysToNewCells(cell);
    if (ways === NO_WAYS) {
      active.remove(place);
      steps.record(REMOVE, cell);
    } else {
      const way = random.wayAmong(ways);
      const next = maze.carve(cell, way);
      active.add(next);
      steps.record(CARVE_ADD, next, maze.back(cell, way));
    }
    if (steps.full) yield;
  }
}

const GAP = 0x3fffffff;

/** Cells in order of age. A removal leaves a gap, and the gaps are closed once they are half the list. */
class ActiveCells {
  private readonly list: CellList;
  count = 0;

  constructor(capacity: number) {
    this.list = new CellList(capacity);
  }

  at(place: number): number {
    return this.list.cells[place];
  }

  add(cell: number): void {
    this.list.push(cell);
    this.count++;
  }

  newestPlace(): number {
    while (this.list.top === GAP) this.list.pop();
    return this.list.length - 1;
  }

  randomPlace(random: Random): number {
    for (;;) {
      const place = random.below(this.list.length);
      if (this.at(place) !== GAP) return place;
    }
  }

  remove(place: number): void {
    const { list } = this;
    const { cells, length } = list;
    cells[place] = GAP;
    if (--this.count * 2 > length) return;
    list.length = 0;
    for (let from = 0; from < length; from++) if (cells[from] !== GAP) list.push(cells[from]);
  }
}
