import { expect, it } from 'vitest';
import { newBrowser } from '../../../state/browser.testing.js';
import { mazeOfFigure } from '../../../kit/figure/figure.js';
import { factsOf } from '../facts.js';
import { typedCells } from '../replies.js';
import { LESSONS } from './all.js';

const { signal } = new AbortController();

it.each(LESSONS)(
  '$id asks for a prediction, and has words wherever B is dragged',
  async ({ sections, task }) => {
    const tab = await newBrowser().newTab();
    expect(sections.some(({ question }) => question)).toBe(true);
    for (const section of [...sections, task]) {
      const maze = await mazeOfFigure(tab, section.figure, signal);
      const facts = await factsOf(tab, section, maze, signal);
      const question = section.question?.(facts);
      expect(facts.now.step > 0).toBe(section.waitsAt !== undefined);
      expect(`${question?.text ?? ''} ${question?.because ?? ''}`).not.toMatch(/undefined|NaN|null/);

      const placings = [];
      for (const goal of maze.walls.keys()) {
        if (goal === maze.start) continue;
        const moved = await factsOf(tab, section, { ...maze, goals: [goal] }, signal);
        expect([section.before(moved), section.after?.(moved) ?? []].join()).not.toMatch(
          /undefined|NaN|null|Infinity/,
        );
        if (question?.kind === 'placing') placings.push(section.question(moved).isMet);
      }
      if (question?.kind === 'placing')
        expect([question.isMet, placings.includes(true)]).toEqual([false, true]);
    }
  },
);

it.each([
  ['(1,2) (0,7)', [10, 7]],
  ['１，２', [10]],
  ['1 2; 4 0', [10, 32]],
  ['5,0', undefined],
  ['0,8', undefined],
  ['-1,2', undefined],
  ['1,2 3', undefined],
  ['', undefined],
])('"%s" is read as the cells %j', (text, cells) => {
  expect(typedCells(text, { rows: 5, cols: 8 })).toEqual(cells);
});
