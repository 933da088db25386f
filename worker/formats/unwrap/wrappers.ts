/** What a listing puts around each row: comment signs, the bars of a table, a frame, row numbers. */
import { countOf, countsUp, isIndexRow, isProse } from '../grid/line-kinds.js';
import { Lifted, piecesOf, slicePiece } from '../text/lifted.js';
import { formatNote } from '../wording.js';
import type { Layout } from './layouts.js';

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
      if (
        goesOn ||
        rows.length < 3 ||
        top.trim().length < 3 ||
        !WALL.test(top + sign) ||
        (top.includes(sign) && !/\S\S/.test(top))
      )
        return false;
      return /^ +(\S)\1\1/.test(top) || (/\S/.test(top) && !rows.join().includes(sign)) || 'maybe';
    },
  },
  {
    line: /^(\s*(?:\||\+(?=[-=]+\+)))(.*)[|+] {0,9}$/,
    fit: (_, rows) =>
      new Set(rows.map((row) => (TABLE_RULE.test(row) ? countOf(/[|+]/g, row) : countOf(/\|/g, row))))
        .size === 1 &&
      rows.every((row) => (TABLE_RULE.test(row) ? !/\+ +\+/.test(row) : row.includes('|'))) &&
      rows.some((row) => WALL.test(row)),
    mend: (row) => (TABLE_RULE.test(row) ? null : row.replaceAll('|', '\t')),
  },
  {
    line: /^(\s*[|│║])([^|─-╿]+)[|│║]\s*$/,
    fit: (_, rows, above, below) =>
      RAIL.test(above) && RAIL.test(below) && rows.some((row) => WALL.test(row)),
  },
  labels(/^( {0,12}(?:row|line)? {0,3}\d{1,4} {0,2}\|)( .*)/i),
  labels(/^( {0,12}(?:row|line)? {0,3}\[?\d{1,4}(?:\]? ?:|[.)\]](?= )))(.*)/i),
  labels(/^( {0,12}"?(?:(?:[a-z]{1,4} ?)?\d{1,4}(?:\.0)?|[a-z])"?(?: *[,;\t]|(?= )))(.*)/i),
];

/** The layout as it is and, if the wrapper is found in it, without that. */
export function withoutWrapper(layout: Layout, wrapper: Wrapper): Layout[] {
  const { source, against, notes = [] } = layout;
  const pieces = piecesOf(source).map((piece) => [piece]);
  const matches = pieces.map(([{ text }]) =>
    wrapper.isLabel && isIndexRow(text) ? null : wrapper.line.exec(text),
  );
  const fits = new Set<true | 'maybe'>();
  let mayBeLabels = false;
  for (let first = 0, end = 0; first < source.count; first = end = Math.max(end, first + 1)) {
    const [signs, rows]: string[][] = [[], []];
    for (let match; (match = matches.at(end)); end++) {
      // A size header looks like a label too.
      if (wrapper.isLabel && end === first && parseInt(match[1]) > 1) break;
      if (wrapper.isOneSign && end > first && match[1] !== signs[0]) break;
      signs.push(match[1]);
      rows.push(match[2]);
    }
    const fit = rows.length > 1 && wrapper.fit(signs, rows, source.at(first - 1), source.at(end));
    if (!fit) continue;
    fits.add(fit);
    mayBeLabels ||= wrapper.isLabel === true && 2 * rows.length > source.count;
    // Labels that are padded on the right, as in `9  #` above `10 #`, all end where the widest does.
    const widest = Math.max(...signs.map(({ length }) => length));
    const arePadded = rows.every((row, at) => /^ *$/.test(row.slice(0, widest - signs[at].length + 1)));
    const gap = Number(/[^\s|│║]/.test(signs[0]) && rows.every((row) => /^ |^$/.test(row)));
    rows.forEach((row, at) => {
      const from = (arePadded ? widest : signs[at].length) + gap;
      const piece = slicePiece(pieces[first + at][0], from, signs[at].length + row.length);
      const text = wrapper.mend ? wrapper.mend(piece.text) : piece.text;
      pieces[first + at] = text === null ? [] : [{ ...piece, text }];
    });
  }
  if (fits.size === 0) return [layout];
  const isSure = fits.has(true);
  return [
    {
      ...layout,
      against: { ...against, patternIgnored: Number(against?.patternIgnored ?? 0) + 2 * Number(isSure) },
      notes: mayBeLabels ? [formatNote('other-reading', { format: 'tiles' })] : notes,
    },
    {
      source: new Lifted(source, pieces.flat()),
      against: { ...against, lessCommon: Number(against?.lessCommon ?? 0) + Number(!isSure) },
      notes: wrapper.isLabel ? [formatNote('index-skipped', {})] : notes,
    },
  ];
}
