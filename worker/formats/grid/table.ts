/** Makes a rectangle of symbols from each way to choose the lines and to cut them. */
import type { MazeError, Note, Place } from '../../maze/errors.js';
import type { Size } from '../../maze/grid.js';
import { MAX_SIDE } from '../../maze/limits.js';
import { leadOn, type Lead } from '../evidence.js';
import { checkSide, MAX_ROW_LENGTH } from '../size.js';
import { fitsHeader, headerAbove } from '../text/margins.js';
import { range, type LineRun } from '../text/runs.js';
import type { Source } from '../text/source.js';
import type { Layout } from '../unwrap/layouts.js';
import { formatError, formatNote } from '../wording.js';
import { blocksIn, type Block } from './blocks.js';
import { cutsOf, type Cut } from './cuts.js';
import { isFloorRow, isIndexRow, separatorOf } from './line-kinds.js';
import { BLANK_ID, Symbols } from './symbols.js';

/** An indent, or the empty columns of a spreadsheet. */
const SPARE_COLUMNS = 100;

export interface Table extends Size {
  /** A symbol's id for each square, row by row. */
  ids: Uint16Array;
  symbols: Symbols;
  /** How often each symbol occurs, by id. */
  counts: Uint32Array;
  source: Source;
  run: LineRun;
  notes: Note[];
  /** It is thrown only once the symbols have shown that this is a maze. */
  fault?: MazeError;
  placeOf(square: number): Place;
}

export function tablesIn(layout: Layout, next: (table: Table) => Lead[]): Lead[] {
  const { source, isAllRows } = layout;
  const all = () => [
    { indexes: range(0, source.count - 1), separator: separatorOf(source.at(source.count >> 1)), notes: [] },
  ];
  return (isAllRows ? all() : blocksIn(source)).map((block: Block) => {
    const { indexes, separator, against } = block;
    const follow = (): Lead[] => {
      checkSide(indexes.length, () => source.place(indexes[MAX_SIDE]));
      const endless = indexes.find((index) => source.at(index).length > MAX_ROW_LENGTH);
      if (endless !== undefined)
        throw formatError('too-big', { max: MAX_SIDE }, source.place(endless, MAX_ROW_LENGTH));
      return cutsOf(
        indexes.map((index) => source.at(index).trimEnd()),
        separator,
      ).map((cut) => ({
        against: cut.against,
        follow() {
          const table = tableOf(layout, block, cut);
          const against = {
            headerMismatch: fitsHeader(headerAbove(source, indexes[0]), table) === false,
            unevenRows: table.notes.some(({ code }) => code === 'uneven-rows'),
            patternIgnored:
              table.cols > Math.max(...cut.rows.map((row) => cut.cutter.count(row))) &&
              cut.isGuess === true &&
              1.5,
            narrow: Math.min(table.rows, table.cols) < 3,
          };
          return [{ against, follow: () => next(table) }];
        },
      }));
    };
    return leadOn(
      source,
      headerAbove(source, indexes[0]).at(0)?.index ?? indexes[0],
      indexes[indexes.length - 1],
      follow,
      against,
    );
  });
}

