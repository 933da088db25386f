/** Makes a rectangle of symbols from each way to choose the lines and to cut them. */
import type { MazeError, Note, Place } from '../../maze/errors.js';
import type { Size } from '../../maze/grid.js';
import { MAX_SIDE } from '../../maze/limits.js';
import { leadOn, type Lead } from '../evidence.js';
import { fitsHeader, headerAbove } from '../text/margins.js';
import { range, type LineRun } from '../text/runs.js';
import type { Source } from '../text/source.js';
import type { TextLayout } from '../unwrap/layouts.js';
import { formatError, formatNote } from '../wording.js';
import { blocksIn, type Block } from './blocks.js';
import { cutsOf, type Cut } from './cuts.js';
import { isIndexRow, MAX_ROW_LENGTH, separatorOf } from './line-kinds.js';
import { mayGoOnInBlanks, oddRow, sheetOf, type SymbolRows } from './sheet.js';
import type { Symbols } from './symbols.js';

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

export function tablesIn(layout: TextLayout, next: (table: Table) => Lead[]): Lead[] {
  const { source } = layout;
  const separator = separatorOf(source.at(source.count >> 1));
  const all = (): Block[] => [{ indexes: range(0, source.count - 1), separator, notes: [] }];
  return (layout.isAllRows ? all() : blocksIn(source)).flatMap((block) => {
    const { indexes, against } = block;
    const follow = (): Lead[] => {
      source.checkSide(indexes.length, indexes[MAX_SIDE]);
      const rows = indexes.map((index) => source.at(index).trimEnd());
      const endless = rows.findIndex(({ length }) => length > MAX_ROW_LENGTH);
      if (endless >= 0) source.checkSide(Infinity, indexes[endless], MAX_ROW_LENGTH);
      const leadOf = (cut: Cut) => ({
        against: cut.against,
        follow: () => [tableLead(layout, block, cut, next)],
      });
      return cutsOf(rows, block.separator).map(leadOf);
    };
    const first = headerAbove(source, indexes[0]).at(0)?.index ?? indexes[0];
    return leadOn(source, { first, last: indexes[indexes.length - 1] }, follow, against);
  });
}

function tableLead(layout: TextLayout, block: Block, cut: Cut, next: (table: Table) => Lead[]): Lead {
  const [{ source }, { indexes }] = [layout, block];
  const [rows, run] = [indexes.length, { first: indexes[0], last: indexes[indexes.length - 1] }];
  const sheet = sheetOf(source, block, cut);
  const { symbols, lengths, width, full, isFloorBlank } = sheet;
  const { from, cols, isSettled } = columnsOf(layout, run, cut, sheet);
  source.checkSide(cols, indexes[lengths.indexOf(width)]);
  const ids = new Uint16Array(rows * cols);
  sheet.ids.forEach((row, at) => ids.set(row.subarray(from), at * cols));
  const placeAt = (row: number, wanted: number) => {
    let offset = cut.rows[row].length;
    cut.cutter(cut.rows[row], (col, start) => (offset = col < wanted ? offset : Math.min(offset, start)));
    return source.place(indexes[row], offset);
  };

  // A header settles the layout's doubts.
  const isStated = fitsHeader(source, run.first, { rows, cols });
  const doubts = [...(layout.notes ?? []), ...block.notes];
  if (cut.isGuess) doubts.push(formatNote('other-reading', { format: 'tiles' }));
  const notes = doubts.filter(({ code }) => !isStated || code !== 'other-reading');
  if (isIndexRow(source.at(run.first - 1)) && !notes.some(({ code }) => code === 'index-skipped'))
    notes.push(formatNote('index-skipped', {}));
  if (cut.isDoubled) notes.push(formatNote('double-width', {}));
  const odd = oddRow(sheet);
  if (odd) notes.push(formatNote('uneven-rows', { line: source.numberOf(indexes[odd.row]) }));
  else if (!cut.isRagged && !full && Math.min(...lengths) < width) notes.push(formatNote('rows-padded', {}));
  if (isFloorBlank && full && !isSettled && mayGoOnInBlanks(source, block, sheet))
    notes.push(formatNote('edge-left-out', {}));

  const placeOf = (square: number) => placeAt(Math.floor(square / cols), from + (square % cols));
  const counts = symbols.countsIn(ids);
  const table: Table = { rows, cols, ids, symbols, counts, source, run, notes, placeOf };
  if (odd && cut.isRagged && !isFloorBlank) {
    const { row, found, expected } = odd;
    table.fault = formatError('row-length', { found, expected }, placeAt(row, Math.min(found, expected)));
  }
  const against = {
    headerMismatch: isStated === false,
    unevenRows: odd !== undefined,
    patternIgnored: cut.isGuess && cols > width && 1.5,
    narrow: Math.min(rows, cols) < 3,
  };
  return { against, follow: () => next(table) };
}

/** Blank columns at the sides are a margin, unless quotes or a header show them to be floor. */
function columnsOf({ source, isAllRows }: TextLayout, run: LineRun, cut: Cut, sheet: SymbolRows) {
  const { ids, width, full, margin, isFloorBlank } = sheet;
  const sides = headerAbove(source, run.first).at(0)?.values ?? [];
  const announced = sides.includes(ids.length) ? sides[0] + sides[1] - ids.length : 0;
  const stated = isAllRows && !cut.isRagged && isFloorBlank ? full : announced;
  const from = stated === full && stated >= width ? 0 : margin;
  const isWidened = isFloorBlank && stated > width - from && stated <= 2 * (width - from);
  return { from, cols: isWidened ? stated : width - from, isSettled: isWidened || stated === width - from };
}
