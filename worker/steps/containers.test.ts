import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_WAY } from '../maze/grid.js';
import { check } from '../testing/arbitrary.js';
import { Queue, Stack } from './frontier.js';
import { PriorityQueue } from './priority-queue.js';
import * as Step from './step.js';
import { StepWriter } from './writer.js';

it('every operation comes back from a step with its way and its cell', () => {
  const ops = Object.values(Step).filter((value) => typeof value === 'number');
  for (const op of ops)
    for (const way of op < Step.ADD ? [NO_WAY] : [0, 1, 2, 3, 4, 5, 6, 7, NO_WAY]) {
      const step = Step.packStep(op, 2 ** 24 - 1, way);
      expect([Step.opOf(step), Step.wayOf(step), Step.cellOf(step)]).toEqual([op, way, 2 ** 24 - 1]);
    }
  expect(new Set(ops).size).toBe(ops.length);
});

it.each([
  [Queue, 'shift'],
  [Stack, 'pop'],
])('a %o holds any number of entries for one cell, as an array does', (Kind, take) => {
  const [frontier, plain] = [new Kind(new StepWriter()), []];
  const [taken, expected] = [[], []];
  for (let turn = 0; turn < 30_000 || plain.length > 0; turn++) {
    if (turn < 30_000 && turn % 5 < 3) {
      frontier.add(turn % 7, turn % 8);
      plain.push([turn % 7, turn % 8]);
    } else {
      taken.push([frontier.take(), frontier.wayBack]);
      expected.push(plain[take]());
    }
  }
  expect([taken.join(), frontier.isEmpty]).toEqual([expected.join(), true]);
});

function drained(keys, ties) {
  const queue = new PriorityQueue(new StepWriter(), keys.length, ties);
  keys.forEach((key, cell) => queue.add(cell, 0, key));
  return keys.map(() => !queue.isEmpty && queue.take());
}

it.each(['newest', 'oldest'])('a priority queue sorts fractional keys, and gives a tie to the %s', (ties) => {
  const key = fc.integer({ min: 0, max: 40 }).map((eighths) => eighths / 8);
  check(
    fc.property(fc.array(key, { maxLength: 300, size: 'max' }), (keys) => {
      const byAge = ties === 'oldest' ? [...keys.keys()] : [...keys.keys()].reverse();
      expect(drained(keys, ties)).toEqual(byAge.sort((a, b) => keys[a] - keys[b]));
    }),
  );
});

it('keys that differ only by rounding tie', () => {
  expect(drained([0.1 + 0.2, 0.3], 'oldest')).toEqual([0, 1]);
  expect(drained([0.3, 0.1 + 0.2], 'newest')).toEqual([1, 0]);
});

it('a writer that overflows says so', () => {
  const steps = new StepWriter({ batchSteps: 4 });
  for (let cell = 0; cell < 100; cell++) steps.record(Step.START, cell);
  expect(() => steps.drain()).toThrow(RangeError);
});
