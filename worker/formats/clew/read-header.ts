/** The lines of a `clew` file above its walls. */
import type { Place } from '../../maze/errors.js';
import type { Size } from '../../maze/grid.js';
import { GENERATOR_IDS, isOneOf } from '../../maze/ids.js';
import { MAX_SEED } from '../../maze/limits.js';
import type { Recipe } from '../../maze/maze.js';
import { checkSide } from '../size.js';
import { formatError } from '../wording.js';
import type { LineReader } from './line-reader.js';

export interface StatedEndpoints {
  cells: number[];
  place: Place;
}

export interface ClewHeader extends Size {
  start: StatedEndpoints;
  goals: StatedEndpoints;
  extras: { name?: string; recipe?: Recipe };
}

const EXAMPLES = {
  grid: 'grid square',
  name: 'name "My maze"',
  rows: 'rows 15',
  cols: 'cols 15',
  start: 'start 0,3',
  goals: 'goals 14,2',
  recipe: 'recipe backtracker seed 42 loops 0',
  walls: 'walls',
};

/** Reads from the `grid` line, and leaves the reader on the first row of walls. */
export function readHeader(reader: LineReader): ClewHeader {
  function take<T>(key: keyof typeof EXAMPLES, parse: (value: string) => T | null): T {
    const parsed = reader.key === key ? parse(reader.value) : null;
    if (parsed === null) throw reader.expected(EXAMPLES[key]);
    reader.advance();
    return parsed;
  }
  const side = (value: string) =>
    /^\d+$/.test(value) ? checkSide(Number(value), () => reader.place()) : null;

  const extras: ClewHeader['extras'] = {};
  take('grid', (value) => known(reader, value, ['square']));
  if (reader.key === 'name') extras.name = take('name', parseName);
  const size = { rows: take('rows', side), cols: take('cols', side) };
  const start = take('start', (value) => {
    const found = parseCells(reader, value, size);
    return found?.cells.length === 1 ? found : null;
  });
  const goals = take('goals', (value) => parseCells(reader, value, size));
  if (reader.key === 'recipe') extras.recipe = take('recipe', (value) => parseRecipe(reader, value));
  take('walls', (value) => (value === '' ? value : null));
  return { ...size, start, goals, extras };
}

function known<T extends string>(reader: LineReader, value: string, words: readonly T[]): T {
  const word = value.toLowerCase();
  if (isOneOf(words, word)) return word;
  throw formatError('unknown-word', { word: value.slice(0, 40) }, reader.place());
}

function parseName(value: string): string | null {
  try {
    return value.startsWith('"') ? (JSON.parse(value) as string) : null;
  } catch {
    return null;
  }
}

function parseCells(reader: LineReader, value: string, { rows, cols }: Size): StatedEndpoints | null {
  const pair = /(\d{1,9}),\s?(\d{1,9})(?:\s+|$)/y;
  const cells: number[] = [];
  while (pair.lastIndex < value.length) {
    const match = pair.exec(value);
    if (!match) return null;
    const [row, col] = [Number(match[1]), Number(match[2])];
    if (row >= rows || col >= cols) throw formatError('bad-endpoint', {}, reader.place());
    cells.push(row * cols + col);
  }
  return { cells, place: reader.place() };
}

function parseRecipe(reader: LineReader, value: string): Recipe | null {
  const match = /^(\S+)\s+seed\s+(\d+)\s+loops\s+(\S+)$/i.exec(value);
  if (!match) return null;
  const [seed, loops] = [Number(match[2]), Number(match[3])];
  const generator = known(reader, match[1], GENERATOR_IDS);
  return seed <= MAX_SEED && loops >= 0 && loops <= 1 ? { generator, seed, loops } : null;
}
