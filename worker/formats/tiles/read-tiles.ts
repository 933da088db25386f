/** The last stage for a grid of tiles: proposes each symbol that may be the wall. */
import type { Lead, Signs } from '../evidence.js';
import { rolesByKey } from '../grid/symbols.js';
import type { Table } from '../grid/table.js';
import { withSurroundings } from '../surroundings.js';
import { fitsHeader, headerAbove } from '../text/margins.js';
import type { ExamineOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { legendOf } from './legend.js';
import { draftOfTiles } from './markers.js';
import { castRoles, shapeOfMarks } from './roles.js';
import { shapeSigns } from './shape-signs.js';
import { SymbolRoles, type TileSymbol } from './symbol-roles.js';
import { canBeThinned, thinned } from './thin.js';
import { CUSTOMARY } from './vocabulary.js';

/** A 0/1 grid four wide and this long is more often a faulty wall list. */
const LONG_FOR_FOUR_WIDE = 16;
const USUALLY_OPEN = [...CUSTOMARY.floor, ...CUSTOMARY.path, '-'];

export function readTiles(table: Table, options: ExamineOptions): Lead[] {
  const legend = legendOf(table.source);
  const told = new Map([...legend, ...rolesByKey(options.symbols)]);
  const { members, steps } = new SymbolRoles(table.symbols, table.counts);
  const isStep = (member: TileSymbol) =>
    steps.includes(member) && member.count <= 2 * steps[1].count && member.count * 8 < table.ids.length;
  const isCustomary = (member: TileSymbol) => CUSTOMARY.wall.includes(member.key) && !isStep(member);
  // Among numbered steps, or beside many of another wall symbol, a lone 1 or x is no wall.
  const customary = members
    .filter(isCustomary)
    .filter(({ count }, _, [most]) => count > 2 || count * 4 > most.count);
  const mayBeWall = ({ key, count }: TileSymbol, rank: number) =>
    legend.get(key) === 'wall' ||
    (rank < 3 &&
      count > 1 &&
      !' .?'.includes(key) &&
      (key === '0' || customary.length === 0 || !USUALLY_OPEN.includes(key)));
  const walls = [
    ...new Set([...customary, ...members.filter(mayBeWall), ...(customary.length > 0 ? [] : [undefined])]),
  ];

  return walls.map((wall) => {
    // Of 0 and 1, a word about either settles both.
    const other =
      wall && /^[01]$/.test(wall.key)
        ? members.find(({ key }) => key === String(1 - Number(wall.key)))
        : undefined;
    const isTold =
      wall !== undefined &&
      (told.get(wall.key) === 'wall' || /floor|path/.test(told.get(other?.key ?? '') ?? ''));
    const isUsual = !wall || isTold || isCustomary(wall) || (wall.key === '*' && customary.length === 0);
    const isDenied = wall && (told.get(wall.key) ?? 'wall') !== 'wall';
    const against: Signs = {
      overruled:
        isDenied === true || (!isTold && members.slice(0, 2).some(({ key }) => told.get(key) === 'wall')),
      lessCommon: !wall && 2 * Number(walls.some((other) => other && !USUALLY_OPEN.includes(other.key))),
      reversed: !isUsual && USUALLY_OPEN.includes(wall.key),
    };
    return { against, follow: () => [readWith(table, options, legend, wall?.key, !isUsual)] };
  });
}

function readWith(
  table: Table,
  options: ExamineOptions,
  legend: ReturnType<typeof legendOf>,
  wall: string | undefined,
  isGuess: boolean,
): Lead {
  const { rows, cols, ids, source, run } = table;
  const roles = new SymbolRoles(table.symbols, table.counts);
  if (wall) roles.give(roles.find(wall), 'wall', isGuess);
  castRoles(roles, table, legend);
  roles.overrule(options.symbols);
  const fails = (against: Signs, error: Error): Lead => ({
    against,
    follow() {
      throw error;
    },
  });
  if (roles.members.every(({ role }) => role === 'wall'))
    return fails({ noFloor: true }, formatError('no-open-cell', {}, table.placeOf(0)));

  // A table of marks or of prices is a grid of symbols too, and almost any line of signs would pass for one row.
  const strange = roles.members.filter(
    ({ guessed, key, role }) => guessed && !(role === 'wall' && USUALLY_OPEN.includes(key)),
  );
  const kinds = roles.members.filter(({ role }) => role !== 'path').length;
  const isBinary = roles.members.every(({ key }) => /^[01]$/.test(key));
  const isVouchedFor =
    options.format === 'tiles' ||
    (legend.size > 0 && isBinary) ||
    fitsHeader(headerAbove(source, run.first), table) === true;
  const strangeShare = strange.reduce((sum, { count }) => sum + count, 0) / ids.length;
  const isUnlikely =
    strange.length > 3
      ? strangeShare > 0.3 && !/^[#█]$/.test(wall ?? '')
      : strangeShare >= 0.5 && (kinds > 5 || ids.length < 3 * kinds);
  if (isUnlikely && options.format !== 'tiles') {
    const square = ids.findIndex((id) => strange.some((member) => member.id === id));
    const symbol = table.symbols.spellings[ids[square]];
    return fails({ noMaze: true }, formatError('bad-symbol', { symbol }, table.placeOf(square)));
  }
  const showsEnds = roles.has('start') && roles.has('goal') && strange.length === 0 && !roles.find('2');
  if (rows === 1 && !isVouchedFor && !showsEnds) return { follow: () => [] };

  const tiles = draftOfTiles(table, ids, roles);
  const draft = withSurroundings(source, run, {
    ...tiles,
    notes: [...table.notes, ...tiles.notes],
    thinWallsPossible: canBeThinned(tiles),
  });
  if (cols === 4 && rows >= LONG_FOR_FOUR_WIDE && !isVouchedFor && isBinary)
    draft.notes.push(formatNote('other-reading', { format: 'wall-list' }));
  const wallIsTrail =
    !/^[#█]?$/.test(wall ?? '') &&
    roles.has('goal') &&
    shapeOfMarks(
      table,
      roles.members.filter(({ key }) => key === wall),
      roles,
    ) === 'trail';
  const against = {
    ...shapeSigns(draft),
    wallIsTrail,
    patternIgnored: strange.some(({ key }) => /["'[\]{}(),]/.test(key)),
    strangeSymbols: Math.min(4, strange.length),
  };
  if (table.fault) return fails(against, table.fault);
  return { against, found: options.thinWalls && draft.thinWallsPossible ? thinned(draft) : draft };
}
