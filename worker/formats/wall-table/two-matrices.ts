/** School 21's files: `rows cols`, a matrix of right walls, then a matrix of bottom walls. */
import { MAX_SIDE } from '../../maze/limits.js';
import { buildWall, DOWN, openWalls, RIGHT } from '../../maze/square.js';
import { leadOn, type Lead } from '../evidence.js';
import { NumberLines } from '../lists/numbers.js';
import { placed } from '../surroundings.js';
import type { Source } from '../text/source.js';

export function readTwoMatrices(lines: Source): Lead[] {
  const numbers = new NumberLines(lines, MAX_SIDE);
  const { values } = numbers;
  const header = numbers.find(0);
  if (header >= lines.count || numbers.read(header) !== 2) return [];
  const sides = [values[0], values[1]];
  const first = numbers.next(header + 1);
  const cols = first < lines.count ? numbers.read(first) : 0;
  const rows = sides[0] + sides[1] - cols;
  if (!sides.includes(cols) || Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) return [];

  const indexes: number[] = [];
  for (
    let index = first;
    index < lines.count && indexes.length <= 2 * rows;
    index = numbers.next(index + 1)
  ) {
    if (numbers.read(index) !== cols || values.subarray(0, cols).some((value) => value !== 0 && value !== 1))
      break;
    indexes.push(index);
  }
  if (indexes.length !== 2 * rows) return [];

  const maze = { rows, cols, walls: openWalls({ rows, cols }) };
  indexes.forEach((index, at) => {
    const [row, way] = at < rows ? [at, RIGHT] : [at - rows, DOWN];
    const inner = way === RIGHT ? cols - 1 : row < rows - 1 ? cols : 0;
    numbers.read(index);
    for (let col = 0; col < inner; col++) if (values[col] === 1) buildWall(maze, row * cols + col, way);
  });
  const last = indexes[indexes.length - 1];
  const found = placed(lines, { first: header, last }, { format: 'wall-table', ...maze, notes: [] });
  return [leadOn(lines, header, last, () => [{ found }])];
}
