import { msg, str } from '@lit/localize';
import { ask } from '../engine/engine.js';
import { number } from '../i18n/format.js';
import { pageError } from '../i18n/words/problems.js';
import { desk } from './desk.js';
import { lab } from './lab.js';
import { notices } from './notices.js';
import { recipeHolds, trustRecipe } from './recipes.js';
import { orderInUse } from './run.js';

/** Runs the race again on a copy of the open maze that has loops. */
export async function raceWithLoops(): Promise<void> {
  const { maze } = desk.state;
  const { plan } = lab.state;
  if (!maze || !plan?.compare) return;
  const searches = [plan.solver, plan.compare].map((algorithm) => ({ algorithm, order: orderInUse(plan) }));
  const recipe = (await recipeHolds(maze, new AbortController().signal)) ? maze.recipe : undefined;
  const looped = await ask((service) => service.addLoops({ ...maze, recipe }, searches));
  if (lab.state.plan !== plan) return;
  if (!looped) throw pageError('no-room-for-loops', undefined);

  if (looped.maze.recipe) trustRecipe(looped.maze);
  const name = desk.nameForCopy((original) => msg(str`${original} (with loops)`));
  lab.open({ ...looped.maze, name }, { keep: desk.isKept, numbered: name !== undefined });
  notices.show({
    topic: 'maze',
    text: () =>
      looped.pathsDiffer
        ? msg(str`Loops added: ${number(looped.loops)}. The original stays in the library.`)
        : msg(str`Loops added: ${number(looped.loops)}. These two solvers still find the same path.`),
  });
  await lab.solve(plan);
}
