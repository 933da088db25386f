/** A* on Moving AI's maps: against Clew's own BFS, and against PathFinding.js. */
import { read, solve } from 'clew-maze';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import PathFinding from 'pathfinding';
import { againstFloor } from './floor.js';
import { figure, interleave, timed } from './measure.js';

const MAPS = [
  { name: 'maze512-32-9', queries: 20, speedUp: 5 },
  { name: 'random-64-64-20', queries: 500, speedUp: 2 },
];

/**
 * @param {import('./measure.js').Report} report
 * @param {number} rounds
 * @param {string} folder
 */
export async function onMaps(report, rounds, folder) {
  for (const { name, queries, speedUp } of MAPS) {
    const { maze } = read(readFileSync(join(folder, `${name}.map`)));
    const { rows, cols, walls } = maze;
    const open = [...walls.keys()].filter((cell) => walls[cell] < 128);
    let state = 1;
    const pick = () => open[(state = (state * 48271) % 2147483647) % open.length];
    const mazes = Array.from({ length: queries }, () => ({ ...maze, start: pick(), goals: [pick()] }));
    const matrix = Array.from({ length: rows }, (_, row) =>
      Array.from(walls.subarray(row * cols, (row + 1) * cols), (bits) => bits >> 7),
    );

    const marked = { astar: 0, bfs: 0 };
    /** @param {'astar' | 'bfs'} algorithm */
    const timeOf = (algorithm) =>
      timed(
        () =>
          (marked[algorithm] = mazes.reduce((sum, own) => sum + solve(own, { algorithm }).visited.length, 0)),
      )[0];
    /** @param {number} cell */
    const xy = (cell) => /** @type {const} */ ([cell % cols, Math.floor(cell / cols)]);
    const times = await interleave(rounds, {
      astar: () => timeOf('astar'),
      bfs: () => timeOf('bfs'),
      theirs: () =>
        mazes.reduce((sum, own) => {
          const grid = new PathFinding.Grid(matrix);
          const [time, path] = timed(() =>
            new PathFinding.AStarFinder().findPath(...xy(own.start), ...xy(own.goals[0]), grid),
          );
          if (path.length !== solve(own).path.length)
            throw new Error('The two searches found paths of different lengths.');
          return sum + time;
        }, 0),
    });
    if (name === MAPS[0].name)
      report(
        `A* against BFS, a cell marked, on ${name}`,
        'within 3.5x',
        againstFloor(times.astar / marked.astar, times.bfs / marked.bfs),
      );
    const [ours, theirs] = [times.astar, times.theirs].map((time) => figure(time / queries / 1000));
    report(
      `A* against PathFinding.js, a query on ${name}`,
      `${speedUp}x faster`,
      `${figure(times.theirs / times.astar)}x (${ours} against ${theirs} µs)`,
    );
  }
}
