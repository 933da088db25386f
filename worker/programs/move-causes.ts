/** The causes that lie in how a program moves: its axes, its directions, its bounds and its walls. */
import { COL_STEP, ROW_STEP, WAYS } from '../maze/square.js';
import { bestIn, hasPath, walkOf } from '../referee/paths.js';
import type { SearchSpace } from '../referee/space.js';
import { faultsOf, isFaulty, type Criteria } from './faults.js';
import { hasIllegalPath, type Suspicion } from './inquiry.js';
import * as Sign from './signs.js';
import { EDGE_SLIPS, liesOnEdge, mixedUp, MIXUPS, sidesOf, withoutEdges, withoutWays } from './suspects.js';
import { framed, squared } from './tiles.js';
import type { Trial } from './trials.js';
import { cause } from './wording.js';

const OUT_OF_RANGE = /index.* out of|Cannot read properties of undefined|undefined is not an object/i;

const isSquare = ({ maze }: Trial) => maze.rows === maze.cols;

function isRightIn(world: SearchSpace | undefined, trial: Trial, criteria: Criteria): boolean {
  // A drawing has no direction, so it is walked in the true maze first.
  const walked = trial.route.form === 'drawing' ? walkOf(trial.maze, trial.route) : undefined;
  const route =
    walked && !walked.mistake
      ? ({ form: 'list', cells: [...walked.cells], isBackwards: false } as const)
      : trial.route;
  return world === undefined || !isFaulty(faultsOf(world, { ...trial, route }, criteria));
}

/** A square maze forgives mixed-up sizes, and shows what else was mixed up. */
export const swappedAxes: Suspicion = async ({ criteria, trials, failed, probe }) => {
  const oblong = failed.filter((trial) => !isSquare(trial) && Math.min(trial.maze.rows, trial.maze.cols) > 1);
  let mixups = MIXUPS.filter((mixup) =>
    trials.filter(isSquare).every((trial) => isRightIn(mixedUp(trial.tiles, mixup), trial, criteria)),
  );
  if (oblong.length < 2 || trials.filter((trial) => isSquare(trial) && hasPath(trial.maze)).length < 4)
    mixups = [];
  for (const { tiles } of mixups.length > 0 ? oblong.slice(-3) : []) {
    const trial = await probe(squared(tiles));
    mixups = mixups.filter((mixup) => !trial || isRightIn(mixedUp(trial.tiles, mixup), trial, criteria));
  }
  if (mixups.length > 0)
    return { cause: cause(mixups[0] === MIXUPS[0] ? 'swaps-sizes' : 'swaps-cells', {}), shows: () => true };

  const leaps = trials.filter(isSquare).map(Sign.mirroredLeaps);
  const [all, mirrored] = [0, 1].map((at) => leaps.reduce((sum, counts) => sum + counts[at], 0));
  return all >= 5 && mirrored === all ? { cause: cause('swaps-cells', {}), shows: () => true } : undefined;
};

export const missingDirection: Suspicion = ({ criteria, trials, failed }) => {
  const strides = new Set(trials.flatMap(Sign.stridesOf).map(String));
  const unseen = WAYS.filter((way) => !strides.has([ROW_STEP[way], COL_STEP[way]].join()));
  // A slip in the table of directions may have put a diagonal in its place.
  if (unseen.length === 1 && trials.some(Sign.movesDiagonally) && trials.every(Sign.movesLikeAKing))
    return { cause: cause('never-moves', { ways: sidesOf(unseen) }), shows: () => true };
  const pairs = unseen.flatMap((way, at) => unseen.slice(at + 1).map((other) => [way, other]));
  const explanations = [...unseen.map((way) => [way]), ...pairs].map((ways) => {
    const shows = (trial: Trial) => isRightIn(withoutWays(trial.maze, ways), trial, criteria);
    return {
      cause: cause('never-moves', { ways: sidesOf(ways) }),
      shows,
      count: failed.filter(shows).length,
    };
  });
  const isBorneOut = ({ shows }: (typeof explanations)[number]) =>
    trials.every((trial) => failed.includes(trial) || shows(trial) || isFaulty(trial.faults));
  const best = explanations
    .filter(isBorneOut)
    .sort((a, b) => b.count - a.count)
    .at(0);
  const findsPaths = trials.some(({ route, faults }) => route.cells.length > 2 && !faults.path);
  const isMost = best && best.count > (criteria.format.isForeign ? 0.9 : 0.5) * failed.length;
  return isMost && (findsPaths || best.count === failed.length) ? best : undefined;
};

