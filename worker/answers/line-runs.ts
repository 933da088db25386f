/** Cuts one line of output into runs of numbers, each with the words before it, or reads it as moves. */
import { parseMoves } from '../formats/moves.js';
import { parseDiagonalMoves, type SpeltMoves } from './diagonal-moves.js';

const AXIS = `(?:["']?([a-z]{1,6})["']? ?[=:] ?)?`;
/** A third value is the direction or the distance that some programs keep with a cell. */
const BRACKETED = new RegExp(
  `[([{<] {0,9}${AXIS}(-?\\d{1,9})(?: {0,9}[,;] {0,9}| {1,9}|\\]\\[)${AXIS}(-?\\d{1,9})(?: ?, {0,9}${AXIS}'?(-?[\\w→←↑↓\u4e00-\u9fff]{1,5})'?)? {0,9}[)\\]}>]`,
  'gi',
);
const BARE =
  /(?:\b(row|col|column|[xyrcij]) ?[=:]? ?|(?<![\w.]))(-(?=\d)(?<![\d<-]-))?(\d{1,9})(?!\w|\.\d| ?[x×%])/gi;
const STEP_NUMBER = /^(\D{0,20})\d{1,9} ?(?:[:)]|\. )/;
const FILLERS = /\b(?:mov(?:es?|ed|ing)|go(?:ing)?|went|steps?|then|to the)\b|[向往走]/gi;
const MOST_REPEATS = 4096;

export interface NumberRun {
  words: string;
  numbers: number[];
  /** For each bracketed cell, or NaN. */
  thirds: number[];
  isBracketed: boolean;
  /** Nothing groups its numbers in pairs. */
  isEven: boolean;
  axis?: string;
}

export function runsIn(printed: string): NumberRun[] {
  const line = printed
    .replace(/np\.u?int\d+\((-?\d+)\)/g, '$1')
    .replace(/\br(\d{1,9})c(\d{1,9})\b/gi, '(r=$1,c=$2)');
  const isBracketed = line.search(BRACKETED) >= 0;
  const text = isBracketed ? line : line.replace(STEP_NUMBER, '$1:');
  // One arrow back names a parent, and more of them a path.
  const hasParent = line.indexOf('<-') === line.lastIndexOf('<-');
  const runs: NumberRun[] = [];
  let [end, firstGap] = [0, ''];
  for (const match of text.matchAll(isBracketed ? BRACKETED : BARE)) {
    const gap = text.slice(end, match.index);
    end = match.index + match[0].length;
    // In `Path from (0,4) to (4,0): (0,4) …` the colon ends the heading.
    if (
      runs.length === 0 ||
      /\p{L}/u.test(gap) ||
      (hasParent && gap.includes('<-')) ||
      (isBracketed && gap.includes(':'))
    )
      runs.push({
        words: gap,
        numbers: [],
        thirds: [],
        isBracketed,
        isEven: !isBracketed,
        axis: match.at(1)?.toLowerCase(),
      });
    const run = runs[runs.length - 1];
    if (run.numbers.length === 1) firstGap = gap.trim();
    else if (run.numbers.length > 1 && gap.trim() !== firstGap) run.isEven = false;
    if (isBracketed) run.thirds.push(Number(match.at(6)));
    if (isBracketed) run.numbers.push(Number(match[2]), Number(match[4]));
    else run.numbers.push(Number((match.at(2) ?? '') + match[3]));
  }
  // Beside cells, a number on its own counts something.
  return runs.length > 1 ? runs.filter(({ numbers }) => numbers.length > 1) : runs;
}

/** The moves after a line's label or number. A move may have a count, as in `R3` or `right x3`. */
export function movesIn(line: string, hasDiagonals: boolean): SpeltMoves | null {
  const text = line
    .replace(/^[^:=]{0,60}[:=]|^\s*\d+[.)]/, '')
    .replace(FILLERS, ' ')
    .replace(/[[({"']/g, ' ');
  if (/^\W*\d|\d\W+\d/.test(text)) return null;
  const counted = text.replace(/([a-z]{1,5}?) ?[x×*]?(\d{1,4})/gi, (_, move: string, count: string) =>
    `${move} `.repeat(Math.min(Number(count), text.length > 1e4 ? 0 : MOST_REPEATS)),
  );
  if (hasDiagonals) return parseDiagonalMoves(counted);
  const ways = parseMoves(counted);
  return ways && { ways };
}
