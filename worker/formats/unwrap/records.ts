/** Rewrites an object for each cell as a table: of wall bits if it has four sides, or else of tiles. */
import { Lifted, pieceOf, type Piece } from '../text/lifted.js';
import { range } from '../text/runs.js';
import type { Source } from '../text/source.js';
import { foldings } from './fold.js';
import type { TextLayout } from './layouts.js';

/** From the start of an array of objects, or from one of them to the next. */
const BEFORE_RECORD = /\[\s*\{|\}[\s,]*(?:\][\s,]*\[\s*)?\{/g;
const LONGEST_RECORD = 2000;
const FIELD = /\b([a-z_]{1,20})["']?\s*:\s*(\[[^[\]{}]{0,200}\]|"[^"]{0,20}"|'[^']{0,20}'|-?\w+)/gi;
/** What `isWall`, `top_wall` and `wallTop` add to a name. */
const AFFIXES = /^(?:is|has)|_|(?<=\w{3})_?wall$|^wall(?=\w{2})/g;
/** Clockwise from up, as the wall bits are. */
const SIDES = ['top up north n t u', 'right east e r', 'bottom down south s b d', 'left west w l'];
/** Flags, and the symbol that each stands for when it is set and when it is not. */
const FLAGS: [names: string, set: string, unset?: string][] = [
  ['start', 'S'],
  ['goal end finish exit target', 'G'],
  ['wall block blocked obstacle solid', '#', '.'],
  ['walkable passable open', '.', '#'],
];

/** `row` and `col` are NaN if the object does not give them. */
type Cell = Piece & { row: number; col: number; beginsRow: boolean };

export function layoutsOfRecords(source: Source): TextLayout[] {
  const starts = Array.from(source.text.matchAll(BEFORE_RECORD), ({ index }) => index);
  const cells = starts
    .flatMap((start, at) =>
      cellIn(pieceOf(source, start, Math.min(starts[at + 1] ?? Infinity, start + LONGEST_RECORD))),
    )
    .sort((a, b) => a.row - b.row || a.col - b.col);
  if (cells.length < 4) return [];

  const rowsOf = (cols: number) =>
    range(0, cells.length / cols - 1).map((row) => {
      const own = cells.slice(row * cols, (row + 1) * cols);
      return { text: own.map(({ text }) => text).join('\t'), offset: own[row && cols - 1].offset };
    });
  const [{ row: top, col: left }] = cells;
  const isPlaced = cells.every(({ row, col }) => row + col >= 0);
  const cols = cells.findIndex(({ row, beginsRow }, at) => at > 0 && (isPlaced ? row !== top : beginsRow));
  if (cols < 0) return foldings(source, cells.length, rowsOf);
  const isInPlace = ({ row, col }: Cell, at: number) =>
    row === top + Math.floor(at / cols) && col === left + (at % cols);
  if (cells.length % cols !== 0 || (isPlaced && !cells.every(isInPlace))) return [];
  return [{ source: new Lifted(source, rowsOf(cols)), isAllRows: true }];
}

function cellIn({ text: record, offset }: Piece): Cell[] {
  const fields = Array.from(record.matchAll(FIELD));
  const keys = fields.map(([, key]) => key.toLowerCase().replace(AFFIXES, ''));
  const valueOf = (names: string) => fields.find((_, at) => ` ${names} `.includes(` ${keys[at]} `))?.[2];
  const isSet = (value = '') => /^(?:true|1)$/i.test(value);
  const listed = valueOf('walls')?.match(/\w+/g);
  const sides = listed?.length === 4 ? listed : SIDES.map(valueOf);
  const flags = FLAGS.map(([names, set, unset]) => valueOf(names) && (isSet(valueOf(names)) ? set : unset));
  const text = sides.includes(undefined)
    ? (flags.find(Boolean) ?? valueOf('type kind state value val symbol char tile walls'))
    : String(sides.reduce((bits, side, way) => bits | (Number(isSet(side)) << way), 0));
  const [row, col] = [Number(valueOf('row y')), Number(valueOf('col column x'))];
  return text ? [{ text, offset, row, col, beginsRow: /^[^{]*\[/.test(record) }] : [];
}
