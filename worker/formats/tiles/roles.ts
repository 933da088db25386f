/** The fourth stage: gives each symbol of a tile grid its role. Custom first, then guesses from where it stands. */
import { BLANK } from '../grid/symbols.js';
import type { Table } from '../grid/table.js';
import { borderCells } from '../mend.js';
import type { ReadOptions } from '../types.js';
import { formatError } from '../wording.js';
import { givePolarity } from './polarity.js';
import { SymbolRoles, type TileSymbol } from './symbol-roles.js';
import {
  COLOURED_KEY,
  GOAL_KEYS,
  PATH_KEYS,
  TARGET_KEY,
  VISIBLE_FLOOR_KEYS,
  WALL_KEYS,
} from './vocabulary.js';

/** The share of the border that a symbol holds. */
type BorderShare = (member: TileSymbol) => number;

export function castRoles(table: Table, options: ReadOptions): SymbolRoles {
  const symbolRoles = new SymbolRoles(table.symbols, table.counts, options.symbols);
  const border = borderCells(table);
  const shares = new Float64Array(table.counts.length);
  for (const square of border) shares[table.ids[square]] += 1 / border.length;
  const onBorder: BorderShare = ({ id }) => shares[id];

  givePolarity(symbolRoles, table);
  giveWall(symbolRoles, onBorder);
  giveFloors(symbolRoles);
  giveEndpoints(symbolRoles, onBorder);
  givePaths(symbolRoles);
  if (options.format !== 'tiles') refuseIfUnlikely(symbolRoles, table);
  guessTheRest(symbolRoles, onBorder);
  return symbolRoles;
}

const mostOnBorder = (members: TileSymbol[], onBorder: BorderShare) =>
  members.toSorted((a, b) => onBorder(b) - onBorder(a) || b.count - a.count).at(0);

function giveWall(symbolRoles: SymbolRoles, onBorder: BorderShare): void {
  const floors = symbolRoles.waiting([BLANK, ...VISIBLE_FLOOR_KEYS]);
  const walls = symbolRoles.waiting(WALL_KEYS);
  // Beside another wall symbol and no floor, a star is the floor.
  if (floors.length > 0 || walls.length === 0) walls.push(...symbolRoles.waiting(['*']));
  const wall = mostOnBorder(walls, onBorder);
  // Once 1 is the wall, or a star has a rival, only a symbol that holds the border is a wall too.
  const isContested =
    symbolRoles.find('1')?.role === 'wall' || (wall?.key === '*' && symbolRoles.has('wall'));
  if (wall && (!isContested || onBorder(wall) > 0.5)) symbolRoles.give(wall, 'wall', isContested);
  if (symbolRoles.has('wall')) return;

  // With no customary wall, a symbol that is usually open may be the wall all the same.
  const frame = mostOnBorder(symbolRoles.waiting(['O', '0', '□', '⬜', '░', ...PATH_KEYS]), onBorder);
  const isSolved = frame?.key === '+' && symbolRoles.find('B') && !symbolRoles.find(BLANK);
  // A path leads to a goal, so pluses without one are more likely the wall.
  const isAimless = frame?.key === '+' && symbolRoles.waiting(GOAL_KEYS).length === 0;
  if (frame && (onBorder(frame) > 0.7 || isAimless) && !isSolved && floors.some((floor) => floor !== frame))
    symbolRoles.give(frame, 'wall', true);
}

