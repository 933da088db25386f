import { expectObject, expectType, oneOf, wholeNumber } from '../maze/arguments.js';
import { MazeError } from '../maze/errors.js';
import {
  DEFAULT_CELL_SIZE,
  MAX_CELL_SIZE,
  WRITABLE_FORMAT_IDS,
  WRITE_STYLES,
  type WritableFormatId,
} from '../maze/format-options.js';
import { ALL_WALLS } from '../maze/grid.js';
import type { FormatId } from '../maze/ids.js';
import { MAX_INPUT_BYTES } from '../maze/limits.js';
import type { GivenMaze, Maze } from '../maze/maze.js';
import { validMaze } from '../maze/validate.js';
import type { Walled } from '../maze/walls.js';
import { writeClew } from './clew/write-clew.js';
import { writeLineArt } from './line-art/write-line-art.js';
import { writeCarveList, writeWallList } from './lists/write-lists.js';
import { read } from './read.js';
import { asTiles, writeTiles } from './tiles/write-tiles.js';
import type { WriteOptions } from './types.js';
import { formatError, isGuess } from './wording.js';

/** A text, the walls it must read back as, and lines to put above it if it does not. */
interface Attempt {
  text: string;
  walled: Walled;
  headings?: string[];
}

/** Writes a maze as text that `read` opens again with the same walls, or throws a MazeError. */
export function write(given: GivenMaze, format: FormatId = 'clew', options: WriteOptions = {}): string {
  const maze = validMaze(given);
  const id = oneOf('format', format, WRITABLE_FORMAT_IDS);
  checkOptions(maze, options);
  if (id === 'clew') {
    styleOf(WRITE_STYLES.clew, options);
    return writeClew(maze);
  }
  // These formats do not name themselves, so a small or odd maze can look like another one.
  const { text, walled, headings = [] } = attempt(maze, id, options);
  const written = ['', ...headings]
    .map((heading) => heading + text)
    .find((whole) => readsBack(whole, id, walled));
  if (written !== undefined) return written;
  throw text.length > MAX_INPUT_BYTES - 100
    ? formatError('output-too-large', {})
    : formatError('cannot-write', { format });
}

function attempt(maze: Maze, format: Exclude<WritableFormatId, 'clew'>, options: WriteOptions): Attempt {
  const size = ({ rows, cols }: Walled) => `${rows} ${cols}\n`;
  if (format === 'line-art')
    return { text: writeLineArt(maze, styleOf(WRITE_STYLES[format], options)), walled: maze };
  const style = styleOf(WRITE_STYLES[format], options);
  if (format === 'carve-list')
    return { text: writeCarveList(maze, options.cellSize ?? DEFAULT_CELL_SIZE), walled: maze };
  if (format === 'wall-list') return { text: writeWallList(maze), walled: maze };

  const walled = asTiles(maze);
  if (format === 'movingai') {
    const header = `type octile\nheight ${walled.rows}\nwidth ${walled.cols}\nmap\n`;
    return { text: header + writeTiles(maze, walled, format, {}), walled };
  }
  const legend = '# 1 = wall\n';
  const headings = style === 'csv' ? [legend, legend + size(walled)] : [size(walled)];
  return { text: writeTiles(maze, walled, style, options), walled, headings };
}

function styleOf<Style extends string>(styles: readonly Style[], { style }: WriteOptions): Style {
  return style === undefined ? styles[0] : oneOf('style', style, styles);
}

function readsBack(text: string, format: FormatId, { rows, cols, walls }: Walled): boolean {
  try {
    const { maze, notes, format: found } = read(text);
    if (found !== format || notes.some(isGuess) || maze.rows !== rows || maze.cols !== cols) return false;
    for (let cell = 0; cell < walls.length; cell++)
      if ((walls[cell] ^ maze.walls[cell]) & ALL_WALLS) return false;
    return true;
  } catch (error) {
    if (error instanceof MazeError) return false;
    throw error;
  }
}

function checkOptions({ walls }: Maze, options: WriteOptions): void {
  expectObject('options', options);
  if (options.cellSize !== undefined) wholeNumber('cellSize', options.cellSize, 1, MAX_CELL_SIZE);
  for (const name of ['path', 'visited'] as const) {
    const cells = options[name];
    if (cells === undefined) continue;
    expectType(name, cells, 'Uint32Array', cells instanceof Uint32Array || Array.isArray(cells));
    for (const cell of cells) wholeNumber(name, cell, 0, walls.length - 1);
  }
}
