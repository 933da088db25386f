import { CellList } from '../maze/cell-list.js';
import { DisjointSets } from '../maze/disjoint-sets.js';
import { hasWay } from '../maze/grid.js';
import type { Random } from '../maze/random.js';
import { CARVE, LOOK } from '../steps/step.js';
import type { Build, Building } from './build.js';
import type { Carving } from './carving.js';

const SHUFFLED_AHEAD = 4096;

/** Kruskal's algorithm: the walls in random order, each falling unless its two cells are joined already. */
export function* kruskal(
  { maze, random, steps }: Build,
  sets = new DisjointSets(maze.cells),
  joins = 0,
): Building {
  const walls = innerWalls(maze);

  for (let index = 0, setCount = maze.count - joins; setCount > 1; index++) {
    if (index % SHUFFLED_AHEAD === 0) shuffleAhead(walls, index, random);
    const cell = walls[index] >> 3;
    const way = walls[index] & 7;
    if (sets.union(cell, maze.follow(cell, way))) {
      maze.topology.flipWall(maze.walls, cell, way);
      setCount--;
      steps.record(CARVE, cell, way);
    } else {
      steps.record(LOOK, cell, way);
    }
    if (steps.full) yield;
  }
}

/** Shuffling everything first would delay the first batch, and a wall at a time waits on memory at each one. */
function shuffleAhead(walls: Uint32Array, from: number, random: Random): void {
  const end = Math.min(walls.length, from + SHUFFLED_AHEAD);
  for (let index = from; index < end; index++) random.draw(walls, index);
}

/** Each wall once, as `8 * cell + way` from the first of its two cells. */
function innerWalls(maze: Carving): Uint32Array {
  const { topology } = maze;
  const walls = new CellList((topology.cells * topology.ways) >> 1);
  for (let cell = 0; cell < topology.cells; cell++) {
    const ways = maze.waysFrom(cell);
    for (let way = 0; way < topology.ways; way++)
      if (hasWay(ways, way) && topology.follow(cell, way) > cell) walls.push(8 * cell + way);
  }
  return walls.view();
}
