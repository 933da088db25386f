import { expect, it } from 'vitest';
import { progressText } from './format.js';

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
