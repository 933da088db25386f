/** The third stage: cuts the grid's lines into a rectangle of symbols. */
import type { Note, Place } from '../../maze/errors.js';
import type { Size } from '../../maze/grid.js';
import { MAX_SIDE } from '../../maze/limits.js';
import { checkSide, MAX_ROW_LENGTH } from '../size.js';
import { givesSize, headerAbove, type Pair } from '../text/margins.js';
import type { Source } from '../text/source.js';
import type { Stretch } from '../text/stretches.js';
import { formatError, formatNote } from '../wording.js';
import { chooseCutter, type Cutting } from './choose-cutter.js';
import { judgeLabels, usedColumns } from './columns.js';
import { bySeparator } from './cutters.js';
import { findBlock } from './find-block.js';
import { countOf, isFloorRow, isIndexRow } from './line-kinds.js';
import { mayHaveLostFloor } from './lost-floor.js';
import { wallOf } from './stray-blanks.js';
import { BLANK_ID, Symbols } from './symbols.js';

/** Labels and empty columns that a spreadsheet may put left of a grid. */
const SPARE_COLUMNS = 8;

export interface Table extends Size {
  /** A symbol's id for each square, row by row. */
  ids: Uint16Array;
  symbols: Symbols;
  /** How often each symbol occurs, by id. */
  counts: Uint32Array;
  source: Source;
  run: Stretch;
  header: Pair[];
  notes: Note[];
  placeOf(square: number): Place;
}

export function findTable(source: Source): Table | null {
  const block = findBlock(source);
  if (!block) return null;
  const { indexes } = block;
  const rows = checkSide(indexes.length, () => source.place(indexes[MAX_SIDE]));
  const header = headerAbove(source, block.first);
  const sides: number[] = header.at(0)?.values ?? [];
  const lines = withoutRowEnds(
    indexes.map((index) => source.at(index).trimEnd()),
    block.separator,
  );
  const endless = lines.findIndex((line) => line.length > MAX_ROW_LENGTH);
  if (endless >= 0)
    throw formatError('too-big', { max: MAX_SIDE }, source.place(indexes[endless], MAX_ROW_LENGTH));
  const isEven = indexes.every((index) => source.at(index).length === source.at(block.first).length);
  const layout: Cutting = block.separator
    ? { rows: lines, cutter: bySeparator(block.separator), doubled: false }
    : chooseCutter(lines, sides, isEven ? source.at(block.first).length : undefined);
  const { cutter } = layout;
  const placeAt = (row: number, col: number) =>
    source.place(indexes[row], cutter.offsetOf(layout.rows[row], col));

  const lengths = layout.rows.map((row) => cutter.count(row));
  const width = Math.max(...lengths);
  const tooWide = () => placeAt(lengths.indexOf(width), MAX_SIDE);
  checkSide(Math.max(Math.min(width, 1), width - SPARE_COLUMNS), tooWide);
  const symbols = new Symbols(source);
  const all = new Uint16Array(rows * width);
  layout.rows.forEach((row, at) => {
    cutter.cut(row, symbols, all.subarray(at * width));
  });

  const hasIndexRow = isIndexRow(source.at(source.skipBlank(block.first - 1, -1)));
  const fields = fieldsInEveryRow(source, indexes, block.separator);
  const span = usedColumns({ rows, cols: width }, all);
  // A header that counts the blank columns makes them floor.
  if (givesSize(sides, { rows, cols: fields ?? cutter.count(source.at(block.first)) })) span.from = 0;
  const { labelled, doubtful } = judgeLabels({ rows, cols: width }, all, span, symbols, hasIndexRow, sides);
  const [from, to] = [span.from + Number(labelled), span.to];
  const hasSpace = lengths.map((length, row) =>
    all.subarray(row * width + from, row * width + Math.min(fields ?? length, to)).includes(BLANK_ID),
  );
  const spaceIsFloor = hasSpace.includes(true);
  const cols = checkSide(spaceIsFloor ? widened(to - from, rows, sides) : to - from, tooWide);
  const ids = cols === width && from === 0 ? all : crop(all, width, from, { rows, cols });

  const notes = [...block.notes];
  if (labelled || hasIndexRow) notes.push(formatNote('index-skipped', {}));
  // Between a few rows without a wall, a blank line may be a row of floor that was trimmed.
  const mayLackRows =
    block.step === 2 && spaceIsFloor && rows <= 3 && !wallOf(lines[0]) && !sides.includes(rows);
  if (layout.doubtful || doubtful || mayLackRows)
    notes.push(formatNote('other-reading', { format: 'tiles' }));
  if (layout.doubled) notes.push(formatNote('double-width', {}));
  const isUntrimmed = cutter.aligned && isEven;
  const odd = isUntrimmed || fields ? null : oddRow(lengths, hasSpace);
  if (odd && !cutter.aligned && !spaceIsFloor) {
    throw formatError(
      'row-length',
      odd.lengths,
      placeAt(odd.row, Math.min(odd.lengths.found, odd.lengths.expected)),
    );
  }
  if (odd) notes.push(formatNote('uneven-rows', { line: source.numberOf(indexes[odd.row]) }));
  else if (cutter.aligned && !isUntrimmed && lengths.some((length) => length < cols))
    notes.push(formatNote('rows-padded', {}));

  if (spaceIsFloor && (fields ?? isUntrimmed) && !givesSize(sides, { rows, cols })) {
    const top = source.at(block.first);
    const isEmptyRow = (index: number) =>
      fields ? /^[\t,;]+$/.test(source.at(index)) : isFloorRow(source.at(index), top);
    const [left, right] = fields
      ? [from > Number(labelled), to < fields]
      : [cutter.offsetOf(top, 0) > 0, cutter.offsetOf(top, to) < top.length];
    const trimmed = [isEmptyRow(block.first - block.step), right, isEmptyRow(block.last + block.step), left];
    if (mayHaveLostFloor({ rows, cols }, ids, trimmed, Boolean(fields)))
      notes.push(formatNote('edge-left-out', {}));
  }

  const counts = new Uint32Array(symbols.keys.length);
  for (let square = 0; square < ids.length; square++) counts[ids[square]]++;
  const placeOf = (square: number) => placeAt(Math.floor(square / cols), from + (square % cols));
  return { rows, cols, ids, symbols, counts, source, run: block, header, notes, placeOf };
}

