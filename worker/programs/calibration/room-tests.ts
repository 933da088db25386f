/** The tests that a program of a given shape can take. */
import { WAYS } from '../../maze/square.js';
import { framed, withEnds, type Tiles } from '../tiles.js';
import type { TestId } from '../wording.js';
import { takes, type Shape } from './intake.js';
import type { Task } from '../protocol.js';
import { longCorridor, type TestMaze } from '../test-mazes.js';
import { foolingEveryDfs, Rooms } from './rooms.js';
import type { Solution } from '../../maze/maze.js';

const TEST_DRAWS = 5;
const SCATTERED_MAZES = 30;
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

const isLonger = ({ path }: Solution, shortest: number) => path.length > shortest;

function longCorridorsFor({ isCornered, isSquare }: Shape): Tiles[] {
  const plain = longCorridor();
  const long = isCornered ? withEnds(plain, [0, 0], [plain.length - 1, plain[0].length - 1]) : plain;
  return isSquare ? [] : [long, framed(long)];
}

export function testsFor(shape: Shape, { seed, search = 'dfs' }: Task): TestMaze[] {
  const draw = new Rooms(shape, seed);
  const { original, mostSide = Infinity, hasCosts, mostPaths, diagonals } = shape;
  const sizes = SIZES.filter((size) => Math.max(...size) <= mostSide);
  const rooms = (count: number) =>
    Array.from({ length: count }, (_, at) =>
      draw.room(sizes[at % sizes.length][0], sizes[at % sizes.length][1]),
    );
  const isTaken = (tiles: Tiles) => takes(shape, tiles);
  const drawn = (count: number, make: (room: Tiles, at: number) => Tiles) =>
    rooms(count)
      .map((room, at) => draw.firstWhere(() => make(room, at), isTaken, TEST_DRAWS))
      .filter((tiles) => tiles !== undefined);
  const withLoops = (room: Tiles, at: number) =>
    [
      () => draw.looped(room),
      () => draw.opened(room, draw.tree(room), 4),
      () => draw.scattered(room, 28),
      () => draw.forked(room),
    ][at % 4]();
  const withDetours = (room: Tiles, at: number) =>
    at % 2 === 0 ? draw.scattered(room, 20) : draw.opened(room, draw.tree(room), 3);
  const mazes: Partial<Record<TestId, Tiles[]>> = {
    'own-maze': original
      ? [original].filter((tiles) => takes({ room: shape.room ?? tiles, mostPaths }, tiles))
      : [],
    corridors: [
      ...drawn(WAYS.length, (room, side) => draw.winding(room, side)),
      ...drawn(WAYS.length, (room, way) => draw.turning(room, way)),
    ],
    'dead-ends': [
      ...drawn(WAYS.length, (room, at) => draw.baited(room, at)),
      ...drawn(8, (room, at) => (at < 3 ? draw.stubbed(room) : draw.tree(room))),
    ],
    'no-path': drawn(8, (room, at) => draw.sealed(at % 4 === 3 ? draw.tree(room) : withLoops(room, at))),
    loops: drawn(16, withLoops),
    scattered: drawn(SCATTERED_MAZES, (room, at) => draw.scattered(room, 10 + 5 * (at % 6))),
    // Only a diagonal move leads to the goal.
    slips: diagonals === 'any' ? drawn(12, (room) => draw.sealed(draw.scattered(room, 28), {})) : [],
    detours:
      search !== 'dfs' ? foolingEveryDfs(rooms(DETOUR_DRAWS), withDetours, isLonger).filter(isTaken) : [],
    'open-room': rooms(2).filter(isTaken),
    costs: hasCosts ? drawn(10, (room) => draw.priced(draw.scattered(room, 10))) : [],
    'long-corridor': longCorridorsFor(shape).filter(isTaken).slice(0, 1),
  };
  return Object.entries(mazes).flatMap(([test, all]) =>
    all.map((tiles) => ({ test: test as TestId, tiles })),
  );
}
