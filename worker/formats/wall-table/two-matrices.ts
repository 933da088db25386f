/** School 21's files: `rows cols`, a matrix of right walls, then a matrix of bottom walls. */
import { MAX_SIDE } from '../../maze/limits.js';
import { buildWall, DOWN, openWalls, RIGHT } from '../../maze/square.js';
import { NumberLines } from '../lists/numbers.js';
import type { Lines } from '../text/lines.js';
import { skippedText } from '../text/stretches.js';
import type { Draft } from '../types.js';

export function readTwoMatrices(lines: Lines): Draft | null {
  const numbers = new NumberLines(lines, MAX_SIDE);
  const { values } = numbers;
  const header = numbers.find(0);
  if (header >= lines.count || numbers.read(header) !== 2) return null;
  const sides = [values[0], values[1]];
  const first = numbers.next(header + 1);
  const cols = first < lines.count ? numbers.read(first) : 0;
  const rows = sides[0] + sides[1] - cols;
  if (!sides.includes(cols) || Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) return null;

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
  if (indexes.length !== 2 * rows) return null;

  const maze = { rows, cols, walls: openWalls({ rows, cols }) };
  indexes.forEach((index, at) => {
    const [row, way] = at < rows ? [at, RIGHT] : [at - rows, DOWN];
    const inner = way === RIGHT ? cols - 1 : row < rows - 1 ? cols : 0;
    numbers.read(index);
    for (let col = 0; col < inner; col++) if (values[col] === 1) buildWall(maze, row * cols + col, way);
  });
  return { ...maze, notes: skippedText(lines, header, indexes[indexes.length - 1]) };
}
