/** The maps of the Moving AI pathfinding benchmarks. */
import { rolesByKey, Symbols } from './grid/symbols.js';
import { checkSide } from './size.js';
import { placed } from './surroundings.js';
import type { Source } from './text/source.js';
import { draftOfTiles } from './tiles/markers.js';
import { SymbolRoles } from './tiles/symbol-roles.js';
import type { Draft, ReadOptions } from './types.js';
import { formatError } from './wording.js';

const TYPE_LINE = /^[ \t]*type[ \t]+octile/im;
const GROUND = ['.', 'G', 'S'];
const OBSTACLES = ['@', 'O', 'T', 'W'];

export function readMovingAi(source: Source, options: ReadOptions): Draft | null {
  const offset = source.text.search(TYPE_LINE);
  if (offset < 0) return null;
  const first = source.indexAt(offset);
  let index = first;
  const nextLine = () => {
    index = source.skipBlank(index + 1);
    if (index >= source.count) throw formatError('cut-short', {}, source.endPlace());
    return source.at(index).trim();
  };
  const expected = (example: string) => formatError('expected-line', { example }, source.place(index));

  const sides = new Map<string, number>();
  while (sides.size < 2) {
    const match = /^(height|width)\s+(\d+)$/i.exec(nextLine());
    if (!match) throw expected(sides.has('height') ? 'width 32' : 'height 32');
    sides.set(
      match[1].toLowerCase(),
      checkSide(Number(match[2]), () => source.place(index)),
    );
  }
  if (!/^map$/i.test(nextLine())) throw expected('map');
  const [rows, cols] = [sides.get('height') ?? 0, sides.get('width') ?? 0];

  const symbols = new Symbols(source);
  const ids = new Uint16Array(rows * cols);
  const counts: number[] = [];
  const firstPlaces: [index: number, offset: number][] = [];
  for (let row = 0, cell = 0; row < rows; row++) {
    const line = nextLine();
    if (line.length !== cols)
      throw formatError('row-length', { found: line.length, expected: cols }, source.place(index));
    for (let col = 0; col < cols; col++) {
      const id = (ids[cell++] = symbols.ofCode(line.charCodeAt(col)));
      firstPlaces[id] ??= [index, source.at(index).search(/\S/) + col];
      counts[id] = (counts[id] ?? 0) + 1;
    }
  }
  const after = source.skipBlank(index + 1);
  if (/^[.@GSOTW]+$/i.test(source.at(after).trim()))
    throw formatError('extra-row', { rows }, source.place(after));

  const symbolRoles = new SymbolRoles(symbols, counts);
  symbolRoles.give(symbolRoles.waiting(GROUND), 'floor');
  symbolRoles.give(symbolRoles.waiting(OBSTACLES), 'wall');
  for (const [key, role] of rolesByKey(options.symbols)) Object.assign(symbolRoles.find(key) ?? {}, { role });
  const unknown = symbolRoles.waiting().at(0);
  if (unknown)
    throw formatError('bad-symbol', { symbol: unknown.symbol }, source.place(...firstPlaces[unknown.id]));

  return placed(
    source,
    { first, last: index },
    { ...draftOfTiles({ rows, cols }, ids, symbolRoles), format: 'movingai' },
  );
}
