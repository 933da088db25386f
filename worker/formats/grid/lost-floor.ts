/** Blank rows and columns around a grid are left out as a margin. Where blank is the floor, that can be wrong. */
import { type Size } from '../../maze/grid.js';
import { hasWall, LEFT, outerSides, RIGHT, WAYS } from '../../maze/square.js';
import { borderCells } from '../mend.js';
import { BLANK_ID } from './symbols.js';

/** Whether a side that lost a margin is too open to be an outer wall. `trimmed` says which did, by way. */
export function mayHaveLostFloor(
  size: Size,
  ids: Uint16Array,
  trimmed: boolean[],
  isSheet: boolean,
): boolean {
  const border = borderCells(size);
  return WAYS.some((way) => {
    const side = trimmed[way] ? border.filter((square) => hasWall(outerSides(size, square), way)) : [];
    const open = side.filter((square) => ids[square] === BLANK_ID).length;
    // An indent or a trailing space is so common that only a side which is half open casts doubt on it.
    const isCommon = !isSheet && (way === LEFT || way === RIGHT);
    return open > (isCommon ? Math.max(1, (side.length - 1) / 2) : Math.min(2, side.length / 4));
  });
}
