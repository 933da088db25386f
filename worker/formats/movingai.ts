/** The maps of the Moving AI pathfinding benchmarks. */
import { rolesByKey, Symbols } from './grid/symbols.js';
import { placed } from './surroundings.js';
import { LineReader } from './text/line-reader.js';
import type { Source } from './text/source.js';
import { draftOfTiles } from './tiles/markers.js';
import { SymbolRoles } from './tiles/symbol-roles.js';
import type { Draft, ReadOptions } from './types.js';
import { formatError } from './wording.js';

const GROUND = { '.': 'floor', G: 'floor', S: 'floor' } as const;
const OBSTACLES = { '@': 'wall', O: 'wall', T: 'wall', W: 'wall' } as const;

export function readMovingAi(source: Source, options: ReadOptions): Draft | null {
  const offset = source.text.search(/^[ \t]*type[ \t]+octile/im);
  if (offset < 0) return null;
  const first = source.indexAt(offset);
  const reader = new LineReader(source, first);
  const width = reader.nextIs('width') ? reader.takeSide('width') : undefined;
  const size = { rows: reader.takeSide('height'), cols: width ?? reader.takeSide('width') };
  reader.take('map');

  const [symbols, told] = [new Symbols(source), rolesByKey({ ...GROUND, ...OBSTACLES, ...options.symbols })];
  const idOf = (code: number) => (told.has(symbols.keys[symbols.ofCode(code)]) ? symbols.ofCode(code) : -1);
  const ids = reader.takeRows(size, idOf);
  if (/^[.@GSOTW]+$/i.test(reader.next))
    throw formatError('extra-row', { rows: size.rows }, source.place(source.skipBlank(reader.index + 1)));
  const roles = new SymbolRoles(symbols, symbols.countsIn(ids));
  for (const [key, role] of told) roles.give(roles.find(key), role);
  const draft = draftOfTiles(size, ids, roles);
  return placed(source, { first, last: reader.index }, { ...draft, format: 'movingai' });
}
