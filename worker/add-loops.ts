/** Opens loops in a maze that exists, so that two solvers have a choice of paths. */
import { inspect } from './inspect/inspect.js';
import { openDeadEnds } from './generators/loops.js';
import { ALL_WALLS, countWays, gridOf, isBlocked, isSquare, NO_CELL, waysIn } from './maze/grid.js';
import type { Maze } from './maze/maze.js';
import { LOOPS_STREAM, Random } from './maze/random.js';
import { hasThinWalls } from './maze/square-faults.js';
import { cellBeyond, topologyOf } from './maze/topology.js';
import type { Rules } from './solvers/rules.js';
import { solve } from './solvers/solve.js';
import { runToEnd } from './steps/writer.js';

const SHARE = 0.5;
/** Tries go on until about this many cells have been through them. */
const CELL_BUDGET = 2_000_000;
const MOST_TRIES = 40;

export interface Looped {
  maze: Maze;
  /** How many loops were added. */
  loops: number;
  pathsDiffer: boolean;
}

/**
 * The same maze and endpoints, with loops: if it can be had, ones that make two searches part ways. Null where
 * no wall can go. Only give it a recipe that holds; it is kept if its own loops will do.
 */
export function addLoops(maze: Maze, searches: readonly Rules[]): Looped | null {
  const before = inspect(maze).loops;
  let first: Looped | null = null;
  for (let tries = 0; tries < Math.min(MOST_TRIES, Math.max(2, CELL_BUDGET / maze.walls.length)); tries++) {
    const candidate =
      (tries === 0 && byRecipe(maze)) || withOpenings(maze, new Random(tries, LOOPS_STREAM), tries % 2 === 0);
    const loops = inspect(candidate).loops - before;
    if (loops === 0) continue;
    const pathsDiffer = new Set(searches.map((rules) => solve(candidate, rules).path.join())).size > 1;
    if (pathsDiffer) return { maze: candidate, loops, pathsDiffer };
    first ??= { maze: candidate, loops, pathsDiffer };
  }
  return first;
}

function byRecipe(maze: Maze): Maze | undefined {
  const { recipe } = maze;
  if (recipe?.loops !== 0) return undefined;
  const looped = {
    ...maze,
    walls: maze.walls.slice(),
    carving: undefined,
    recipe: { ...recipe, loops: SHARE },
  };
  runToEnd((steps) => openDeadEnds(looped, SHARE, new Random(recipe.seed, LOOPS_STREAM), steps));
  return looped;
}

/** Opens about half of the dead ends, or else one cell in twelve of any kind. */
function withOpenings(original: Maze, random: Random, atDeadEnds: boolean): Maze {
  const { start, goals, name, costs } = original;
  const topology = topologyOf(original);
  const walls = original.walls.slice();
  const isOpenCell = (cell: number) => cell !== NO_CELL && !isBlocked(walls[cell]);
  // Only where blocks are the walls may one be taken out. Otherwise they are the outline.
  const isOfTiles = isSquare(original) && !hasThinWalls(original);
  const wallsAround = (cell: number) =>
    waysIn(topology.flippable(walls, cell) & ~topology.exits(walls, cell));
  for (let cell = 0; cell < walls.length; cell++) {
    const isDeadEnd = countWays(topology.exits(original.walls, cell)) === 1;
    const isChosen = atDeadEnds ? isDeadEnd && random.coin() : random.below(12) === 0;
    if (!isChosen || isBlocked(walls[cell])) continue;
    const ways = wallsAround(cell).filter((way) => {
      const next = topology.follow(cell, way);
      return isOpenCell(next) || (isOfTiles && isOpenCell(cellBeyond(topology, next, way)));
    });
    if (ways.length === 0) continue;
    const way = ways[random.below(ways.length)];
    const next = topology.follow(cell, way);
    if (isOpenCell(next)) topology.flipWall(walls, cell, way);
    else {
      walls[next] = ALL_WALLS;
      for (const side of wallsAround(next))
        if (isOpenCell(topology.follow(next, side))) topology.flipWall(walls, next, side);
    }
  }
  return { ...gridOf(original), walls, start, goals, name, ...(costs && { costs }) };
}
