import { expect, it, vi } from 'vitest';
import { generate } from '../../../worker/index.js';
import { Recording } from '../../playback/recording.js';
import { newBrowser } from '../../state/browser.testing.js';
import { traceOutput } from './outputs.js';

it('stops recording a search as soon as it is too long for a trace', async () => {
  const tab = await newBrowser().newTab();
  const maze = { ...generate({ rows: 200, cols: 200, seed: 1 }), start: 0, goals: [39_999] };
  const append = vi.spyOn(Recording.prototype, 'append');
  await expect(traceOutput(tab, maze, 'md', 0, new AbortController().signal)).rejects.toMatchObject({
    code: 'trace-too-long',
  });
  expect(append.mock.calls.reduce((sum, [{ steps }]) => sum + steps.length, 0)).toBeLessThan(5000);
});