/** Every run is right in the maze without that edge. It serves where no wall can be put round the maze. */
export const missingEdge: Suspicion = ({ criteria, trials, failed }) => {
  const sides = EDGE_SLIPS.find((slip) =>
    trials.every((trial) => isRightIn(withoutEdges(trial.maze, slip), trial, criteria)),
  );
  return sides && failed.length > 1
    ? { cause: cause('misses-edge', { edges: sidesOf(sides) }), shows: () => true }
    : undefined;
};

/** A wall round the maze keeps a search from its edges, and so cures this kind of fault and no other. */
export const bounds: Suspicion = async ({ trials, failed, probe }) => {
  const isPast = (trial: Trial) =>
    Sign.goesOutside(trial) ||
    Sign.wraps(trial) ||
    trial.faults.ending !== undefined ||
    OUT_OF_RANGE.test(trial.execution.errors);
  // Where no wall can be put round the maze: an edge that every failure reaches, and that no right path runs along.
  const isEdgeToBlame = WAYS.some((side) =>
    trials.every(({ maze, route, faults }) =>
      isFaulty(faults)
        ? bestIn({ ...maze, goals: [] }).visited.some((cell) => liesOnEdge(maze, cell, side))
        : route.cells.filter((cell) => liesOnEdge(maze, cell, side)).length <= 2,
    ),
  );
  const cured = new Set<Trial>();
  for (const [at, trial] of failed.entries()) {
    if (at >= 4 && cured.size === 0) break;
    const walled = await probe(framed(trial.tiles));
    if (
      walled
        ? !isFaulty(walled.faults)
        : Sign.goesOutside(trial) ||
          Sign.wraps(trial) ||
          (isEdgeToBlame && OUT_OF_RANGE.test(trial.execution.errors) && hasPath(trial.maze))
    )
      cured.add(trial);
  }
  const unseen = WAYS.filter((side) => {
    const telling = trials.filter(({ maze }) => !liesOnEdge(maze, maze.start, side));
    return (
      telling.length > 0 &&
      telling.every((trial) => !Sign.cellsSeen(trial).some((cell) => liesOnEdge(trial.maze, cell, side)))
    );
  });
  const covers = (trial: Trial) => [...cured].some(({ input }) => input === trial.input);
  const stopsShort = (trial: Trial) => !isPast(trial) && !hasIllegalPath(trial);
  if (unseen.length > 0 && [...cured].filter(stopsShort).length * 2 > cured.size)
    return {
      cause: cause('misses-edge', { edges: sidesOf(unseen) }),
      shows: (trial) => stopsShort(trial) && hasPath(trial.maze) && trial.faults.path !== undefined,
      covers,
    };
  if (cured.size * 2 > failed.length && [...cured].some(isPast))
    return { cause: cause('passes-edge', {}), shows: isPast, covers };
  return cured.size > 2 && cured.size === failed.length
    ? { cause: cause('fails-at-edge', {}), shows: () => true }
    : undefined;
};

export const throughWalls: Suspicion = ({ criteria, failed }) => {
  const searchesWalls = (trial: Trial) => Sign.hasWalls(trial.maze, trial.visits?.cells);
  const shows = (trial: Trial) => trial.faults.path?.code === 'path-hits-wall';
  // If the search itself keeps off walls, it is the path that is wrong.
  if (criteria.format.visits === 'judged' && !failed.some(searchesWalls)) return undefined;
  return {
    cause: cause('enters-walls', {}),
    shows,
    covers: (trial) => searchesWalls(trial) || Sign.hasWalls(trial.maze, trial.route.cells),
  };
};

export const diagonals: Suspicion = ({ trials }) =>
  trials.every(Sign.movesLikeAKing) &&
  trials.some((trial) => !hasPath(trial.maze) && Sign.movesDiagonally(trial))
    ? { cause: cause('moves-diagonally', {}), shows: Sign.movesDiagonally, covers: () => true }
    : undefined;
