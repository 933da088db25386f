import { isBlocked, type Size } from '../../maze/grid.js';
import { mend } from '../mend.js';
import { Lines } from '../text/lines.js';
import type { Draft } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { NOT_A_CELL, VERSION, WALLS_OF_CHAR } from './alphabet.js';
import { LineReader } from './line-reader.js';
import { readHeader } from './read-header.js';

const VERSION_LINE = /^[^\S\r\n\u2028\u2029]*clew-maze[^\S\r\n]+v?\d/im;
const END_LINE = /^end`*$/i;
const MAX_WALL_ID = 2 ** 32 - 1;

/** Takes the text as it was decoded: tidying it would change the maze's name. */
export function readClew(text: string): Draft | null {
  const offset = text.search(VERSION_LINE);
  if (offset < 0) return null;
  const lines = new Lines(text);
  const reader = new LineReader(lines, lines.indexAt(offset));
  if (reader.value !== VERSION) {
    throw formatError('unknown-version', { version: reader.value.slice(0, 20) }, reader.place());
  }
  // Checked first, so that a file cut in mid-line is not blamed for that line.
  if (!hasEndLine(lines, reader.index)) throw formatError('cut-short', {}, lines.endPlace());
  reader.advance();

  const { rows, cols, start, goals, extras } = readHeader(reader);
  const walls = readWalls(reader, { rows, cols });
  const carving = reader.key === 'carving' ? { carving: readCarving(reader) } : {};
  if (!END_LINE.test(reader.line)) throw reader.expected('end');
  for (const { cells, place } of [start, goals]) {
    if (cells.some((cell) => isBlocked(walls[cell]))) throw formatError('bad-endpoint', {}, place);
  }

  const { notes } = mend({ rows, cols, walls });
  const rest = lines.end(reader.index);
  const another = text.slice(rest).search(VERSION_LINE);
  if (another >= 0) notes.push(formatNote('line-left-out', { line: lines.indexAt(rest + another) + 1 }));
  return {
    format: 'clew',
    rows,
    cols,
    walls,
    notes,
    start: start.cells[0],
    goals: goals.cells,
    extras: { ...extras, ...carving },
  };
}

function hasEndLine(lines: Lines, after: number): boolean {
  for (let index = lines.count - 1; index > after; index--)
    if (END_LINE.test(lines.at(index).trim())) return true;
  return false;
}

function readWalls(reader: LineReader, { rows, cols }: Size): Uint8Array {
  const walls = new Uint8Array(rows * cols);
  for (let row = 0, cell = 0; row < rows; row++) {
    const { line } = reader;
    if (END_LINE.test(line) || reader.key === 'carving') throw formatError('cut-short', {}, reader.place());
    if (line.length !== cols) {
      throw formatError(
        'row-length',
        { found: line.length, expected: cols },
        reader.place(Math.min(line.length, cols)),
      );
    }
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      const bits = code < WALLS_OF_CHAR.length ? WALLS_OF_CHAR[code] : NOT_A_CELL;
      if (bits === NOT_A_CELL) throw formatError('bad-symbol', { symbol: line[col] }, reader.place(col));
      walls[cell++] = bits;
    }
    reader.advance();
  }
  return walls;
}

function readCarving(reader: LineReader): Uint32Array {
  if (!/^\d+$/.test(reader.value)) throw reader.expected('carving 224');
  const count = Number(reader.value);
  if (count * 2 > reader.lines.text.length) throw formatError('cut-short', {}, reader.lines.endPlace());
  const carving = new Uint32Array(count);
  reader.advance();
  let filled = 0;
  while (filled < count) {
    const number = /(\d{1,10})(?:\s+|$)/y;
    while (number.lastIndex < reader.line.length) {
      const wall = Number(number.exec(reader.line)?.[1]);
      if (!(wall <= MAX_WALL_ID) || filled === count)
        throw reader.expected(filled < count ? '0 3 30' : 'end');
      carving[filled++] = wall;
    }
    reader.advance();
  }
  return carving;
}
