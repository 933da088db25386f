/** Finds what a program can take: its size, its border and its costs. Beyond those, a failure is no fault. */
import { bestIn, fewestMovesIn, hasPath } from '../../referee/paths.js';
import { isAccident, overflowsStack } from '../accidents.js';
import { isFaulty } from '../faults.js';
import { paysTooMuch } from '../inquiry.js';
import type { Speech, Task } from '../protocol.js';
import { pathsListedIn } from '../routes.js';
import { longCorridor, type TestMaze } from '../test-mazes.js';
import { FLOOR, framed, mapped, mazeOf, squared, withEnds, type Tiles } from '../tiles.js';
import type { Tester, Trial } from '../trials.js';
import { hasManyPaths, pathCountOf, takes, type Shape } from './intake.js';
import { keeping, Rooms } from './rooms.js';
import { givesPaths, legalRoutesIn, numbersIn, saysReached } from './speech.js';

/** The sides that are tried, from the smallest that every program has taken. */
const SIDES = [6, 8, 11, 51];

/** Whether the program plainly finds a path just where there is one. */
async function copes(tester: Tester, speech: Speech, tiles: Tiles): Promise<boolean> {
  const run = await tester.run(tiles);
  const { execution, maze } = run;
  const { length } = speech;
  const finds = givesPaths(speech)
    ? legalRoutesIn(run).length > 0
    : length
      ? (numbersIn(execution).get(length.key) ?? -1) >= fewestMovesIn(maze) + length.extra
      : saysReached(speech, execution) === true;
  return !isAccident(execution) && (finds || !hasPath(maze));
}

/** Several mazes, since a program that prints each better path that it finds may happen to print all of one's. */
export async function listsEveryPath(tester: Tester, shape: Shape): Promise<boolean> {
  const rooms = new Rooms(shape);
  for (const room of [rooms.room(6, 6), rooms.room(6, 6), rooms.room(6, 6)]) {
    const tiles = rooms.looped(room);
    const count = pathCountOf(tiles);
    if (count < 2 || pathsListedIn(await tester.run(tiles)).size !== count) return false;
  }
  return true;
}

/** A row of dear squares straight to the goal, and a cheap way round it. */
function tollIn(rooms: Rooms, { isFramed }: Shape): Tiles {
  const room = rooms.room(6, 6, [
    [1, 1],
    [4, 4],
  ]);
  const edge = Number(isFramed ?? false) + Number(!isFramed && room[0][0] === FLOOR);
  return mapped(room, (square, row, col) => (square === FLOOR && row === edge && col > edge ? '9' : square));
}

export async function limitsOf(tester: Tester, speech: Speech, given: Shape): Promise<Shape> {
  const shape = { ...given, draws: speech.onlyDraws };
  const rooms = new Rooms(shape);
  if (shape.hasCosts) {
    // A format has costs only if they change what the program does, and it still finds its way.
    const toll = tollIn(rooms, shape);
    const pathsOn = async (tiles: Tiles) =>
      legalRoutesIn(await tester.run(tiles))
        .at(0)
        ?.route.cells.join();
    const turned = mapped(toll, (square, row, col) =>
      /[.9]/.test(square) && /[.9]/.test(toll.at(col)?.at(row) ?? '') ? toll[col][row] : square,
    );
    const paved = mapped(rooms.probes().corridors[0], (square) => (square === FLOOR ? '5' : square));
    shape.hasCosts =
      (await pathsOn(paved)) !== undefined && (await pathsOn(toll)) !== (await pathsOn(turned));
  }
  if (shape.room) return shape;

  if (!shape.isCornered) {
    const edges = [
      ['A....', '.###.', '.#.#.', '.###.', '....B'],
      ['B....', '.###.', '.#.#.', '.###.', '....A'],
      ['.....', '.A...', '..###', '..#B#', '..###'],
    ];
    for (const tiles of edges)
      shape.isFramed ||=
        !(await copes(tester, speech, tiles)) && (await copes(tester, speech, framed(tiles)));
  }
  shape.mostSide = SIDES[0];
  for (const side of SIDES.slice(1)) {
    const room = rooms.room(side, side, [
      [1, 1],
      [side - 2, side - 2],
    ]);
    if (!(await copes(tester, speech, keeping(room, bestIn(mazeOf(room)).path)))) break;
    shape.mostSide = side;
  }
  return shape;
}

/** The tests that a program of this shape can take. */
export function testsFor(shape: Shape, { seed, search = 'dfs' }: Task): TestMaze[] {
  const plain = shape.isSquare ? squared(longCorridor()) : longCorridor();
  const long = shape.isCornered ? withEnds(plain, [0, 0], [plain.length - 1, plain[0].length - 1]) : plain;
  const corridor = { test: 'long-corridor', tiles: shape.isFramed ? framed(long) : long } as const;
  return [...new Rooms(shape, seed).tests(search !== 'dfs'), ...(shape.isSquare ? [] : [corridor])].filter(
    ({ tiles }) => takes(shape, tiles),
  );
}

/** In cells. No fixed array is smaller than this. */
const SMALLEST_ARRAY = 30;

const reachOf = ({ maze }: Trial) => bestIn({ ...maze, goals: [] }).visited.length;

/** The failures that may only show a limit: of a fixed array, or of the time that it takes to try every path. */
export function beyondLimits(trials: Trial[]): Set<Trial> {
  const failed = trials.filter(({ faults }) => isFaulty(faults));
  // Only a maze with branches shows that the search itself is sound.
  const passed = trials.filter((trial) => !failed.includes(trial));
  const isSound = passed.filter(({ tiles }) => pathCountOf(tiles) > 1).length > 1;
  const largestPassed = Math.max(SMALLEST_ARRAY, ...passed.map(reachOf));
  const mayBeLimit = (trial: Trial) => {
    if (overflowsStack(trial.execution) || paysTooMuch(trial)) return false;
    return (
      (trial.faults.ending !== undefined && hasManyPaths(trial.tiles)) ||
      (isSound && reachOf(trial) > largestPassed)
    );
  };
  // Beside a plain failure, a wrong answer on a large maze is likelier to have the same cause.
  const areAllLimits = failed.every(mayBeLimit);
  return new Set(failed.filter((trial) => mayBeLimit(trial) && (areAllLimits || trial.faults.ending)));
}