/** Rows that have no separator of their own may each end in one, as in a MATLAB matrix. */
function withoutRowEnds(lines: string[], separator: string | null): string[] {
  const isEnded = (line: string, at: number) =>
    /[,;]/.test(line.slice(-1)) || (at > 0 && at === lines.length - 1);
  return !separator && lines.every(isEnded) ? lines.map((line) => line.replace(/[,;]$/, '')) : lines;
}

/** The number of separated fields, empty ones included, if every row has the same, as in a spreadsheet's export. */
function fieldsInEveryRow(source: Source, indexes: number[], separator: string | null): number | undefined {
  if (!separator) return undefined;
  const [first, ...others] = indexes.map((index) => countOf(separator, source.at(index)) + 1);
  return others.every((count) => count === first) ? first : undefined;
}

/** Only a header can tell of columns of floor that an editor trimmed from every row. */
function widened(cols: number, rows: number, sides: readonly number[]): number {
  const other = sides[0] === rows ? sides[1] : sides[1] === rows ? sides[0] : undefined;
  return other !== undefined && other > cols && other <= Math.min(2 * cols, MAX_SIDE) ? other : cols;
}

function crop(all: Uint16Array, width: number, from: number, { rows, cols }: Size): Uint16Array {
  const ids = new Uint16Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    ids.set(all.subarray(row * width + from, row * width + Math.min(width, from + cols)), row * cols);
  }
  return ids;
}

/** A row whose length trimmed spaces cannot explain. */
function oddRow(lengths: number[], hasSpace: boolean[]) {
  const spaceIsFloor = hasSpace.includes(true);
  const sorted = lengths.toSorted((a, b) => b - a);
  const expected = sorted[(sorted.length - 1) >> 1];
  const last = lengths.length - 1;
  // Trimming shortens the rows that lead to an exit, but not the top or bottom of a walled maze.
  const isWalled = sorted[Math.max(0, last - 3)] === expected && last >= 4;
  const row = lengths.findIndex((length, at) => {
    if (!spaceIsFloor) return length !== expected;
    if (length > expected)
      return (
        (length > sorted[1] + 1 && sorted[1] === expected && last >= 4) ||
        (isWalled && sorted[2] === expected && at > 0 && at < last)
      );
    return isWalled && !hasSpace[at] && length < expected - 2 && (at === 0 || at === last);
  });
  return row < 0 ? null : { row, lengths: { found: lengths[row], expected } };
}
