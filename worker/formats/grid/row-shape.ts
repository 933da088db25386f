import { MAX_ROW_LENGTH } from '../size.js';
import type { Lines } from '../text/lines.js';
import { fewNumbersIn, pairIn } from '../text/margins.js';
import type { Stretch } from '../text/stretches.js';
import { VISIBLE_FLOOR_KEYS } from '../tiles/vocabulary.js';
import {
  cellsIn,
  isIndexRow,
  isMoves,
  isProse,
  isRule,
  isSpacedNumbers,
  sampleOf,
  separatorOf,
} from './line-kinds.js';

/** What a row may hold although no row before it did. */
const MARKERS = 'SAGEBFPsagebfp*+. ';

/** What the rows found so far have in common. */
export class RowShape {
  readonly separator: string | null;
  private readonly lines: Lines;
  private readonly seed: number;
  private readonly width: number;
  readonly rawWidth: number;
  private readonly sampleLength: number;
  readonly cells: number;
  private readonly isNumbers: boolean;
  private readonly isPair: boolean;
  private readonly hasEmptyCells: boolean;
  private readonly lastLine: number;
  private readonly alphabet = new Set<string>();

  constructor(lines: Lines, seed: number, { step }: Stretch) {
    const line = lines.at(seed);
    this.lines = lines;
    this.seed = seed;
    this.separator = separatorOf(line);
    this.width = line.trimEnd().length;
    this.sampleLength = sampleOf(line).length;
    this.rawWidth = line.length;
    this.cells = cellsIn(line);
    this.isNumbers = isSpacedNumbers(line);
    this.isPair = pairIn(line) !== null || /^\w[ ,;\t]\w$/.test(line.trim());
    const near = (rows: number) => sampleOf(lines.at(seed + rows * step));
    this.hasEmptyCells =
      [0, 1].some((rows) => /[,;\t]{2}[^,;\t]/.test(near(rows))) ||
      [-3, -2, -1, 2, 3].some((rows) => /(?:^|[,;\t])[^,;\t][,;\t]{2,}[^,;\t]/.test(near(rows)));
    this.lastLine = lines.skipBlank(lines.count - 1, -1);
    this.learn(line);
  }

  /** Whether a line that touches the rows found so far is one more. If so, its symbols are learnt. */
  admits(index: number): boolean {
    const line = this.lines.at(index);
    const belongs = line.trim() === '' ? this.isRowOfFloor(line) : this.isRow(line, index);
    if (belongs) this.learn(line);
    return belongs;
  }

  /** Whether a line elsewhere holds about a row's length of the grid's symbols, or begins a smaller grid of them. */
  resembles(line: string, next: string): boolean {
    const sample = sampleOf(line);
    if (pairIn(line) || isIndexRow(line) || isMoves(line) || !/[^,;\s]/.test(sample)) return false;
    const isInGrid = sample.length >= 4 && sample.length === sampleOf(next).length;
    const enough = Math.max(3, Math.min(0.9 * this.sampleLength, isInGrid ? sample.length : Infinity));
    let stretch = 0;
    for (const char of sample) {
      stretch = this.alphabet.has(char) ? stretch + (stretch > 0 || char !== ' ' ? 1 : 0) : 0;
      if (stretch >= enough) return true;
    }
    return false;
  }

  /** Whether a line holds nothing but the grid's symbols and markers. */
  knows(line: string): boolean {
    const isKnown = (char: string) => this.alphabet.has(char) || MARKERS.includes(char);
    return line !== '' && !pairIn(line) && Array.from(sampleOf(line)).every(isKnown);
  }

  /** Whether a line could be a row of a grid whose floor is spaces. */
  couldBeSparseRow(line: string): boolean {
    const spaceIsFloor = !this.separator && !VISIBLE_FLOOR_KEYS.some((key) => this.alphabet.has(key));
    return spaceIsFloor && this.knows(line);
  }

