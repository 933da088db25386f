/** Writes a maze as squares, for `tiles` and `movingai`. */
import { BLOCKED_CELL, isBlocked, NO_WAY } from '../../maze/grid.js';
import { MAX_SIDE } from '../../maze/limits.js';
import type { Maze } from '../../maze/maze.js';
import { hasThinWalls } from '../../maze/square-faults.js';
import { DOWN, hasWall, offsetsFor, RIGHT, wayBetween, WAYS } from '../../maze/square.js';
import type { Walled } from '../../maze/walls.js';
import { wallInBlocks } from '../mend.js';
import { spellRows } from '../text/join-lines.js';
import type { WriteOptions } from '../types.js';
import { formatError } from '../wording.js';
import { squareOf } from './thin.js';

/** What a square shows. Each style spells these in this order. */
const [FLOOR, WALL, COLOURED, PATH, START, GOAL] = [0, 1, 2, 3, 4, 5];
const CHARS = { default: '.#?+AB', spaced: '.#?+AB', csv: '010000', movingai: '.@....' };
export const DRAWN_STYLES = ['default', 'spaced', 'csv'] as const;

/** The maze itself if it is a tile grid, or else its drawing in (2n+1) tiles. */
export function asTiles(maze: Maze): Walled {
  if (!hasThinWalls(maze)) return maze;
  const [rows, cols] = [2 * maze.rows + 1, 2 * maze.cols + 1];
  if (Math.max(rows, cols) > MAX_SIDE) throw formatError('output-too-large', {});
  const walls = new Uint8Array(rows * cols).fill(BLOCKED_CELL);
  maze.walls.forEach((bits, cell) => {
    const square = squareOf(maze, cell);
    if (!isBlocked(bits)) walls[square] = 0;
    if (!hasWall(bits, RIGHT)) walls[square + 1] = 0;
    if (!hasWall(bits, DOWN)) walls[square + cols] = 0;
  });
  wallInBlocks({ rows, cols, walls });
  return { rows, cols, walls };
}

export function* tileLines(maze: Maze, tiles: Walled, style: keyof typeof CHARS, marks: WriteOptions) {
  if (style === 'movingai') yield* ['type octile', `height ${tiles.rows}`, `width ${tiles.cols}`, 'map'];
  const before = style === 'spaced' ? ' ' : '';
  const between = style === 'csv' ? ',' : before;
  for (const row of spellRows(paint(maze, tiles, marks), tiles.cols, CHARS[style], between))
    yield before + row;
}

function paint(maze: Maze, tiles: Walled, { path, visited = new Uint32Array(0) }: WriteOptions): Uint8Array {
  const squares = tiles.walls.map((bits) => (isBlocked(bits) ? WALL : FLOOR));
  const expanded = tiles !== maze;
  const offsets = offsetsFor(tiles.cols);
  const at = (cell: number) => (expanded ? squareOf(maze, cell) : cell);
  const mark = (square: number, what: number) => {
    if (squares[square] !== WALL) squares[square] = what;
  };

  for (const cell of visited) {
    mark(at(cell), COLOURED);
    if (!expanded) continue;
    // The doorway to a coloured neighbour is coloured too.
    for (const way of WAYS) {
      const isOpen = !hasWall(maze.walls[cell], way);
      if (isOpen && squares[at(cell) + 2 * offsets[way]] === COLOURED)
        mark(at(cell) + offsets[way], COLOURED);
    }
  }
  path?.forEach((cell, step) => {
    mark(at(cell), PATH);
    const way = expanded && step > 0 ? wayBetween(maze, cell, path[step - 1]) : NO_WAY;
    if (way !== NO_WAY) mark(at(cell) + offsets[way], PATH);
  });
  mark(at(maze.start), path ? PATH : START);
  for (const goal of maze.goals) mark(at(goal), GOAL);
  return squares;
}
