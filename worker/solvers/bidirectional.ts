import { NO_WAY } from '../maze/grid.js';
import { FROM_GOALS, Queue } from '../steps/frontier.js';
import { Marks } from './marks.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Breadth-first from both ends. The sides take turns by whole waves, which makes the first meeting the best. */
export function* bidirectional(search: Search): Searching {
  const { maze, start, marks, steps } = search;
  const near = { marks, queue: new Queue(steps) };
  const far = {
    marks: new Marks(maze.walls.length, undefined, marks.order),
    queue: new Queue(steps, FROM_GOALS),
  };

  near.marks.mark(start);
  near.queue.add(start);
  if (maze.isGoal(start)) return start;
  for (const goal of new Set(maze.goals)) {
    far.marks.mark(goal);
    far.queue.add(goal);
    if (steps.full) yield;
  }

  for (let [side, other] = [near, far]; !side.queue.isEmpty; [side, other] = [other, side]) {
    for (let leftInWave = side.queue.length; leftInWave > 0; leftInWave--) {
      const cell = side.queue.take();
      search.taken.push(cell);
      for (const way of maze.exits(cell, side.queue.wayBack)) {
        const next = maze.follow(cell, way);
        const wayBack = maze.back(cell, way);
        if (other.marks.has(next))
          return side === near
            ? joinHalves(search, far.marks, cell, way)
            : joinHalves(search, far.marks, next, wayBack);
        if (side.marks.has(next)) continue;
        side.marks.mark(next, wayBack);
        side.queue.add(next, wayBack);
      }
      if (steps.full) yield;
    }
  }
  return NO_PATH;
}

/** Carries the start's half on from `cell` along the goal's half, and returns the goal at its end. */
function joinHalves({ maze, marks }: Search, far: Marks, cell: number, way: number): number {
  for (; way !== NO_WAY; way = far.wayBack(cell)) {
    marks.redirect(maze.follow(cell, way), maze.back(cell, way));
    cell = maze.follow(cell, way);
  }
  return cell;
}
