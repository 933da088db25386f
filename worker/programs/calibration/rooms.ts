/** Mazes for a program that cannot take just any. Each is drawn inside a room: a maze with only the walls that must stay. */
import { isBlocked } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import { PROGRAM_TESTS_STREAM, Random } from '../../maze/random.js';
import { WAYS } from '../../maze/square.js';
import { cellsBeside, topologyOf } from '../../maze/topology.js';
import { STRAIGHT_ORDERS } from '../../referee/space.js';
import { solve } from '../../solvers/solve.js';
import { liesOnEdge } from '../suspects.js';
import type { TestMaze } from '../test-mazes.js';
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
import type { TestId } from '../wording.js';
import { hasManyPaths, pathCountOf, type Shape } from './intake.js';

/** This many paths in one output are all read. */
export const FEW_PATHS = 12;
const MOST_DRAWS = 200;
const DETOUR_DRAWS = 120;
const SIZES = [
  [5, 5],
  [5, 7],
  [7, 5],
  [6, 6],
  [8, 8],
  [9, 11],
  [11, 9],
];

const pathOf = (tiles: Tiles) => solve(mazeOf(tiles)).path;

const floorBesideIn = (maze: Maze) => (cell: number) =>
  cellsBeside(topologyOf(maze), maze.walls, cell).filter((next) => !isBlocked(maze.walls[next]));

/** Walls off all floor but these cells and two islands, without which a drawn path would look like the floor. */
export function keeping(tiles: Tiles, cells: Iterable<number>): Tiles {
  const [kept, maze] = [new Set(cells), mazeOf(tiles)];
  const isIsland = (cell: number) =>
    [cell, ...cellsBeside(topologyOf(maze), maze.walls, cell)].every((own) => !kept.has(own));
  const islands = Array.from(tiles.join('')).flatMap((square, cell) =>
    square === FLOOR && isIsland(cell) ? cell : [],
  );
  for (const island of [islands[0], islands[islands.length - 1]]) kept.add(island);
  return mapped(tiles, (square, row, col) =>
    square === FLOOR && !kept.has(row * maze.cols + col) ? WALL : square,
  );
}

/** Mazes on which only one answer is possible. */
export interface Probes {
  /** They go straight for the goal, so that a program with a missing direction passes them too. */
  corridors: Tiles[];
  /** The same corridors, each with a wall across it. */
  sealed: Tiles[];
  /** These wind and have dead ends, but still only one path. */
  trees: Tiles[];
  /** Their paths alone, on which a count of the cells explored is the length too. */
  winding: Tiles[];
  /** Sealed at the last step, from either side, for a program whose goal may be a whole row or column. */
  nearlyThere: Tiles[];
}

export class Rooms {
  private readonly random: Random;

  constructor(
    private readonly shape: Shape,
    seed = 1,
  ) {
    this.random = new Random(seed, PROGRAM_TESTS_STREAM);
  }

