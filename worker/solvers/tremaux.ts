import { NO_WAY } from '../maze/grid.js';
import { ADD, LOOK, REMOVE, START } from '../steps/step.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Trémaux's method: a walker who chalks each passage, and so walks none more than twice. */
export function* tremaux({ maze, start, marks, steps }: Search): Searching {
  /** For each cell, the set of ways out of it that have chalk on them. */
  const chalked = new Uint8Array(maze.walls.length);
  let cell = start;
  marks.mark(cell);
  steps.record(START, cell);

  while (!maze.isGoal(cell)) {
    const fresh = maze.exitsBut(cell, chalked[cell]);
    if (fresh.length === 0) {
      const wayBack = marks.wayBack(cell);
      steps.record(REMOVE, cell, wayBack);
      if (wayBack === NO_WAY) return NO_PATH;
      cell = maze.follow(cell, wayBack);
    } else {
      const way = fresh[0];
      const next = maze.follow(cell, way);
      const wayBack = maze.back(cell, way);
      chalked[cell] |= 1 << way;
      chalked[next] |= 1 << wayBack;
      if (marks.has(next)) {
        steps.record(LOOK, cell, way);
      } else {
        cell = next;
        marks.mark(cell, wayBack);
        steps.record(ADD, cell, wayBack);
      }
    }
    if (steps.full) yield;
  }
  return cell;
}
