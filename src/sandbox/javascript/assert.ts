import { asNodePrints } from './inspect.js';

function ok(value: unknown, message = 'The expression evaluated to a falsy value'): void {
  if (!value) throw Object.assign(new Error(message), { name: 'AssertionError' });
}

const comparing =
  (holds: (actual: unknown, expected: unknown) => boolean, verb: string) =>
  (actual: unknown, expected: unknown, message?: string) =>
    holds(actual, expected) ||
    ok(false, message ?? `Expected ${asNodePrints(actual)} ${verb} ${asNodePrints(expected)}`);

function isDeepEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  const partsOf = (value: object): unknown[][] =>
    value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const isShared = ([key, value]: unknown[]) =>
    theirs.some((part) => isDeepEqual(key, part[0]) && isDeepEqual(value, part[1]));
  return ours.length === theirs.length && ours.every(isShared);
}

const deepEqual = comparing(isDeepEqual, 'to equal');

/** The commonest of Node's assertions. */
export const assert = Object.assign(ok, {
  ok,
  equal: comparing((a, b) => a == b, 'to equal'),
  notEqual: comparing((a, b) => a != b, 'not to equal'),
  strictEqual: comparing(Object.is, 'to be'),
  notStrictEqual: comparing((a, b) => !Object.is(a, b), 'not to be'),
  deepEqual,
  deepStrictEqual: deepEqual,
});