function giveFloors(symbolRoles: SymbolRoles): void {
  const blank = symbolRoles.find(BLANK);
  const dot = symbolRoles.find('.');
  const isPacman =
    symbolRoles.find('P')?.count === 1 &&
    (symbolRoles.find('%') ? blank || !symbolRoles.find('G') : blank && dot?.count === 1);
  if (isPacman) symbolRoles.give(dot, 'goal');

  const floors = symbolRoles.members.filter(
    ({ key, role }) => VISIBLE_FLOOR_KEYS.includes(key) && (role ?? 'floor') === 'floor',
  );
  // Where spaces are the floor, a second kind of floor is more likely a path, and the other way round a slip.
  const isRarerThanBlank = ({ count }: TileSymbol) => blank !== undefined && count < blank.count;
  symbolRoles.give(
    blank,
    'floor',
    floors.some((floor) => floor.role ?? !isRarerThanBlank(floor)),
  );
  for (const floor of floors) {
    if (!isRarerThanBlank(floor)) symbolRoles.give(floor, 'floor');
    else if (floor.count > 1) symbolRoles.give(floor, 'path', true);
  }
  // A dash is a wall in a drawing, but beside a real wall and no other floor it is the floor.
  const hasWalls = symbolRoles.members.some(({ role, count }) => role === 'wall' && count > 2);
  if (hasWalls && !symbolRoles.has('floor') && !symbolRoles.find('|'))
    symbolRoles.give(symbolRoles.find('-'), 'floor');
  symbolRoles.give(symbolRoles.find(COLOURED_KEY), 'floor');
}

function giveEndpoints(symbolRoles: SymbolRoles, onBorder: BorderShare): void {
  symbolRoles.giveMarkers((member) => {
    if (member.count <= 2) return true;
    // Many of a letter are goals only where they cannot be the wall or the floor.
    if (onBorder(member) > 0.5) return false;
    return member.key === 'B'
      ? symbolRoles.has('wall') || symbolRoles.has('start')
      : symbolRoles.has('floor') && member.key !== '3';
  });
  const target = symbolRoles.find(TARGET_KEY);
  if (symbolRoles.has('start') && !symbolRoles.has('goal') && target?.count === 1)
    symbolRoles.give(target, 'goal');
}

function givePaths(symbolRoles: SymbolRoles): void {
  if (symbolRoles.waiting(['-', '|']).length > 0) return;
  for (const mark of symbolRoles.waiting(PATH_KEYS)) symbolRoles.give(mark, 'path', !symbolRoles.has('goal'));
  const hasEndpoints = symbolRoles.has('start') && symbolRoles.has('goal');
  // A solution may cover all the floor there is, but stars between X walls are usually the floor itself.
  if (hasEndpoints)
    symbolRoles.give(
      symbolRoles.find('*'),
      'path',
      !symbolRoles.has('floor') && symbolRoles.find('X') !== undefined,
    );
}

/** A table of marks or of prices is a grid of symbols too. */
function refuseIfUnlikely(symbolRoles: SymbolRoles, table: Table): void {
  const unknown = symbolRoles.waiting();
  const squares = table.ids.length;
  const kinds = symbolRoles.members.length;
  const mostlyUnknown = 2 * unknown.reduce((sum, { count }) => sum + count, 0) >= squares;
  if (mostlyUnknown && (kinds > 5 || squares < 3 * kinds)) {
    const [{ id, symbol }] = unknown;
    throw formatError('bad-symbol', { symbol }, table.placeOf(table.ids.indexOf(id)));
  }
}

function guessTheRest(symbolRoles: SymbolRoles, onBorder: BorderShare): void {
  const common = () => symbolRoles.waiting().filter(({ count }) => count > 1);
  if (!symbolRoles.has('wall')) symbolRoles.give(mostOnBorder(common(), onBorder), 'wall', true);
  if (!symbolRoles.has('floor'))
    symbolRoles.give(
      common()
        .sort((a, b) => b.count - a.count)
        .at(0),
      'floor',
      true,
    );
  symbolRoles.guessMarkers();
  for (const member of symbolRoles.waiting()) {
    // Where floor runs along the border, being on the border is no sign of a wall.
    const isRimOpen = symbolRoles.members.some((other) => other.role === 'floor' && onBorder(other) > 0.25);
    const isWall = (onBorder(member) > 0.1 && !isRimOpen) || '+-|'.includes(member.key);
    symbolRoles.give(member, member.count === 1 ? 'floor' : isWall ? 'wall' : 'path', true);
  }
}
