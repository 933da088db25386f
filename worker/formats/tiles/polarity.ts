/** Decides which of 0 and 1 is the wall. It is 1 unless the file shows otherwise. */
import { NO_CELL } from '../../maze/grid.js';
import { neighbour, WAYS } from '../../maze/square.js';
import type { Table } from '../grid/table.js';
import { borderCells } from '../mend.js';
import { legendOf } from './legend.js';
import type { SymbolRoles, TileSymbol } from './symbol-roles.js';
import { MARKER_KEYS } from './vocabulary.js';

export function givePolarity(symbolRoles: SymbolRoles, table: Table): void {
  const [zero, one] = [symbolRoles.find('0'), symbolRoles.find('1')];
  if (!zero || !one) return;
  const give = (wall: TileSymbol, guessed = false) => {
    symbolRoles.give(wall, 'wall', guessed);
    symbolRoles.give(wall === zero ? one : zero, 'floor', guessed);
  };
  const legend = legendOf(table);
  const border = borderCells(table);
  const isBorderOf = ({ id }: TileSymbol) =>
    border.filter((square) => table.ids[square] !== id).length <= Math.max(2, border.length / 10);
  // A small grid has an open rim by chance.
  const isFramedByZero = Math.min(table.rows, table.cols) > 5 && isBorderOf(zero);

  if (zero.role ?? one.role) give(zero.role === 'wall' || (one.role ?? 'wall') !== 'wall' ? zero : one);
  else if (legend) give(legend === '0' ? zero : one);
  else if (isBorderOf(one)) give(one, isRimByChance(table, zero));
  else if (isFramedByZero && hasPostsOf(zero, table) && one.count * 4 > table.ids.length) give(zero, true);
  else if (isFramedByZero) give(one, one.count >= 0.4 * (table.ids.length - border.length));
  else if (!hasPostsOf(one, table) && endsAreShutIn(symbolRoles, table, one)) give(zero, true);
  else give(one);
}

/** A narrow grid is nearly all rim, so a rim of 1s proves little unless the 0s within it hang together. */
function isRimByChance(table: Table, zero: TileSymbol): boolean {
  if (Math.min(table.rows, table.cols) > 4) return false;
  const joined = new Set([table.ids.indexOf(zero.id)]);
  for (const square of joined) {
    for (const next of WAYS.map((way) => neighbour(table, square, way)))
      if (table.ids[next] === zero.id) joined.add(next);
  }
  return joined.size < zero.count && borderCells(table).some((square) => table.ids[square] === zero.id);
}

/** Whether a symbol stands on every square whose row and column are both even, as the walls of a (2n+1) drawing do. */
function hasPostsOf({ id }: TileSymbol, { rows, cols, ids }: Table): boolean {
  if (rows < 5 || cols < 5) return false;
  for (let row = 0; row < rows; row += 2) {
    for (let col = 0; col < cols; col += 2) if (ids[row * cols + col] !== id) return false;
  }
  return true;
}

/** Whether 1 as the wall would bury the endpoints: the marked ones, or else the two corners. */
function endsAreShutIn(symbolRoles: SymbolRoles, table: Table, one: TileSymbol): boolean {
  const { ids } = table;
  const markers = symbolRoles.members.filter(({ key, count }) => MARKER_KEYS.includes(key) && count === 1);
  if (markers.length === 0) return ids[0] === one.id && ids[ids.length - 1] === one.id;
  return markers.every(({ id }) =>
    WAYS.map((way) => neighbour(table, ids.indexOf(id), way)).every(
      (next) => next === NO_CELL || ids[next] === one.id,
    ),
  );
}
