/** What a listing puts around each row: comment signs, the bars of a table, a frame, row numbers. */
import { countOf, countsUp, isIndexRow, isProse } from '../grid/line-kinds.js';
import { Lifted, piecesOf } from '../text/lifted.js';
import type { Source } from '../text/source.js';
import { formatNote } from '../wording.js';
import type { TextLayout } from './layouts.js';

interface Wrapper {
  /** Matches a wrapped line: the part to take off, and then the row. */
  line: RegExp;
  /** Whether such lines, one after another, are wrapped rows: `maybe` if they can be bare ones too. */
  fit(signs: string[], rows: string[], above: string, below: string): boolean | 'maybe';
  /** Rewrites a row at the same length, or drops it. */
  mend?: (row: string) => string | null;
  isLabel?: true;
  isOneSign?: true;
}

const WALL = /[#█■▒▓1x⬛]/i;
const RAIL = /^\s*[+┌╔└╚][-─═]+[+┐╗┘╝]\s*$/;
const TABLE_RULE = /^ ?:?[-=]{2}[-=+|: ]*$/;

const hasWall = (rows: string[]) => rows.some((row) => WALL.test(row));

/** Labels that count up from 0, 1 or A. */
const labels = (line: RegExp): Wrapper => ({
  line,
  isLabel: true,
  fit(signs, rows, above) {
    if (!countsUp(signs.map((sign) => sign.replace(/[\s"|:,;)[\]]|\.$/g, ''))) || rows.every(isProse))
      return false;
    const isBare = signs.every((sign) => /^[\s"]*\w+[",;\t]*$/.test(sign));
    return !isBare || isIndexRow(above) || (signs.length > 2 && 'maybe');
  },
});

export const WRAPPERS: Wrapper[] = [
  { line: /^(\s*(?:\/\/+|>(?= )|--(?= )))(.*)/, fit: () => true },
  {
    // These signs are walls too, so the rows must not go on beyond them, or be spaced as they are.
    line: /^(\s*[#%*])((?: .*)?)$/,
    isOneSign: true,
    fit(signs, rows, above, below) {
      const [sign, top = ''] = [signs[0].trim(), rows.find((row) => row.trim() !== '' && !isProse(row))];
      const goesOn = [above, below].some((line) => line.includes(sign) && !/\/\*|\*\//.test(line));
      if (above.includes('/*')) return true;
      const isSpacedAlike = top.includes(sign) && !/\S\S/.test(top);
      if (goesOn || isSpacedAlike || rows.length < 3 || top.trim().length < 3 || !WALL.test(top + sign))
        return false;
      return /^ +(\S)\1\1/.test(top) || (/\S/.test(top) && !rows.join().includes(sign)) || 'maybe';
    },
  },
  {
    line: /^(\s*(?:\||\+(?=[-=]+\+)))(.*)[|+] {0,9}$/,
    fit(_, rows) {
      const bars = new Set(rows.map((row) => countOf(TABLE_RULE.test(row) ? /[|+]/g : /\|/g, row)));
      const isOfTable = (row: string) => (TABLE_RULE.test(row) ? !/\+ +\+/.test(row) : row.includes('|'));
      return bars.size === 1 && rows.every(isOfTable) && hasWall(rows);
    },
    mend: (row) => (TABLE_RULE.test(row) ? null : row.replaceAll('|', '\t')),
  },
  {
    line: /^(\s*[|│║])([^|─-╿]+)[|│║]\s*$/,
    fit: (_, rows, above, below) => RAIL.test(above) && RAIL.test(below) && hasWall(rows),
  },
  labels(/^( {0,12}(?:row|line)? {0,3}\d{1,4} {0,2}\|)( .*)/i),
  labels(/^( {0,12}(?:row|line)? {0,3}\[?\d{1,4}(?:\]? ?:|[.)\]](?= )))(.*)/i),
  labels(/^( {0,12}"?(?:(?:[a-z]{1,4} ?)?\d{1,4}(?:\.0)?|[a-z])"?(?: *[,;\t]|(?= )))(.*)/i),
];

/** The layout as it is and, if the wrapper is found in it, without that. */
export function withoutWrapper(layout: TextLayout, wrapper: Wrapper): TextLayout[] {
  const { source, against = {}, notes } = layout;
  const runs = wrappedRuns(source, wrapper);
  if (runs.length === 0) return [layout];
  const pieces = piecesOf(source).map((piece) => [piece]);
  for (const { first, signs, rows } of runs) {
    // Labels that are padded on the right, as in `9  #` above `10 #`, all end where the widest does.
    const widest = Math.max(...signs.map(({ length }) => length));
    const arePadded = rows.every((row, at) => /^ *$/.test(row.slice(0, widest - signs[at].length + 1)));
    const gap = Number(/[^\s|│║]/.test(signs[0]) && rows.every((row) => /^ |^$/.test(row)));
    rows.forEach((row, at) => {
      const from = (arePadded ? widest : signs[at].length) + gap;
      const bare = (signs[at] + row).slice(from);
      const text = wrapper.mend ? wrapper.mend(bare) : bare;
      pieces[first + at] = text === null ? [] : [{ text, offset: source.offsetOf(first + at) + from }];
    });
  }

  const isSure = runs.some(({ fit }) => fit === true);
  const mayBeLabels = wrapper.isLabel && runs.some(({ rows }) => 2 * rows.length > source.count);
  const kept = {
    ...layout,
    against: { ...against, patternIgnored: Number(against.patternIgnored ?? 0) + 2 * Number(isSure) },
    notes: mayBeLabels ? [formatNote('other-reading', { format: 'tiles' })] : notes,
  };
  const unwrapped = {
    source: new Lifted(source, pieces.flat()),
    against: { ...against, lessCommon: Number(against.lessCommon ?? 0) + Number(!isSure) },
    notes: wrapper.isLabel ? [formatNote('index-skipped', {})] : notes,
  };
  return [kept, unwrapped];
}

function wrappedRuns(source: Source, wrapper: Wrapper) {
  const runs = [];
  for (let first = 0, end = 0; first < source.count; first = end = Math.max(end, first + 1)) {
    const [signs, rows]: string[][] = [[], []];
    for (let match; (match = wrapper.line.exec(source.at(end))); end++) {
      // A size header and a row of column labels begin as a labelled row does.
      if (wrapper.isLabel && ((end === first && parseInt(match[1]) > 1) || isIndexRow(source.at(end)))) break;
      if (wrapper.isOneSign && end > first && match[1] !== signs[0]) break;
      signs.push(match[1]);
      rows.push(match[2]);
    }
    const fit = rows.length > 1 && wrapper.fit(signs, rows, source.at(first - 1), source.at(end));
    if (fit) runs.push({ first, signs, rows, fit });
  }
  return runs;
}
