/** The library in Node: against other libraries, against the C, and against itself at a smaller size. */
import { generate, read, solve, write } from 'clew-maze';
import PathFinding from 'pathfinding';
import * as rot from 'rot-js';
import { againstFloor, CELLS, SIDE } from './floor.js';
import { figure, interleave, timed } from './measure.js';
import { cornerToCorner, GENERATORS, SOLVERS } from './subjects.js';

/** @import { Report } from './measure.js' */

/**
 * @param {Report} report
 * @param {number} rounds
 */
export async function againstLibraries(report, rounds) {
  const tiles = 2 * 1000 + 1;
  const maze = cornerToCorner(1000, 1);
  const matrix = write(maze, 'tiles')
    .trim()
    .split('\n')
    .map((row) => Array.from(row, (tile) => Number(tile === '#')));
  const times = await interleave(rounds, {
    backtracker: (seed) => timed(() => generate({ rows: 1000, cols: 1000, seed }))[0],
    eller: () =>
      timed(() => {
        const map = new Uint8Array(tiles * tiles);
        new rot.Map.EllerMaze(tiles, tiles).create((x, y, tile) => void (map[y * tiles + x] = tile));
      })[0],
    bfs: () => timed(() => solve(maze))[0],
    pathFinding() {
      const grid = new PathFinding.Grid(matrix);
      const [time, path] = timed(() =>
        new PathFinding.BreadthFirstFinder().findPath(1, 1, tiles - 2, tiles - 2, grid),
      );
      if (path.length !== 2 * solve(maze).path.length - 1)
        throw new Error('The two searches found different paths.');
      return time;
    },
  });
  /** @type {(ours: number, theirs: number) => string} */
  const faster = (ours, theirs) =>
    `${figure(theirs / ours)}x (${figure(ours / 1e6)} against ${figure(theirs / 1e6)} ms)`;
  report('Backtracker, 1000², against rot-js EllerMaze', '6x faster', faster(times.backtracker, times.eller));
  report('BFS, 1000², against PathFinding.js', '35x faster', faster(times.bfs, times.pathFinding));
}

/**
 * @param {Report} report
 * @param {number} rounds
 * @param {import('./floor.js').Floor} floor
 */
export async function againstC(report, rounds, floor) {
  let limit = floor(0);
  const times = await interleave(rounds, {
    floorGenerate: (seed) => (limit = floor(seed)).generate,
    floorSearch: () => limit.search,
    generate: (seed) => timed(() => generate({ rows: SIDE, cols: SIDE, seed }))[0] / CELLS,
    search(seed) {
      const maze = cornerToCorner(SIDE, seed);
      const [time, { visited }] = timed(() => solve(maze));
      return time / visited.length;
    },
  });
  report(
    'Backtracker, 4096², a cell, against the C',
    'within 1.4x',
    againstFloor(times.generate, times.floorGenerate),
  );
  report('BFS, 4096², a cell, against the C', 'within 1.4x', againstFloor(times.search, times.floorSearch));
}

/**
 * @param {Report} report
 * @param {number} rounds
 */
export async function withCosts(report, rounds) {
  const { maze: room } = read(
    `type octile\nheight 1000\nwidth 1000\nmap\n${`${'.'.repeat(1000)}\n`.repeat(1000)}`,
  );
  let state = 1;
  const costs = Uint16Array.from(room.walls, () => 1 + ((state = (state * 48271) % 2147483647) % 9));
  const maze = { ...room, start: 0, goals: [costs.length - 1], costs };
  /** @param {'dijkstra' | 'bfs'} algorithm */
  const timeOf = (algorithm) => {
    const [time, { visited }] = timed(() => solve(maze, { algorithm }));
    return time / visited.length;
  };
  const { dijkstra, bfs } = await interleave(rounds, {
    dijkstra: () => timeOf('dijkstra'),
    bfs: () => timeOf('bfs'),
  });
  report('Dijkstra against BFS, a cell, 1000² with costs 1 to 9', 'within 4x', againstFloor(dijkstra, bfs));
}

/**
 * @param {Report} report
 * @param {number} rounds
 */
export async function largestFile(report, rounds) {
  const text = write(cornerToCorner(SIDE, 1));
  const { time } = await interleave(rounds, { time: () => timed(() => read(text))[0] });
  report('Reading a 4096² `clew` file', 'about a second', `${figure(time / 1e6)} ms`);
}

/** @param {() => unknown} work */
function bytesTakenBy(work) {
  const inUse = () => process.memoryUsage().heapUsed + process.memoryUsage().external;
  globalThis.gc?.();
  globalThis.gc?.();
  const before = inUse();
  work();
  return inUse() - before;
}

/**
 * A cost at 1000 x 1000 and at 316 x 316, which has a tenth of the cells.
 * @param {number} rounds
 * @param {(side: number, round: number) => number} cost
 */
async function growth(rounds, cost, unit = 'ns') {
  const { large, small } = await interleave(rounds, {
    large: (round) => cost(1000, round),
    small: (round) => cost(316, round),
  });
  return `${figure(large / small)}x (${figure(large)} against ${figure(small)} ${unit})`;
}

/**
 * @param {Report} report
 * @param {number} rounds
 */
export async function scaling(report, rounds) {
  /** @type {Record<string, (side: number) => () => unknown>} */
  const jobs = {
    generate: (side) => () => generate({ rows: side, cols: side, seed: 1 }),
    solve(side) {
      const maze = cornerToCorner(side, 1);
      // Walling in a dead end and making it the goal has the search cover the whole maze, at either size.
      const goal = maze.walls.lastIndexOf(7);
      maze.walls[goal] |= 8;
      maze.walls[goal - 1] |= 2;
      return () => solve({ ...maze, goals: [goal] });
    },
    write(side) {
      const maze = cornerToCorner(side, 1);
      return () => write(maze);
    },
    read(side) {
      const text = write(cornerToCorner(side, 1));
      return () => read(text);
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    const time = await growth(rounds, (side) => timed(job(side))[0] / side ** 2);
    const memory = await growth(rounds, (side) => bytesTakenBy(job(side)) / side ** 2, 'bytes');
    report(`\`${name}\`, a cell, 1000² against 316²`, 'within 1.5x', `time ${time}; memory ${memory}`);
  }
}

/**
 * @param {Report} report
 * @param {number} rounds
 */
export async function everyAlgorithm(report, rounds) {
  for (const algorithm of GENERATORS) {
    const isWalk = algorithm === 'wilson' || algorithm === 'aldous-broder';
    const result = await growth(
      rounds,
      (side, seed) => timed(() => generate({ rows: side, cols: side, seed, algorithm }))[0] / side ** 2,
    );
    report(`\`${algorithm}\`, a cell, 1000² against 316²`, isWalk ? 'none' : 'within 2x', result);
  }
  for (const algorithm of SOLVERS) {
    const result = await growth(rounds, (side, seed) => {
      const maze = cornerToCorner(side, seed);
      const [time, { visited }] = timed(() => solve(maze, { algorithm }));
      return time / visited.length;
    });
    report(`\`${algorithm}\`, a cell marked, 1000² against 316²`, 'within 2x', result);
  }
}
