/** Mazes for a program that cannot take just any. Each is drawn inside a room: a maze with only the walls that must stay. */
import { isBlocked } from '../../maze/grid.js';
import type { Maze, Solution } from '../../maze/maze.js';
import { PROGRAM_TESTS_STREAM, Random } from '../../maze/random.js';
import { neighbour, outerSides } from '../../maze/square.js';
import { cellsBeside, topologyOf } from '../../maze/topology.js';
import { bestIn } from '../../referee/paths.js';
import { liesOnEdge } from '../suspects.js';
import {
  FLOOR,
  framed,
  mapped,
  mazeOf,
  movesBetween,
  openRoom,
  WALL,
  withEnds,
  type Tiles,
} from '../tiles.js';
import { hasManyPaths, pathCountOf, spaceOf, type Shape } from './intake.js';
import { solve } from '../../solvers/solve.js';
import { STRAIGHT_ORDERS } from '../../referee/space.js';

/** This many paths in one output are all read. */
export const FEW_PATHS = 12;
const MOST_DRAWS = 200;
const MOST_FLOOR = 900;
const BAND_REACH = 4;

export const pathOf = (tiles: Tiles): Uint32Array => solve(mazeOf(tiles)).path;

const floorBesideIn = (maze: Maze) => (cell: number) =>
  cellsBeside(topologyOf(maze), maze.walls, cell).filter((next) => !isBlocked(maze.walls[next]));

const floorCountOf = (tiles: Tiles) => tiles.join('').split(FLOOR).length - 1;

/** Mazes that filled a large room would be slow to draw and to read, so only a band from the start to the goal is used. */
function narrowed(room: Tiles): Tiles {
  if (floorCountOf(room) <= MOST_FLOOR) return room;
  const maze = mazeOf(room);
  let band = [...pathOf(room)];
  for (let width = 0; width < BAND_REACH; width++)
    band = [...new Set([...band, ...band.flatMap(floorBesideIn(maze))])];
  return keeping(room, band);
}

/** Walls off all floor but these cells and two islands, without which a drawn path would look like the floor. */
export function keeping(tiles: Tiles, cells: Iterable<number>): Tiles {
  const [kept, maze] = [new Set(cells), mazeOf(tiles)];
  const isIsland = (cell: number) =>
    [cell, ...cellsBeside(topologyOf(maze), maze.walls, cell)].every((own) => !kept.has(own));
  const islands = Array.from(tiles.join('')).flatMap((square, cell) =>
    square === FLOOR && isIsland(cell) ? cell : [],
  );
  // A search that wraps round an edge would reach an island there.
  const inland = islands.filter((cell) => !outerSides(maze, cell));
  const chosen = inland.length > 0 ? inland : islands;
  for (const island of [chosen[0], chosen[chosen.length - 1]]) kept.add(island);
  return mapped(tiles, (square, row, col) =>
    square === FLOOR && !kept.has(row * maze.cols + col) ? WALL : square,
  );
}

/**
 * For each depth-first search, whatever its order, a maze that fools it, as far as these rooms give one.
 * @param isFooled Is given the cells in a shortest path.
 */
export function foolingEveryDfs(
  rooms: Tiles[],
  draw: (room: Tiles, at: number) => Tiles,
  isFooled: (solution: Solution, shortest: number) => boolean,
): Tiles[] {
  let unfooled = STRAIGHT_ORDERS.dfs.flatMap((order) =>
    (['one', 'all'] as const).map((pushes) => ({ algorithm: 'dfs' as const, order, pushes })),
  );
  const fooling: Tiles[] = [];
  for (const [at, room] of rooms.entries()) {
    if (unfooled.length === 0) break;
    const tiles = draw(room, at);
    const maze = mazeOf(tiles);
    const shortest = bestIn(maze).path.length;
    const rest = unfooled.filter((rules) => !isFooled(solve(maze, rules), shortest));
    if (rest.length < unfooled.length) fooling.push(tiles);
    unfooled = rest;
  }
  return fooling;
}

export class Rooms {
  private readonly random: Random;
  private fixedRoom?: Tiles;

  constructor(
    private readonly shape: Shape,
    seed = 1,
  ) {
    this.random = new Random(seed, PROGRAM_TESTS_STREAM);
  }

  /** Its ends are as given, if the program lets them be chosen. */
  room(rows: number, cols: number, ends?: number[][]): Tiles {
    const { room, isCornered, isFramed, isSquare } = this.shape;
    if (room) return (this.fixedRoom ??= narrowed(room));
    const frame = Number(isFramed ?? false);
    const [height, width] = [rows - 2 * frame, (isSquare ? rows : cols) - 2 * frame];
    const open = isFramed ? framed(openRoom(height, width)) : openRoom(height, width);
    const corners = [
      [frame, frame],
      [height - 1 + frame, width - 1 + frame],
    ];
    const [start, goal] = isCornered
      ? corners
      : (ends ?? this.farApart(height, width).map((place) => place.map((at) => at + frame)));
    return withEnds(open, start, goal);
  }

  /** With walls at random, and a path. */
  scattered(room: Tiles, percent: number): Tiles {
    const draw = () =>
      mapped(room, (square) => (square === FLOOR && this.random.below(100) < percent ? WALL : square));
    return this.firstWhere(draw, (tiles) => pathOf(tiles).length > 0) ?? room;
  }