function tableOf({ source, notes: before = [], isAllRows }: Layout, block: Block, cut: Cut): Table {
  const { indexes, separator } = block;
  const { cutter } = cut;
  const [rows, run] = [indexes.length, { first: indexes[0], last: indexes[indexes.length - 1] }];
  const placeAt = (row: number, col: number) =>
    source.place(indexes[row], cutter.offsetOf(cut.rows[row], col));
  const lengths = cut.rows.map((row) => cutter.count(row));
  const width = Math.max(1, ...lengths);
  const tooWide = () => placeAt(lengths.indexOf(width), MAX_SIDE);
  checkSide(Math.max(1, width - SPARE_COLUMNS), tooWide);
  const symbols = new Symbols(source);
  const all = new Uint16Array(rows * width);
  cut.rows.forEach((row, at) => {
    cutter.cut(row, symbols, all.subarray(at * width));
  });

  // How many squares each row has with its trailing blanks, if all agree, as they do before an editor trims them.
  const untrimmed = new Set(
    indexes.map((index) =>
      separator
        ? source.at(index).split(separator).length
        : cutter.aligned
          ? cutter.count(source.at(index))
          : NaN,
    ),
  );
  const full = untrimmed.size === 1 ? [...untrimmed][0] || undefined : undefined;
  const isBlankColumn = (col: number) => lengths.every((_, row) => all[row * width + col] === BLANK_ID);
  const margin = range(0, width - 1).findIndex((col) => !isBlankColumn(col));
  const hasBlank = lengths.map((length, row) =>
    all.subarray(row * width + margin, row * width + Math.min(full ?? length, width)).includes(BLANK_ID),
  );
  const isFloorBlank = hasBlank.includes(true);
  // Blank columns at the sides are a margin, unless quotes or a header show them to be floor.
  const sides: number[] = headerAbove(source, run.first).at(0)?.values ?? [];
  const stated =
    isAllRows && cutter.aligned && isFloorBlank
      ? full
      : sides.includes(rows)
        ? sides[0] + sides[1] - rows
        : undefined;
  const from = stated === full && stated !== undefined && stated >= width ? 0 : Math.max(0, margin);
  const isWidened =
    isFloorBlank && stated !== undefined && stated > width - from && stated <= 2 * (width - from);
  const cols = checkSide(isWidened ? stated : width - from, tooWide);
  let ids = all;
  if (cols !== width || from > 0) {
    ids = new Uint16Array(rows * cols);
    for (let row = 0; row < rows; row++)
      ids.set(all.subarray(row * width + from, (row + 1) * width), row * cols);
  }

  // A header settles the layout's doubts.
  const isStated = fitsHeader(headerAbove(source, run.first), { rows, cols });
  const doubts = cut.isGuess ? [formatNote('other-reading', { format: 'tiles' })] : [];
  const notes = [...before, ...doubts, ...block.notes].filter(
    ({ code }) => !isStated || code !== 'other-reading',
  );
  if (isIndexRow(source.at(run.first - 1)) && !before.some(({ code }) => code === 'index-skipped'))
    notes.push(formatNote('index-skipped', {}));
  if (cut.isDoubled) notes.push(formatNote('double-width', {}));
  const odd = full ? undefined : oddRow(lengths, hasBlank);
  if (odd) notes.push(formatNote('uneven-rows', { line: source.numberOf(indexes[odd.row]) }));
  else if (cutter.aligned && !full && lengths.some((length) => length < width))
    notes.push(formatNote('rows-padded', {}));
  const fault =
    odd && !cutter.aligned && !isFloorBlank
      ? formatError(
          'row-length',
          odd.lengths,
          placeAt(odd.row, Math.min(odd.lengths.found, odd.lengths.expected)),
        )
      : undefined;

  if (isFloorBlank && full && cols !== stated) {
    const isEmptyRow = (index: number) =>
      separator ? /^[\t,;]+$/.test(source.at(index)) : isFloorRow(source.at(index), source.at(run.first));
    const blanks = (first: number, step: number, count: number) =>
      range(0, count - 1).filter((at) => ids[first + at * step] === BLANK_ID).length;
    // An indent or a trailing space is common, so a side with a door or two casts no doubt on it.
    const doors = Math.min(2, separator ? rows / 4 : Math.max(1, (rows - 1) / 2));
    const mayBeFloor =
      (from > 0 && blanks(0, cols, rows) > doors) ||
      (width < full && blanks(cols - 1, cols, rows) > doors) ||
      (isEmptyRow(run.first - 1) && blanks(0, 1, cols) > Math.min(2, cols / 4)) ||
      (isEmptyRow(run.last + 1) && blanks((rows - 1) * cols, 1, cols) > Math.min(2, cols / 4));
    if (mayBeFloor) notes.push(formatNote('edge-left-out', {}));
  }

  const counts = new Uint32Array(symbols.keys.length);
  for (let square = 0; square < ids.length; square++) counts[ids[square]]++;
  const placeOf = (square: number) => placeAt(Math.floor(square / cols), from + (square % cols));
  return { rows, cols, ids, symbols, counts, source, run, notes, fault, placeOf };
}

/** A row whose length trimmed spaces cannot explain. */
function oddRow(lengths: number[], hasBlank: boolean[]) {
  const isFloorBlank = hasBlank.includes(true);
  const sorted = lengths.toSorted((a, b) => b - a);
  const last = lengths.length - 1;
  const expected = sorted[last >> 1];
  // Trimming shortens the rows that lead to an exit, but not the top or bottom of a walled maze.
  const isWalled = last >= 4 && sorted[last - 3] === expected;
  const row = lengths.findIndex((length, at) => {
    const isEdge = at === 0 || at === last;
    if (!isFloorBlank) return length !== expected;
    if (length <= expected) return isWalled && isEdge && !hasBlank[at] && length < expected - 2;
    return (
      (last >= 4 && length > expected + 1 && sorted[1] === expected) ||
      (isWalled && !isEdge && sorted[2] === expected)
    );
  });
  return row < 0 ? undefined : { row, lengths: { found: lengths[row], expected } };
}
