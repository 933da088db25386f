import type { Place } from '../../maze/errors.js';
import { Source } from './source.js';

/** One line of a lifted text, and where in the whole text it begins. */
export interface Piece {
  text: string;
  offset: number;
}

/** Lines lifted out of a text. They still report that text's places. */
export class Lifted extends Source {
  private readonly offsets: number[];

  constructor({ whole }: Source, pieces: Piece[]) {
    super(pieces.map(({ text }) => text).join('\n'));
    this.whole = whole;
    this.offsets = pieces.map(({ offset }) => offset);
  }

  override restore(piece: string): string {
    return this.whole.restore(piece);
  }

  override offsetOf(index: number): number {
    return this.offsets[index];
  }

  override numberOf(index: number): number {
    return this.whole.indexAt(this.offsets[index]) + 1;
  }

  override place(index: number, offset = 0): Place {
    const at = this.offsets[index] + offset;
    const line = this.whole.indexAt(at);
    return this.whole.place(line, at - this.whole.start(line));
  }
}

/** Every line of a text, as it is. */
export const piecesOf = (source: Source): Piece[] =>
  Array.from({ length: source.count }, (_, index) => ({
    text: source.at(index),
    offset: source.offsetOf(index),
  }));

export const slicePiece = ({ text, offset }: Piece, from: number, to?: number): Piece => ({
  text: text.slice(from, to),
  offset: offset + from,
});
