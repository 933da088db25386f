/** A number for each square: what it costs to enter it. */
import { MAX_COST } from '../../maze/costs.js';
import { BLOCKED_CELL, isBlocked, type Size } from '../../maze/grid.js';
import { takeCells } from '../clew/read-clew.js';
import type { Lead } from '../evidence.js';
import { rolesByKey } from '../grid/symbols.js';
import type { Table } from '../grid/table.js';
import { wallInBlocks } from '../mend.js';
import { placed, withSurroundings } from '../surroundings.js';
import { LineReader } from '../text/line-reader.js';
import type { Source } from '../text/source.js';
import { CUSTOMARY } from '../tiles/vocabulary.js';
import type { Draft, ReadOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { fillCosts, scanCosts } from './cost-rows.js';

/** The squares that are no number, as `spellCosts` takes them. */
export const [BLOCK, START, GOAL] = Array.from('#AB', (char) => -char.charCodeAt(0));

const HEADING = /^\s*(?:```.*\s+)?costs[ \t]*$/im;
const ENDPOINT_LINE = /^(?:start|goals)\b/i;
/** A fence, or a word that is not `inf` and not packed markers and walls. */
const OTHER_TEXT = /^```|(?<![a-z])(?!inf|[abgswx]{3})[a-z]{3}/i;
const WALLS = new Set([...CUSTOMARY.wall.filter((key) => key !== '1'), '*', 'INF', 'INFINITY', '∞']);
const MARKERS = new Map(Object.entries({ A: START, S: START, B: GOAL, G: GOAL, E: GOAL }));

function valueOfWord(word: string): number | undefined {
  if (word === '#') return BLOCK;
  const key = word.toUpperCase();
  return WALLS.has(key) || /^-0*[1-9]\d*$/.test(key) ? BLOCK : MARKERS.get(key);
}

function draftOf({ rows, cols }: Size, values: Int32Array): Draft {
  const [walls, costs] = [new Uint8Array(values.length), new Uint16Array(values.length)];
  const [starts, goals]: number[][] = [[], []];
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    costs[cell] = value < 0 ? 1 : value;
    if (value === BLOCK) walls[cell] = BLOCKED_CELL;
    else if (value < 0) (value === START ? starts : goals).push(cell);
  }
  wallInBlocks({ rows, cols, walls });
  const notes = starts.length > 1 ? [formatNote('several-starts', { count: starts.length }, starts)] : [];
  const ends = { start: starts.at(0), goals: goals.length > 0 ? goals : undefined };
  return { format: 'cost-grid', rows, cols, walls, ...ends, notes, extras: { costs } };
}

/** A text whose first line is `costs`. It may have more different numbers than a Table has room for. */
export function readNamedCosts(source: Source): Draft | null {
  const heading = HEADING.exec(source.text.slice(0, 1000));
  if (heading?.index !== 0) return null;
  const first = source.indexAt(heading[0].length - 1);
  const reader = new LineReader(source, first);
  const [indexes, endpointLines]: number[][] = [[], []];
  while (reader.next !== '' && (ENDPOINT_LINE.test(reader.next) || !OTHER_TEXT.test(reader.next))) {
    const lines = ENDPOINT_LINE.test(reader.advance()) ? endpointLines : indexes;
    source.checkSide(lines.push(reader.index), reader.index);
  }
  const last = reader.index;
  // An array, or a heading of other words, is left to the judge.
  if (indexes.length === 0 || /[[{(|]/.test(source.at(indexes[0]))) return null;

  const isPacked = indexes.every((index) => !/[\s,;-]/.test(source.at(index).trim()));
  reader.index = indexes[0];
  const cols = source.checkSide(scanCosts(reader, isPacked, new Int32Array(0), valueOfWord), indexes[0]);
  const values = new Int32Array(indexes.length * cols);
  indexes.forEach((index, row) => {
    reader.index = index;
    fillCosts(reader, isPacked, values.subarray(row * cols, (row + 1) * cols), valueOfWord);
  });
  const draft = draftOf({ rows: indexes.length, cols }, values);

  for (const index of endpointLines) {
    reader.index = index - 1;
    const isStart = reader.nextIs('start');
    const { cells, place } = isStart
      ? takeCells(reader, 'start 0,3', /^\d+,\s?\d+$/, draft)
      : takeCells(reader, 'goals 14,2', /.*/, draft);
    if (cells.some((cell) => isBlocked(draft.walls[cell]))) throw formatError('bad-endpoint', {}, place);
    if (isStart) draft.start = cells[0];
    else draft.goals = cells;
  }
  const after = source.skipBlank(last + 1);
  if (/^\s*-?\d/.test(source.at(after)))
    draft.notes.push(formatNote('line-left-out', { line: source.numberOf(after) }));
  return placed(source, { first, last }, draft);
}

/** Each symbol's value, by id, if all have one. */
function valuesIn({ symbols, counts }: Table, options: ReadOptions): number[] | undefined {
  const told = rolesByKey(options.symbols);
  const values = symbols.keys.map((key, id) => {
    const role = told.get(key);
    if (counts[id] === 0) return 0;
    if (role === 'wall' || role === 'start' || role === 'goal')
      return { wall: BLOCK, start: START, goal: GOAL }[role];
    return /^\d+$/.test(key) && Number(key) <= MAX_COST ? Number(key) : role ? 1 : valueOfWord(key);
  });
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** A table that does not say what it is. */
export function readCostTable(table: Table, options: ReadOptions): Lead[] {
  const { rows, cols, ids, counts, symbols, source, run, fault } = table;
  const values = valuesIn(table, options);
  if (!values) return [];
  const countOf = (test: (value: number) => boolean) =>
    values.reduce((sum, value, id) => (test(value) ? sum + counts[id] : sum), 0);
  const [numbers, zeros] = [countOf((value) => value >= 0), countOf((value) => value === 0)];
  const isBare = numbers === ids.length;
  const isLarge = countOf((value) => value > 9) * 2 > numbers;
  const kinds = values.filter((value) => value > 0).length;
  // A few rows of numbers are more often marks, prices or coordinates.
  const leastSide = !isBare ? 2 : isLarge || table.notes.length > 0 ? 4 : 3;
  const isLikely = !fault && kinds >= 2 && numbers * 4 > ids.length && Math.min(rows, cols) >= leastSide;
  if (!options.format && !isLikely) return [];

  const follow = (): Lead[] => {
    if (fault) throw fault;
    const zero = symbols.keys.indexOf('0');
    const isTold = rolesByKey(options.symbols).has('0');
    // Where nothing else blocks, 0 does, unless the usual endpoints would then be blocks.
    const isCorner = countOf((value) => value === START) === 0 && [ids[0], ids.at(-1)].includes(zero);
    const own =
      zeros > 0 && !isTold && !isCorner && !values.includes(BLOCK) ? values.with(zero, BLOCK) : values;
    const draft = draftOf(
      table,
      new Int32Array(ids.length).map((_, square) => own[ids[square]]),
    );
    draft.notes.push(...table.notes);
    if (zeros > 0 && !isTold) draft.notes.push(formatNote('role-guessed', { symbol: '0' }));
    if (isBare && isLarge && !options.format) draft.notes.push(formatNote('costs-guessed', {}));
    if (counts[zero] > 0)
      draft.symbols = [{ symbol: '0', role: own[zero] === BLOCK ? 'wall' : 'floor', count: counts[zero] }];
    return [{ found: withSurroundings(source, run, draft) }];
  };
  const against = {
    lessCommon: true,
    likeTiles: zeros > 0 && countOf((value) => value === 0 || value === 1) * 2 > numbers,
  };
  return [{ against, follow }];
}