  /** Digs on wherever that joins no two passages, until it has reached the goal and can dig no more. */
  tree(room: Tiles): Tiles {
    const maze = mazeOf(room);
    const besides = floorBesideIn(maze);
    const dig = () => {
      const [dug, stack] = [new Set([maze.start]), [maze.start]];
      for (let top; (top = stack.at(-1)) !== undefined;) {
        const onwards = besides(top).filter(
          (next) => !dug.has(next) && besides(next).filter((other) => dug.has(other)).length === 1,
        );
        const next =
          onwards.find((cell) => cell === maze.goals[0]) ??
          onwards.at(this.random.below(Math.max(1, onwards.length)));
        if (next === undefined) stack.pop();
        else dug.add(stack[stack.push(next) - 1]);
      }
      return dug;
    };
    return keeping(room, this.firstWhere(dig, (dug) => dug.has(maze.goals[0])) ?? pathOf(room));
  }

  /** With a few paths, as even a program that tries them all can take. */
  looped(room: Tiles): Tiles {
    const draw = () => this.opened(room, this.tree(room), Math.max(6, floorCountOf(room) >> 4));
    const hasFew = (tiles: Tiles) => {
      const maze = spaceOf(tiles, this.shape);
      const count = pathCountOf(maze);
      return count >= 4 && count <= FEW_PATHS && !hasManyPaths(maze);
    };
    return this.firstWhere(draw, hasFew) ?? draw();
  }

  /** Walls the path off at its middle, until there is none. */
  sealed(given: Tiles, shape = this.shape): Tiles {
    let tiles = given;
    for (let path; (path = bestIn(spaceOf(tiles, shape)).path).length > 2;) {
      const middle = path[path.length >> 1];
      tiles = mapped(tiles, (square, row, col) => (row * tiles[0].length + col === middle ? WALL : square));
    }
    return tiles;
  }

  /** Of several, the one that keeps most to an edge, or else the longest, which is the likeliest to go in all four directions. */
  winding(room: Tiles, side: number): Tiles {
    const maze = mazeOf(room);
    const worthOf = (path: Uint32Array) =>
      path.length + 4 * path.filter((cell) => liesOnEdge(maze, cell, side)).length;
    const paths = Array.from({ length: 12 }, () => pathOf(this.tree(room)));
    return keeping(
      room,
      paths.reduce((best, path) => (worthOf(path) > worthOf(best) ? path : best)),
    );
  }

  /** A corridor with a move in this direction, where the room allows one. */
  turning(room: Tiles, way: number): Tiles {
    const maze = mazeOf(room);
    const hasMove = (path: Uint32Array) =>
      path.some((cell, at) => neighbour(maze, cell, way) === path[at + 1]);
    return keeping(room, this.firstWhere(() => pathOf(this.tree(room)), hasMove) ?? pathOf(room));
  }

  /** A path with dead ends of one cell all along. Like `forked`, it has little floor, and so fits the smallest arrays. */
  stubbed(room: Tiles): Tiles {
    const [maze, path] = [mazeOf(room), [...pathOf(this.tree(room))]];
    const besides = floorBesideIn(maze);
    const kept = new Set(path);
    for (const stub of path.slice(0, -1).flatMap(besides))
      if (besides(stub).filter((cell) => kept.has(cell)).length === 1) kept.add(stub);
    return keeping(room, kept);
  }

  /** A path, and a dead end of one cell on this side of its start, where the room allows that. */
  baited(room: Tiles, side: number): Tiles {
    const maze = mazeOf(room);
    const besides = floorBesideIn(maze);
    const bait = besides(maze.start)[side % besides(maze.start).length];
    const shut = [bait, ...besides(bait)];
    const rest = mapped(room, (square, row, col) =>
      square === FLOOR && shut.includes(row * maze.cols + col) ? WALL : square,
    );
    return pathOf(rest).length > 0 ? keeping(room, [...pathOf(this.tree(rest)), bait]) : this.stubbed(room);
  }

  /** Two paths, and nothing else. */
  forked(room: Tiles): Tiles {
    return keeping(room, [...pathOf(this.tree(room)), ...pathOf(this.scattered(room, 20))]);
  }

  opened(room: Tiles, tree: Tiles, oneIn: number): Tiles {
    return mapped(tree, (square, row, col) => (this.random.below(oneIn) === 0 ? room[row][col] : square));
  }

  priced(tiles: Tiles): Tiles {
    return mapped(tiles, (square) => (square === FLOOR ? '1111223459'[this.random.below(10)] : square));
  }

  private farApart(rows: number, cols: number): number[][] {
    const draw = () => [0, 1].map(() => [this.random.below(rows), this.random.below(cols)]);
    const areFar = ([a, b]: number[][]) => 2 * movesBetween(a, b) >= rows + cols;
    return (
      this.firstWhere(draw, areFar) ?? [
        [0, 0],
        [rows - 1, cols - 1],
      ]
    );
  }

  firstWhere<Drawn>(
    draw: () => Drawn,
    serves: (drawn: Drawn) => boolean,
    most = MOST_DRAWS,
  ): Drawn | undefined {
    for (let draws = 0; draws < most; draws++) {
      const drawn = draw();
      if (serves(drawn)) return drawn;
    }
    return undefined;
  }
}
