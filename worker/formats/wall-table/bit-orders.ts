/** The ways in which four bits can stand for a cell's sides. */
import { ALL_WALLS } from '../../maze/grid.js';
import { wallBit, WAYS } from '../../maze/square.js';

export interface BitOrder {
  /** The value of each way's bit, clockwise from up. */
  values: readonly number[];
  /** Whether a set bit is a passage rather than a wall. */
  passages: boolean;
}

/** A-Maze-ing, The Castle, and passage bits. */
export const CUSTOMARY_ORDERS: BitOrder[] = [
  { values: [1, 2, 4, 8], passages: false },
  { values: [2, 4, 8, 1], passages: false },
  { values: [1, 4, 2, 8], passages: true },
];

/** The customary orders come first, so that they win a tie. */
export const BIT_ORDERS = [...CUSTOMARY_ORDERS];
for (let digits = 0; digits < 256; digits++) {
  const values = WAYS.map((way) => 1 << ((digits >> (2 * way)) & 3));
  if (new Set(values).size === 4) BIT_ORDERS.push({ values, passages: false }, { values, passages: true });
}

/** The wall bits that each number from 0 to 15 stands for. */
export function wallsByNumber({ values, passages }: BitOrder): Uint8Array {
  return Uint8Array.from({ length: 16 }, (_, number) => {
    const set = WAYS.reduce<number>((bits, way) => (number & values[way] ? bits | wallBit(way) : bits), 0);
    return passages ? set ^ ALL_WALLS : set;
  });
}
