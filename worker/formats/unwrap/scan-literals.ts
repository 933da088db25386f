/** Finds the lists and strings in C, Java, Python, NumPy or JSON, however their lines are broken. */
import { MAX_SIDE } from '../../maze/limits.js';

/** Line art has two lines a row. A longer series, such as a wall list in brackets, is better read line by line. */
const MOST_ROWS = 2 * MAX_SIDE + 1;
const LONGEST_GAP = 400;
const KEPT = 3;
const COMMENTS = /\/\/.*|#.*|\/\*[^]*?\*\//g;
/** What may differ from one gap between rows to the next. */
const NOISE = /[\s,+\d]/g;
/** In Rust, PHP or a shell, a plain quote may open a string of several lines too. */
const LONG_STRING = /"""\\?|'''\\?|`+|"(?<=R")\(|"(?<=[=(\n] {0,9}")(?=[^"\r\n]*[\r\n])/y;
const SHORT_STRING = /"[^"\r\n]*"|(?<!\w)'[^'\r\n]*'/y;

/** What stands inside a pair of brackets or quotes. */
export type Span = [start: number, end: number];

/** Literals that follow one another with the same code between them. */
export interface Series {
  spans: Span[];
  size: number;
  depth: number;
  gap?: string;
}

/** Keeps the largest few of the series that it is shown. */
class SeriesFinder {
  readonly largest: Series[] = [];
  private current: Series | undefined;

  constructor(private readonly text: string) {}

  add(start: number, end: number, depth: number): void {
    const last = this.current?.depth === depth ? this.current.spans.at(-1) : undefined;
    const gap = last && this.gapAfter(last, [start, end]);
    if (!this.current || gap === undefined || (this.current.gap ??= gap) !== gap) {
      this.finish();
      const spans = last && gap !== undefined ? [last] : [];
      this.current = { spans, size: spans.length && spans[0][1] - spans[0][0], depth, gap };
    }
    if (this.current.spans.length > MOST_ROWS) this.current.spans.pop();
    this.current.spans.push([start, end]);
    this.current.size += end - start;
  }

  /** The code between two literals of one kind, without its noise, if they may be rows of one array. */
  private gapAfter([, before]: Span, [start, end]: Span): string | undefined {
    const [a, b] = [before, end].map((at) => this.text[at].replace("'", '"'));
    if (a !== b || start - before >= LONGEST_GAP) return undefined;
    const between = this.text.slice(before + 1, start - 1);
    const code = between.replace(COMMENTS, '');
    // A gap that names a variable starts another array, unless it is an element such as `maze[3] = `.
    const isNamed = /=|["'\w]:(?!:)/.test(code) && !/\d\W{0,2}[=:]|\+=|\}[\s,]*\{/.test(between);
    return isNamed ? undefined : code.replace(NOISE, '');
  }

  finish(): Series[] {
    if (this.current && this.current.spans.length <= MOST_ROWS) this.largest.push(this.current);
    this.current = undefined;
    this.largest.sort((a, b) => b.size - a.size).splice(KEPT);
    return this.largest;
  }
}

/** One pass, with a counter for the depth. `lists` are innermost brackets, and `unclosed` is where a last one begins. */
export function scanLiterals(text: string): { lists: Series[]; strings: Series[]; unclosed: number } {
  const [lists, strings] = [new SeriesFinder(text), new SeriesFinder(text)];
  const signs = /[[\]{}()"'`#]|\/\//g;
  const lineEnd = /[\r\n]|$/g;
  const unmatched = new Set<string>();
  let [depth, opened] = [0, -1];
  while (signs.test(text)) {
    const at = (LONG_STRING.lastIndex = SHORT_STRING.lastIndex = lineEnd.lastIndex = signs.lastIndex - 1);
    const char = text[at];
    if ('[{('.includes(char)) [depth, opened] = [depth + 1, at + 1];
    else if (']})'.includes(char)) {
      // A size such as `[15]`, a call such as `list("#.#")` and a cell such as `(3, 4)` are no rows.
      const several = char === ')' ? /[^\s,][\s,]+[^\s,]+[\s,]+\S/ : /\S[\s,]+\S/;
      const head = text.slice(opened, Math.min(at, opened + LONGEST_GAP));
      const isRow = char === '}' ? !/\w\W?:/.test(head) : several.test(head);
      if (opened >= 0 && isRow) lists.add(opened, at, depth);
      [depth, opened] = [Math.max(0, depth - 1), -1];
    } else if (char === '/' || char === '#') {
      if (char === '/' || opened < 0) signs.lastIndex = lineEnd.exec(text)?.index ?? text.length;
    } else {
      const opener = LONG_STRING.exec(text)?.[0];
      if (opener) {
        const closer = opener === '"(' ? ')"' : opener.slice(0, 3);
        const start = (signs.lastIndex = at + opener.length);
        const end = opener.startsWith('``') || unmatched.has(closer) ? -1 : text.indexOf(closer, start);
        if (end < 0) unmatched.add(closer);
        else {
          strings.add(start, end, -start);
          signs.lastIndex = end + closer.length;
        }
      } else if (SHORT_STRING.test(text)) {
        signs.lastIndex = SHORT_STRING.lastIndex;
        if (signs.lastIndex - at > 3) strings.add(at + 1, signs.lastIndex - 1, depth);
      }
    }
  }
  return { lists: lists.finish(), strings: strings.finish(), unclosed: opened };
}
