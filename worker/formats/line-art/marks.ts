/** The letters, arrows and dots in a line drawing. */
import { CellList } from '../../maze/cell-list.js';
import { cellAt, NO_WAY } from '../../maze/grid.js';
import { DOWN, LEFT, opposite, RIGHT, UP } from '../../maze/square.js';
import { Symbols } from '../grid/symbols.js';
import type { Source } from '../text/source.js';
import { flagsById, ROLE_FLAGS } from '../tiles/markers.js';
import { SymbolRoles } from '../tiles/symbol-roles.js';
import { CUSTOMARY } from '../tiles/vocabulary.js';
import type { ReadOptions } from '../types.js';
import type { Drawing } from './drawing.js';
import { armsAt, wayOfArrow } from './glyphs.js';

/** A grid of role flags, and the symbols that gave it. */
export function readMarks(source: Source, drawing: Drawing, options: ReadOptions) {
  const flags = new Uint8Array(drawing.rows * drawing.cols);
  const symbols = new Symbols(source);
  const [cells, ids] = [new CellList(), new CellList()];
  forEachMark(drawing, (char, cell, side) => {
    const door = side === NO_WAY ? -1 : wayOfArrow(char);
    if (door >= 0) flags[cell] |= door === opposite(side) ? ROLE_FLAGS.start : ROLE_FLAGS.goal;
    else {
      cells.push(cell);
      ids.push(symbols.ofText(char));
    }
  });

  const roles = new SymbolRoles(symbols, symbols.countsIn(ids.view()));
  roles.giveMarkers();
  const { steps } = roles;
  if (steps.length > 0) roles.give([...steps, ...roles.waiting(['0'])], 'path');
  for (const member of roles.waiting()) {
    const isDot = '.·•*'.includes(member.key);
    const isEverywhere = member.count >= flags.length - 2 && flags.length > 9;
    if (isDot || CUSTOMARY.path.includes(member.key) || wayOfArrow(member.key) >= 0)
      roles.give(member, isDot && isEverywhere ? 'floor' : 'path');
  }
  roles.guessMarkers();
  for (const member of roles.waiting()) roles.give(member, member.count > 1 ? 'path' : 'floor', true);
  roles.overrule(options.symbols);

  const flagOf = flagsById(roles);
  cells.view().forEach((cell, at) => (flags[cell] |= flagOf[ids.cells[at]]));
  return { flags, roles };
}

/** Shows `visit` each character that is no part of a wall, with the nearest cell and the outer side it is on, if any. */
function forEachMark(drawing: Drawing, visit: (char: string, cell: number, side: number) => void): void {
  const { kind, lines, left, pitch, rows, cols } = drawing;
  const right = left + cols * pitch;
  lines.forEach((line, y) => {
    const row = Math.max(0, Math.min(rows - 1, kind === 'posts' ? (y - 1) >> 1 : y - 1));
    const hasPosts = kind !== 'posts' || y % 2 === 0;
    const edge = y === 0 ? UP : y === lines.length - 1 && kind !== 'underscores' ? DOWN : NO_WAY;
    for (let x = 0; x < line.length; x++) {
      const char = line[x];
      if (char === ' ' || char === '\t' || char === '_' || armsAt(line, x) !== 0) continue;
      if (hasPosts && (x - left) % pitch === 0 && '+o.,·'.includes(char)) continue;
      const col = Math.max(0, Math.min(cols - 1, Math.floor((x - left - 1) / pitch)));
      visit(char, cellAt(drawing, row, col), x <= left ? LEFT : x >= right ? RIGHT : edge);
    }
  });
}
