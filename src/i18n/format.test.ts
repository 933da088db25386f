import { expect, it } from 'vitest';
import { progressText, briefSum } from './format.js';

it.each([
  [0, '0%'],
  [0.456, '45%'],
  [0.9876, '98.7%'],
  [0.999_987_6, '99.9987%'],
  [1, '100%'],
  [1.3, '100%'],
])('a share of %f is %s, and never 100%% too soon', (share, text) => {
  expect(progressText(share)).toBe(text);
});

it.each([
  [3 * Math.SQRT2, 1 + 3 * Math.SQRT2, '4.2 + 5.3 = 9.5'],
  [2 * Math.SQRT2, 3, '2.8 + 3 = 5.8'],
  [4 * Math.SQRT2, 4 * Math.SQRT2, '5.7 + 5.6 = 11.3'],
  [Math.SQRT2, 0, '1.4 + 0 = 1.4'],
])('g = %d and h = %d are shown as %s', (g, h, expected) => {
  const sum = briefSum(g, g + h);
  expect(`${sum.g} + ${sum.h} = ${sum.f}`).toBe(expected);
});
