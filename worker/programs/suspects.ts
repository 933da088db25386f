/** A maze as a faulty program would see it. If a wrong run is right there, that fault explains it. */
import type { SearchSpace } from '../referee/space.js';
import type { Note } from '../maze/errors.js';
import { NO_CELL, WAY_LETTERS } from '../maze/grid.js';
import { DOWN, hasWall, LEFT, neighbour, outerSides, RIGHT, UP, wallBit, WAYS } from '../maze/square.js';
import {
  FLOOR,
  GOAL,
  mazeOf,
  placeOf,
  START,
  transposed,
  WALL,
  withEnds,
  withSquare,
  type Tiles,
} from './tiles.js';
import { cause } from './wording.js';

/** Some of the four sides or directions, as a string of `URDL`. */
export type Sides = string;
export const sidesOf = (ways: readonly number[]): Sides => ways.map((way) => WAY_LETTERS[way]).join('');

function closing(maze: SearchSpace, isClosed: (way: number, into: number) => boolean): SearchSpace {
  const closed = (cell: number) =>
    WAYS.filter((way) => neighbour(maze, cell, way) !== NO_CELL && isClosed(way, neighbour(maze, cell, way)));
  return {
    ...maze,
    walls: maze.walls.map((bits, cell) =>
      closed(cell).reduce<number>((all, way) => all | wallBit(way), bits),
    ),
  };
}

export const liesOnEdge = (maze: SearchSpace, cell: number, side: number): boolean =>
  cell !== NO_CELL && hasWall(outerSides(maze, cell), side);

export const withoutWays = (maze: SearchSpace, ways: readonly number[]): SearchSpace =>
  closing(maze, (way) => ways.includes(way));

export const withoutEdges = (maze: SearchSpace, sides: readonly number[]): SearchSpace =>
  closing(maze, (_, into) => sides.some((side) => liesOnEdge(maze, into, side)));

export interface Mixup {
  walls: boolean;
  start: boolean;
  goal: boolean;
}

/** The first mixes up only the number of rows and the number of columns, which a square maze forgives. */
export const MIXUPS: Mixup[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  walls: (bits & 1) > 0,
  start: (bits & 2) > 0,
  goal: (bits & 4) > 0,
}));

/** For a square maze. Undefined if the start and the goal would be one cell. */
export function mixedUp(tiles: Tiles, mixup: Mixup): SearchSpace | undefined {
  const [start, goal] = [placeOf(tiles, START), placeOf(tiles, GOAL)].map((place, at) =>
    (at === 0 ? mixup.start : mixup.goal) ? place.toReversed() : place,
  );
  if (start.join() === goal.join()) return undefined;
  const walls = mixup.walls ? transposed(tiles) : tiles;
  const placed = withEnds(walls, start, goal);
  const { goals } = mazeOf(placed);
  // A goal that falls on a wall is out of reach.
  return { ...mazeOf(withSquare(placed, goal, walls[goal[0]][goal[1]] === WALL ? WALL : FLOOR)), goals };
}

export interface Suspect {
  cause: Note;
  world: SearchSpace;
}

/** The edges that one slip in a bounds check may leave out. */
export const EDGE_SLIPS = [...WAYS.map((side) => [side]), [RIGHT, DOWN], [UP, LEFT]];

/** The slips that one maze can show: an edge or a direction that is left out. */
export const suspectsIn = (maze: SearchSpace): Suspect[] => [
  ...EDGE_SLIPS.map((sides) => ({
    cause: cause('misses-edge', { edges: sidesOf(sides) }),
    world: withoutEdges(maze, sides),
  })),
  ...WAYS.map((way) => ({
    cause: cause('never-moves', { ways: sidesOf([way]) }),
    world: withoutWays(maze, [way]),
  })),
];
