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

  override offsetOf(index: number): number {
    return this.offsets[index];
  }
}

/** Every line of a text, as it is. */
export const piecesOf = (source: Source): Piece[] =>
  Array.from({ length: source.count }, (_, at) => ({ text: source.at(at), offset: source.offsetOf(at) }));

export function pieceOf(source: Source, start: number, end: number): Piece {
  const index = source.indexAt(start);
  const offset = source.offsetOf(index) + start - source.start(index);
  return { text: source.text.slice(start, end), offset };
}

export const slicePiece = ({ text, offset }: Piece, from: number, to?: number): Piece => ({
  text: text.slice(from, to),
  offset: offset + from,
});
