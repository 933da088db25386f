/** Opens loops in a maze that exists, so that two solvers have a choice of paths. */
import { inspect } from './analysis/inspect.js';
import { openDeadEnds } from './generators/loops.js';
import { ALL_WALLS, countOpenSides, hasWall, isBlocked, neighbour, NO_CELL, WAYS } from './maze/grid.js';
import type { Maze } from './maze/maze.js';
import { LOOPS_STREAM, Random } from './maze/random.js';
import { knockDown } from './maze/walls.js';
import { solve, type SolveOptions } from './solvers/solve.js';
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
export function addLoops(maze: Maze, searches: readonly SolveOptions[]): Looped | null {
  const before = inspect(maze).loops;
  let first: Looped | null = null;
  for (let tries = 0; tries < Math.min(MOST_TRIES, Math.max(2, CELL_BUDGET / maze.walls.length)); tries++) {
    const candidate =
      (tries === 0 && byRecipe(maze)) || withOpenings(maze, new Random(tries, LOOPS_STREAM), tries % 2 === 0);
    const loops = inspect(candidate).loops - before;
    if (loops === 0) continue;
    const pathsDiffer = new Set(searches.map((options) => solve(candidate, options).path.join())).size > 1;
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
function withOpenings(
  { rows, cols, walls, start, goals, name }: Maze,
  random: Random,
  atDeadEnds: boolean,
): Maze {
  const maze = { rows, cols, walls: walls.slice(), start, goals, name };
  const isOpenCell = (cell: number) => cell !== NO_CELL && !isBlocked(maze.walls[cell]);
  for (let cell = 0; cell < walls.length; cell++) {
    const isChosen = atDeadEnds ? countOpenSides(walls[cell]) === 1 && random.coin() : random.below(12) === 0;
    if (!isChosen || isBlocked(walls[cell])) continue;
    const ways = WAYS.filter((way) => {
      const next = neighbour(maze, cell, way);
      return (
        hasWall(maze.walls[cell], way) &&
        next !== NO_CELL &&
        (isOpenCell(next) || isOpenCell(neighbour(maze, next, way)))
      );
    });
    if (ways.length === 0) continue;
    const way = ways[random.below(ways.length)];
    const next = neighbour(maze, cell, way);
    if (isOpenCell(next)) knockDown(maze, cell, way);
    else {
      maze.walls[next] = ALL_WALLS;
      for (const side of WAYS) if (isOpenCell(neighbour(maze, next, side))) knockDown(maze, next, side);
    }
  }
  return maze;
}
