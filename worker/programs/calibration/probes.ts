/** Mazes on which only one answer is possible. */
import { outerSides } from '../../maze/square.js';
import { solve } from '../../solvers/solve.js';
import { framed, mazeOf, openRoom, withEnds, type Tiles } from '../tiles.js';
import type { Shape } from './intake.js';
import { foolingEveryDfs, keeping, pathOf, Rooms } from './rooms.js';

export interface Probes {
  /** They go straight for the goal, so that a program with a missing direction passes them too. */
  corridors: Tiles[];
  /** The same corridors, each with a wall across it that no diagonal move gets past. */
  sealed: Tiles[];
  /** Most ways in fail in the corridors, so these are drawn only when they are needed. */
  harder: () => {
    /** These wind and have dead ends, but still only one path. */
    trees: Tiles[];
    /** Their paths alone, on which a count of the cells explored is the length too. */
    winding: Tiles[];
    /** Sealed at the last step, from either side, for a program whose goal may be a whole row or column. */
    nearlyThere: Tiles[];
  };
}

/** Rows, columns, start and goal. Ends that can be chosen keep off the border, which the program may need for a wall. */
const ROOMS = [
  [5, 6, 1, 2, 3, 4],
  [6, 5, 1, 1, 4, 3],
  [6, 6, 1, 1, 4, 4],
];

/** It keeps off the edges where it can, so that a program with a fault there is still understood. */
function corridorIn(draw: Rooms, room: Tiles, earlier: Tiles[]): Tiles {
  const maze = mazeOf(room);
  const paths = Array.from({ length: 30 }, () => pathOf(draw.scattered(room, 20)));
  const costOf = (path: Uint32Array) =>
    4 * path.length + path.filter((cell) => outerSides(maze, cell)).length;
  const all = paths.sort((a, b) => costOf(a) - costOf(b)).map((path) => keeping(room, path));
  return all.find((tiles) => earlier.every((other) => other.join() !== tiles.join())) ?? all[0];
}

function harderIn(shape: Shape, last: Tiles): ReturnType<Probes['harder']> {
  const draw = new Rooms(shape);
  const room =
    shape.isCornered === true || shape.room ? last : withEnds(framed(openRoom(5, 5)), [1, 1], [5, 4]);
  const trees = Array.from({ length: 12 }, () => draw.tree(room));
  const byLength = new Map(trees.map((tree) => [pathOf(tree).length, tree]));
  const chosen = [...new Set([...byLength.values(), ...trees])].slice(0, 3);
  const baiting = foolingEveryDfs(
    Array<Tiles>(40).fill(room),
    (own, at) => (at % 2 === 0 ? draw.baited(own, at / 2) : draw.tree(own)),
    ({ taken }, shortest) => new Set(taken).size > shortest,
  );
  const shortOfGoal = (order: string) =>
    keeping(last, solve(mazeOf(last), { algorithm: 'bfs', order }).path.slice(0, -2));
  return {
    trees: [...chosen, draw.stubbed(room), ...baiting],
    winding: chosen.map((tree) => keeping(tree, pathOf(tree))),
    nearlyThere: ['RDLU', 'DRUL'].map((order) => draw.sealed(shortOfGoal(order), { diagonals: 'any' })),
  };
}

export function probesFor(given: Shape): Probes {
  const shape = given.isProbedSquare ? { ...given, isSquare: true } : given;
  const draw = new Rooms(shape);
  const rooms = ROOMS.map(([rows, cols, ...ends]) =>
    draw.room(rows, cols, [ends.slice(0, 2), ends.slice(2)]),
  );
  const corridors: Tiles[] = [];
  for (const room of rooms) corridors.push(corridorIn(draw, room, corridors));
  let harder: ReturnType<Probes['harder']> | undefined;
  return {
    corridors,
    sealed: corridors.map((tiles) => draw.sealed(tiles, { diagonals: 'any' })),
    harder: () => (harder ??= harderIn(shape, rooms[2])),
  };
}
