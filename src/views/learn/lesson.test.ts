import { expect, it } from 'vitest';
import { generate, inspect, solve } from '../../../worker/index.js';
import { parseLink } from '../../routing/link.js';
import { topics } from '../help/topics.js';
import { lessonSteps, practiceRounds } from './lesson.js';

function mazeOf(link: string) {
  const { rows, cols, recipe } = parseLink(link).source;
  return generate({ rows, cols, ...recipe, algorithm: recipe.generator });
}

it('every card and figure is a link to a maze that can be solved', () => {
  const links = [...lessonSteps(), ...practiceRounds()].map(({ link }) => link);
  for (const link of [...links, ...Object.values(topics()).flatMap(({ figure }) => figure ?? [])])
    expect(solve(mazeOf(link)).outcome, link).toBe('solved');
});

it('the lesson’s mazes show what its cards say', () => {
  const [tree, , , , race, guess] = lessonSteps().map(({ link }) => mazeOf(link));
  expect(inspect(tree).perfect).toBe(true);
  expect(solve(race, { algorithm: 'dfs' }).path.length).toBeGreaterThan(solve(race).path.length);
  expect(solve(guess, { algorithm: 'astar' }).visited.length).toBeLessThan(
    solve(guess, { order: 'URDL' }).visited.length,
  );
});
