/** Checks on what callers pass in, so that a bad argument is a MazeError and nothing else. */
import { errorsFrom } from './errors.js';
import { WAY_LETTERS } from './grid.js';
import { isOneOf } from './ids.js';

interface Given {
  name: string;
  value: string;
}

export const argumentProblems = {
  'not-whole-number': (p: Given & { min: number; max: number }) =>
    `${p.name} must be a whole number from ${p.min} to ${p.max}, not ${p.value}.`,
  'not-a-share': (p: Given) => `${p.name} must be a number from 0 to 1, not ${p.value}.`,
  'unknown-id': (p: Given & { known: string }) => `${p.name} must be one of ${p.known}, not ${p.value}.`,
  'wrong-type': (p: Given & { type: string }) => `${p.name} must be of type ${p.type}, not ${p.value}.`,
  'bad-order': (p: { value: string }) => `The order must use each of U, D, L and R once, not ${p.value}.`,
  'bad-cell': (p: { row: number; col: number }) =>
    `The walls of (${p.row},${p.col}) are not valid: neighbours must agree, the outer edge must be closed, and a block has all four walls.`,
  'blocked-endpoint': (p: { row: number; col: number }) =>
    `The start and the goals must be open cells, and (${p.row},${p.col}) is a block.`,
  'no-goal': () => 'This maze has no goal.',
};

export const argumentError = errorsFrom(argumentProblems);

/** Any value as a short piece of text, without running code of the caller's. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return value === null ? 'null' : typeof value;
}

export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw argumentError('not-whole-number', { name, value: show(value), min, max });
}

export function share(name: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw argumentError('not-a-share', { name, value: show(value) });
}

export function oneOf<T extends string>(name: string, value: unknown, ids: readonly T[]): T {
  if (isOneOf(ids, value)) return value;
  throw argumentError('unknown-id', { name, value: show(value), known: ids.join(', ') });
}

export function expectType(name: string, value: unknown, type: string, matches: boolean): void {
  if (!matches) throw argumentError('wrong-type', { name, value: show(value), type });
}

export function expectObject(name: string, value: unknown): void {
  expectType(name, value, 'object', typeof value === 'object' && value !== null);
}

export const isOrder = (order: unknown): order is string =>
  typeof order === 'string' && /^(?!.*(.).*\1)[URDL]{4}$/.test(order);

/** A neighbour order such as `DRLU`, as the square grid's ways. */
export function parseOrder(order: unknown): number[] {
  if (!isOrder(order)) throw argumentError('bad-order', { value: show(order) });
  return order.split('').map((letter) => WAY_LETTERS.indexOf(letter));
}