  private learn(line: string): void {
    for (const char of sampleOf(line)) this.alphabet.add(char);
  }

  private isRowOfFloor(line: string): boolean {
    if (this.separator) return this.hasEmptyCells && line.includes(this.separator);
    return line.length === this.rawWidth;
  }

  private isRow(line: string, index: number): boolean {
    const signs = Array.from(sampleOf(line).replace(/[\s,;]/g, ''));
    const strangers = signs.filter((char) => !this.alphabet.has(char));
    const sameWidth = line.trimEnd().length === this.width || line.length === this.rawWidth;
    const above = index < this.seed;
    if (signs.length === 0) return this.hasEmptyCells;
    if (above && isIndexRow(line)) return false;
    if (isProse(line)) return (sameWidth || this.hasAllCells(line)) && strangers.length * 2 <= signs.length;
    // A last row that was cut short must not pass for trailing text.
    if (index === this.lastLine && strangers.length === 0) return true;

    // Among empty cells, two digits may as well be two squares.
    const pair = pairIn(line, !this.hasEmptyCells || /^[^,;\t]*[,;\t]?[^,;\t]*[4-9]/.test(sampleOf(line)));
    if (pair && this.isPair) return !above || !this.isSizeOfPairs(pair, index);
    // Two of the grid's own symbols, with a full row beyond them, are a short row and not a header.
    const beyond = this.lines.at(index + (above ? -1 : 1)).trimEnd();
    const isRowBeyond = beyond.length === this.width && !isProse(beyond);
    if (pair) return strangers.length === 0 && (isRowBeyond || (sameWidth && !this.separator));
    const few = fewNumbersIn(line);
    if (few && few.length > 2 && separatorOf(line) === null && this.areOtherNumbers(few, above, sameWidth))
      return false;
    if (this.isNumbers && isSpacedNumbers(line) && (!few || few.length === this.cells)) return true;
    if (this.separator) {
      const isOneCell = !/[^,;\s][,;\t]+\s*[^,;\s]/.test(sampleOf(line));
      return line.includes(this.separator) && !(isOneCell && strangers.length > 1);
    }
    if (isRule(line)) return strangers.length === 0;
    if (sameWidth) return true;
    if (above && /^\d{1,4}$/.test(line.trim())) return false;
    const foreign = strangers.filter((char) => !MARKERS.includes(char));
    return foreign.length === 0 || (foreign.length * 4 <= signs.length && !/^\s*(?:#+ \w|\/\/)/.test(line));
  }

  /** Whether three or four numbers are a judge's header or coordinates, and not a row. */
  private areOtherNumbers(numbers: number[], above: boolean, sameWidth: boolean): boolean {
    const digits = [...this.alphabet].filter((char) => /\d/.test(char));
    const sides = numbers.slice(0, 2);
    const couldBeSize = above && Math.min(...sides) > 1;
    if (numbers.length === this.cells && !this.separator && (this.isNumbers || sameWidth)) {
      // As many numbers as a row has are one, unless they give the width of a grid of single, small digits.
      const areTiles = this.sampleLength < 2 * this.cells && digits.every((digit) => digit <= '3');
      return couldBeSize && sides.includes(this.cells) && areTiles;
    }
    if (this.separator) return true;
    return (couldBeSize && !sameWidth) || Array.from(numbers.join('')).some((char) => !digits.includes(char));
  }

  private hasAllCells(line: string): boolean {
    if (!this.separator || Math.max(line.length, this.rawWidth) > MAX_ROW_LENGTH) return false;
    return line.split(this.separator).length === this.lines.at(this.seed).split(this.separator).length;
  }

  /** In a grid two wide, the header is the one pair that names a 2 and has no pair above it. */
  private isSizeOfPairs(pair: number[], index: number): boolean {
    return pair.includes(2) && Math.min(...pair) >= 2 && !pairIn(this.lines.at(index - 1));
  }
}
