import { expect, it } from 'vitest';
import { settled } from '../../worker/solvers/rules.js';
import { TEXTBOOK_IDS } from '../../worker/solvers/textbooks.js';
import { changesFor } from './course.js';

const OLD = {
  algorithm: 'astar',
  order: 'LURD',
  weight: 3,
  heuristic: 'euclidean',
  diagonals: 'any',
  ties: 'oldest',
};

it.each([...TEXTBOOK_IDS, 'clew'])('choosing %s leaves no earlier rule behind', (id) => {
  expect(settled({ ...OLD, ...changesFor(id, OLD) })).toEqual(
    settled({ algorithm: 'astar', textbook: id === 'clew' ? undefined : id }),
  );
});

it('custom rules begin as those in use', () => {
  expect(settled({ ...OLD, ...changesFor('custom', OLD) })).toEqual(settled(OLD));
});
