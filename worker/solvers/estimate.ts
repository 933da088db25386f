import { CellList } from '../maze/cell-list.js';
import { hasWay } from '../maze/grid.js';
import type { Passages } from './passages.js';

/** With more goals than this, a table for the whole maze is quicker than asking each goal. */
const FEW_GOALS = 8;

/** A cell's moves to the nearest goal if there were no walls. */
export function estimator(maze: Passages): (cell: number) => number {
  const { topology, goals } = maze;
  if (goals.length > FEW_GOALS) {
    const table = estimatesFor(maze);
    return (cell) => table[cell] - 1;
  }
  return (cell) => {
    let nearest = Infinity;
    for (const goal of goals) nearest = Math.min(nearest, topology.distance(cell, goal));
    return nearest;
  };
}

/** Rings spreading from all the goals, numbered from 1. */
function estimatesFor({ topology, goals }: Passages): Uint16Array {
  const table = new Uint16Array(topology.cells);
  let [ring, outer] = [new CellList(), new CellList()];
  for (const goal of goals) {
    table[goal] = 1;
    ring.push(goal);
  }
  for (; ring.length > 0; [ring, outer] = [outer, ring]) {
    while (ring.length > 0) {
      const cell = ring.pop();
      const ways = topology.waysFrom(cell);
      for (let way = 0; way < topology.ways; way++) {
        const next = topology.follow(cell, way);
        if (!hasWay(ways, way) || table[next] !== 0) continue;
        table[next] = table[cell] + 1;
        outer.push(next);
      }
    }
  }
  return table;
}
