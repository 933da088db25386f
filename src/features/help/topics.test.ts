import { expect, it } from 'vitest';
import { generate, solve } from '../../../worker/index.js';
import { parseLink } from '../../state/address/link.js';
import { topics } from './topics.js';

it('every figure is a link to a maze that can be solved', () => {
  for (const link of Object.values(topics()).flatMap(({ figure }) => figure ?? [])) {
    const { rows, cols, recipe } = parseLink(link).source;
    expect(solve(generate({ rows, cols, ...recipe, algorithm: recipe.generator })).outcome, link).toBe(
      'solved',
    );
  }
});
