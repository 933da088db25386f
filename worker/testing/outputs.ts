/** Writes what students' programs print, in random mixes of styles. */
import type { Random } from '../maze/random.js';
import { plainBfs, recursiveDfs, shortestPath, tileMaze } from './reference.js';
import { pick, solvedRows, someRows } from './spellings.js';

const CELLS = [
  (row, col) => `(${row},${col})`,
  (row, col) => `(${row + 1}, ${col + 1})`,
  (row, col) => `[${col}, ${row}]`,
  (row, col) => `(${row + 1},${col + 1},${(row * col) % 5})`,
  (row, col) => `(x=${col}, y=${row})`,
  (row, col) => `${row},${col}`,
];
const PATHS = [
  (cells) => `Path: ${cells.join(' -> ')}`,
  (cells) => `Shortest path (${cells.length - 1} steps):\n${cells.join('\n')}`,
  (cells) => `Path from ${cells[0]} to ${cells.at(-1)}:\n${cells.join(' ')}`,
  (cells) => `Route found!\n${cells.map((cell, at) => `Step ${at}: ${cell}`).join('\n')}`,
  (cells) => `路径为：${cells.toReversed().join('<-')}`,
  (cells) =>
    `Solution:\n${cells
      .slice(1)
      .map((cell, at) => `Move from ${cells[at]} to ${cell}`)
      .join('\n')}`,
  (cells) => `\n[${cells.join(', ')}]`,
];
const VISITS = [
  undefined,
  (cells) => `Visited: ${cells.join(' ')}`,
  (cells) => `Search from ${cells[0]}:\n${cells.join(' ')}\n`,
  (cells) => cells.map((cell, at) => `Visiting ${cell}, parent ${cells[at >> 1]}`).join('\n'),
  (cells) =>
    cells.map((cell, at) => `visit ${cell}\n  queue: [${cells.slice(at, at + 4).join(', ')}]`).join('\n'),
];

/** What a program prints, with at most one cell left out of its path or its visits. */
export function someOutput(random: Random) {
  const rows = someRows(random);
  const maze = tileMaze(...rows);
  const order = pick(random, ['DRLU', 'URDL', 'RDLU']);
  const spelling = pick(random, CELLS);
  const spell = (cells) => cells.map((cell) => spelling(Math.floor(cell / maze.cols), cell % maze.cols));
  const slip = pick(random, ['none', 'none', 'path', 'visits']);
  const without = (cells) => cells.toSpliced(2 + random.below(cells.length - 5), 1);
  const [whole, { visited }] = [shortestPath(maze), pick(random, [plainBfs, recursiveDfs])(maze, order)];
  const path = slip === 'path' ? without(whole) : whole;
  const visits = slip === 'visits' ? without(visited) : visited;
  const sayVisits = pick(random, VISITS);
  const drawn = solvedRows(rows, () => '*').map((row) => row.join(''));
  const text = [
    pick(random, [
      '',
      `Enter the size: ${maze.rows} ${maze.cols}`,
      `Maze:\n${rows.join('\n')}`,
      `Start: ${spell([maze.start])}  Goal: ${spell(maze.goals)}`,
    ]),
    sayVisits?.(spell(visits)) ?? '',
    pick(random, PATHS)(spell(path)),
    pick(random, [
      '',
      `Visited ${visits.length} cells in 0.002 s`,
      `Reached the goal at ${spell(maze.goals)}`,
      slip === 'path' ? '' : `Solved:\n${drawn.join('\n')}`,
    ]),
  ].join('\n');
  return { maze, text, path, visits: sayVisits && visits, isVisitsWhole: slip !== 'visits' };
}
