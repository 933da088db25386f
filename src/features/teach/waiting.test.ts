import { expect, it } from 'vitest';
import { assignmentText } from '../../../worker/exercises/assignment.js';
import { linkedAssignment, Waiting } from './waiting.js';

const ASSIGNMENT = { title: '第 6 周', side: 5, tasks: ['dfs-trace', 'path'], seed: 1 };
const LINK = `https://example.edu/clew/#view=homework&assignment=${assignmentText(ASSIGNMENT)}`;

it.each([
  LINK,
  `Do this by Friday: <${LINK}>.`,
  LINK.replace('~', '%7E').replace('&', '&amp;'),
  `https://mail.example.edu/?url=${encodeURIComponent(LINK)}&data=1`,
])('the assignment is taken from %s', (text) => expect(linkedAssignment(text)).toEqual(ASSIGNMENT));

it('a cut link is refused, and other text is no link', () => {
  expect(() => linkedAssignment(LINK.slice(0, -2))).toThrow('This link is damaged');
  expect(linkedAssignment('https://example.edu/clew/#view=teach')).toBeUndefined();
});

it('hand-ins for two assignments wait until each has its link', () => {
  const waiting = new Waiting();
  const found = ['a', 'b'].map((assignment) => ({ file: assignment, handIn: { assignment } }));
  waiting.add(found, undefined);
  expect([waiting.take('c'), waiting.count]).toEqual([[], 2]);
  expect([waiting.take('a'), waiting.count]).toEqual([[{ found }], 1]);
  expect([waiting.take('b'), waiting.count]).toEqual([[{ found: [found[1]] }], 0]);
});
