/** Rewrites an object for each cell as a table: of wall bits if it has four sides, or else of tiles. */
import { MAX_SIDE } from '../../maze/limits.js';
import { Lifted, type Piece } from '../text/lifted.js';
import type { Source } from '../text/source.js';
import { foldings } from './fold.js';
import type { Layout } from './layouts.js';

/** From the start of an array of objects, or from one of them to the next. */
const BEFORE_RECORD = /\[\s*\{|\}[\s,]*(?:\][\s,]*\[\s*)?\{/g;
const FIELD = /\b([a-z_]{1,20})["']?\s*:\s*(\[[^[\]{}]{0,200}\]|"[^"]{0,20}"|'[^']{0,20}'|-?\w+)/gi;
const YES = /^(?:true|1)$/i;
/** Clockwise from up, as the wall bits are. */
const SIDES = [
  /^(?:top|up|north|[ntu])$/,
  /^(?:right|east|[er])$/,
  /^(?:bottom|down|south|[sbd])$/,
  /^(?:left|west|[wl])$/,
];
/** Flags, and the symbol that each stands for when it is set and when it is not. */
const FLAGS: [RegExp, string, string?][] = [
  [/^start$/, 'S'],
  [/^(?:goal|end|finish|exit|target)$/, 'G'],
  [/^(?:wall|block(?:ed)?|obstacle|solid)$/, '#', '.'],
  [/^(?:walkable|passable|open)$/, '.', '#'],
];

interface Cell extends Piece {
  row: number;
  col: number;
  beginsRow: boolean;
}

export function layoutsOfRecords(source: Source): Layout[] {
  const cells: Cell[] = [];
  let before: RegExpExecArray | undefined;
  const add = (end: number) => {
    const cell = before && cellIn(source.text.slice(before.index, Math.min(end, before.index + 2000)));
    if (before && cell)
      cells.push({
        ...cell,
        offset:
          source.offsetOf(source.indexAt(before.index)) +
          before.index -
          source.start(source.indexAt(before.index)),
        beginsRow: before[0].includes('['),
      });
  };
  for (const match of source.text.matchAll(BEFORE_RECORD)) {
    add(match.index);
    before = match;
  }
  add(source.text.length);
  if (cells.length < 4) return [];

  // Without coordinates, the order stays as it is.
  cells.sort((a, b) => a.row - b.row || a.col - b.col);
  const rowsOf = (cols: number) =>
    Array.from({ length: cells.length / cols }, (_, row) => {
      const own = cells.slice(row * cols, (row + 1) * cols);
      return { text: own.map(({ text }) => text).join('\t'), offset: own[row && cols - 1].offset };
    });
  const isPlaced = cells.every(({ row, col }) => row + col >= 0);
  const cols = cells.findIndex(
    ({ row, beginsRow }, at) => at > 0 && (isPlaced ? row !== cells[0].row : beginsRow),
  );
  if (cols < 0) return foldings(source, cells.length, rowsOf);
  const isWhole = cells.every(
    ({ row, col }, at) =>
      !isPlaced || (col === cells[0].col + (at % cols) && row === cells[0].row + Math.floor(at / cols)),
  );
  return isWhole && cells.length % cols === 0 && cols <= MAX_SIDE
    ? [{ source: new Lifted(source, rowsOf(cols)), isAllRows: true }]
    : [];
}

function cellIn(record: string): Pick<Cell, 'text' | 'row' | 'col'> | undefined {
  const fields = Array.from(record.matchAll(FIELD), ([, key, value]) => [
    key.toLowerCase().replace(/^(?:is|has)|_|(?<=\w{3})_?wall$|^wall(?=\w{2})/g, ''),
    value,
  ]);
  const valueOf = (key: RegExp) => fields.find(([name]) => key.test(name))?.[1];
  const listed = valueOf(/^walls$/)?.match(/\w+/g);
  const sides = listed?.length === 4 ? listed : SIDES.map(valueOf);
  const symbols = FLAGS.map(([key, set, unset]) =>
    YES.test(valueOf(key) ?? '') ? set : valueOf(key) && unset,
  );
  const text = sides.includes(undefined)
    ? (symbols.find(Boolean) ?? valueOf(/^(?:type|kind|state|value|val|symbol|char|tile|walls)$/))
    : String(sides.reduce((bits, side, way) => bits | (Number(YES.test(side ?? '')) << way), 0));
  return text
    ? { text, row: Number(valueOf(/^(?:row|y)$/)), col: Number(valueOf(/^(?:col|column|x)$/)) }
    : undefined;
}