  /** Its ends are as given, if the program lets them be chosen. */
  room(rows: number, cols: number, ends?: number[][]): Tiles {
    const { room, isCornered, isFramed, isSquare } = this.shape;
    if (room) return room;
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

  probes(): Probes {
    if (this.shape.isProbedSquare && !this.shape.isSquare)
      return new Rooms({ ...this.shape, isSquare: true }).probes();
    // Ends that can be chosen keep off the border, which the program may need for a wall.
    const rooms = [
      this.room(5, 6, [
        [1, 2],
        [3, 4],
      ]),
      this.room(6, 5, [
        [1, 1],
        [4, 3],
      ]),
      this.room(6, 6, [
        [1, 1],
        [4, 4],
      ]),
    ];
    const corridors: Tiles[] = [];
    for (const room of rooms) corridors.push(this.straight(room, corridors));
    const inner =
      this.shape.isCornered === true || this.shape.room
        ? rooms[2]
        : withEnds(framed(openRoom(5, 5)), [1, 1], [5, 4]);
    const trees = Array.from({ length: 12 }, () => this.tree(inner));
    const byLength = new Map(trees.map((tree) => [pathOf(tree).length, tree]));
    const chosen = [...new Set([...byLength.values(), ...trees])].slice(0, 3);
    const nearlyThere = ['RDLU', 'DRUL'].map((order) =>
      keeping(rooms[2], solve(mazeOf(rooms[2]), { algorithm: 'bfs', order }).path.slice(0, -2)),
    );
    return {
      corridors,
      sealed: corridors.map((tiles) => this.sealed(tiles)),
      trees: chosen,
      winding: chosen.map((tree) => keeping(tree, pathOf(tree))),
      nearlyThere,
    };
  }

  /** @param wantsShortest Adds mazes on which a depth-first search goes a longer way round. */
  tests(wantsShortest: boolean): TestMaze[] {
    const { original, mostSide = Infinity, hasCosts, draws } = this.shape;
    const sizes = SIZES.filter((size) => Math.max(...size) <= mostSide);
    const rooms = (count: number) =>
      Array.from({ length: count }, (_, at) =>
        this.room(sizes[at % sizes.length][0], sizes[at % sizes.length][1]),
      );
    const mazes: Partial<Record<TestId, Tiles[]>> = {
      'own-maze': original ? [original] : [],
      corridors: rooms(WAYS.length).map((room, side) => this.winding(room, side)),
      'dead-ends': rooms(11).map((room, at) => (at < 6 ? this.stubbed(room, at % 2 === 1) : this.tree(room))),
      'no-path': rooms(5).map((room, at) =>
        this.sealed(
          [() => this.tree(room), () => this.looped(room), () => this.scattered(room, 20)][at % 3](),
        ),
      ),
      loops: rooms(draws ? 24 : 16).map((room, at) =>
        [
          () => this.looped(room),
          () => this.opened(room, this.tree(room), 4),
          () => this.scattered(room, 28),
          () => this.forked(room),
        ][at % 4](),
      ),
      detours: wantsShortest ? this.detours(rooms(DETOUR_DRAWS)) : [],
      'open-room': rooms(2),
      costs: hasCosts ? rooms(10).map((room) => this.priced(this.scattered(room, 10))) : [],
    };
    return Object.entries(mazes).flatMap(([test, all]) =>
      all.map((tiles) => ({ test: test as TestId, tiles })),
    );
  }

  /** For each depth-first search, whatever its order, one of these on which its path is not the shortest. */
  private detours(rooms: Tiles[]): Tiles[] {
    let unfooled = STRAIGHT_ORDERS.dfs.flatMap((order) =>
      (['one', 'all'] as const).map((pushes) => ({ algorithm: 'dfs' as const, order, pushes })),
    );
    const fooling: Tiles[] = [];
    for (const [at, room] of rooms.entries()) {
      if (unfooled.length === 0) break;
      const tiles = at % 2 === 0 ? this.scattered(room, 20) : this.opened(room, this.tree(room), 3);
      const maze = mazeOf(tiles);
      const shortest = solve(maze, { algorithm: 'bfs' }).path.length;
      const rest = unfooled.filter((rules) => solve(maze, rules).path.length === shortest);
      if (rest.length < unfooled.length) fooling.push(tiles);
      unfooled = rest;
    }
    return fooling;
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
    const draw = () => this.opened(room, this.tree(room), 6);
    const hasFew = (tiles: Tiles) => {
      const count = pathCountOf(tiles);
      return count >= 4 && count <= FEW_PATHS && !hasManyPaths(tiles);
    };
    return this.firstWhere(draw, hasFew) ?? draw();
  }

  /** Walls the path off at its middle, until there is none. */
  sealed(given: Tiles): Tiles {
    let tiles = given;
    for (let path; (path = pathOf(tiles)).length > 2;) {
      const middle = path[path.length >> 1];
      tiles = mapped(tiles, (square, row, col) => (row * tiles[0].length + col === middle ? WALL : square));
    }
    return tiles;
  }

  private straight(room: Tiles, earlier: Tiles[]): Tiles {
    const draw = () => keeping(room, pathOf(this.scattered(room, 20)));
    const isNew = (tiles: Tiles) => earlier.every((other) => other.join() !== tiles.join());
    return (
      this.firstWhere(draw, (tiles) => pathOf(tiles).length === pathOf(room).length && isNew(tiles)) ?? draw()
    );
  }

  /** Of several, the one that keeps most to an edge, or else the longest, which is the likeliest to go in all four directions. */
  private winding(room: Tiles, side: number): Tiles {
    const maze = mazeOf(room);
    const worthOf = (path: Uint32Array) =>
      path.length + 4 * path.filter((cell) => liesOnEdge(maze, cell, side)).length;
    const paths = Array.from({ length: 12 }, () => pathOf(this.tree(room)));
    return keeping(
      room,
      paths.reduce((best, path) => (worthOf(path) > worthOf(best) ? path : best)),
    );
  }

  /** A path with dead ends of one cell, at its start or all along. Like `forked`, it has little floor, and so fits the smallest arrays. */
  private stubbed(room: Tiles, isAllAlong: boolean): Tiles {
    const [maze, path] = [mazeOf(room), [...pathOf(this.tree(room))]];
    const besides = floorBesideIn(maze);
    const kept = new Set(path);
    for (const stub of path.slice(0, isAllAlong ? -1 : 1).flatMap(besides))
      if (besides(stub).filter((cell) => kept.has(cell)).length === 1) kept.add(stub);
    return keeping(room, kept);
  }

  /** Two paths, and nothing else. */
  private forked(room: Tiles): Tiles {
    return keeping(room, [...pathOf(this.tree(room)), ...pathOf(this.scattered(room, 20))]);
  }

  private opened(room: Tiles, tree: Tiles, oneIn: number): Tiles {
    return mapped(tree, (square, row, col) => (this.random.below(oneIn) === 0 ? room[row][col] : square));
  }

  private priced(tiles: Tiles): Tiles {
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

  private firstWhere<Drawn>(draw: () => Drawn, serves: (drawn: Drawn) => boolean): Drawn | undefined {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const drawn = draw();
      if (serves(drawn)) return drawn;
    }
    return undefined;
  }
}
