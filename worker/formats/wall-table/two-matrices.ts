/** School 21's files: `rows cols`, a matrix of right walls, then a matrix of bottom walls. */
import { MAX_SIDE } from '../../maze/limits.js';
import { buildWall, DOWN, openWalls, RIGHT } from '../../maze/square.js';
import { leadOn, type Lead } from '../evidence.js';
import { NumberLines } from '../lists/numbers.js';
import { placed } from '../surroundings.js';
import type { Source } from '../text/source.js';

export function readTwoMatrices(source: Source): Lead[] {
  const numbers = new NumberLines(source, MAX_SIDE);
  const first = numbers.find(0);
  if (numbers.read(first) !== 2) return [];
  const [a, b] = numbers.values;
  const cols = numbers.read(numbers.next(first + 1));
  const rows = a + b - cols;
  if ((cols !== a && cols !== b) || Math.min(a, b) < 1 || Math.max(a, b) > MAX_SIDE) return [];

  const values = numbers.values.subarray(0, cols);
  const isRow = (index: number) => numbers.read(index) === cols && values.every((value) => value >>> 1 === 0);
  const maze = { rows, cols, walls: openWalls({ rows, cols }) };
  let last = first;
  for (const way of [RIGHT, DOWN]) {
    for (let row = 0; row < rows; row++) {
      if (!isRow((last = numbers.next(last + 1)))) return [];
      const inner = way === RIGHT ? cols - 1 : row < rows - 1 ? cols : 0;
      for (let col = 0; col < inner; col++) if (values[col] === 1) buildWall(maze, row * cols + col, way);
    }
  }
  const found = placed(source, { first, last }, { format: 'wall-table', ...maze, notes: [] });
  return isRow(numbers.next(last + 1)) ? [] : leadOn(source, { first, last }, () => [{ found }]);
}
