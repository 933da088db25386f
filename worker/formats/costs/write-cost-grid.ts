import { colOf, isBlocked, rowOf } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import { squareOf } from '../tiles/thin.js';
import { asTiles } from '../tiles/write-tiles.js';
import { fitsDigits, spellCosts } from './cost-rows.js';
import { BLOCK, GOAL, START } from './read-cost-grid.js';

export function* costGridLines(maze: Maze): Generator<string> {
  const tiles = asTiles(maze);
  const at = (cell: number) => (tiles === maze ? cell : squareOf(maze, cell));
  // The gaps between the cells of a thin-wall maze stay at 0, so that each path costs what it did.
  const values = new Int32Array(tiles.walls.length);
  for (let cell = 0; cell < maze.walls.length; cell++) values[at(cell)] = maze.costs ? maze.costs[cell] : 1;
  for (let square = 0; square < values.length; square++)
    if (isBlocked(tiles.walls[square])) values[square] = BLOCK;

  const [start, goals] = [at(maze.start), maze.goals.map(at)];
  // A marker costs 1, has a square to itself, and is read in reading order.
  const canMark =
    goals.length > 0 &&
    values[start] === 1 &&
    goals.every((goal, n) => values[goal] === 1 && goal !== start && (n === 0 || goal > goals[n - 1]));
  if (canMark) for (const end of [start, ...goals]) values[end] = end === start ? START : GOAL;

  yield 'costs';
  const isPacked = fitsDigits(values);
  // One column of numbers would pass for packed digits.
  const ending = !isPacked && tiles.cols === 1 ? ',' : '';
  for (let first = 0; first < values.length; first += tiles.cols)
    yield spellCosts(values.subarray(first, first + tiles.cols), isPacked) + ending;
  const spell = (square: number) => ` ${rowOf(tiles, square)},${colOf(tiles, square)}`;
  if (!canMark) yield* [`start${spell(start)}`, `goals${goals.map(spell).join('')}`];
}
