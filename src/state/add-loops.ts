import { msg, str } from '@lit/localize';
import { number } from '../i18n/format.js';
import { pageError } from '../i18n/words/problems.js';
import { lanesOf } from './plan.js';
import { recipeHolds, trustRecipe } from './recipes.js';
import type { Workspace } from './workspace.js';

/** Runs the race again on a copy of the open maze that has loops. */
export async function raceWithLoops(
  workspace: Pick<Workspace, 'engine' | 'lab' | 'notices' | 'openMaze'>,
): Promise<void> {
  const { engine, lab, notices, openMaze } = workspace;
  const { maze } = openMaze.state;
  const { plan } = lab.state;
  if (!maze || !plan?.rival) return;
  const recipe = (await recipeHolds(workspace, maze, new AbortController().signal)) ? maze.recipe : undefined;
  const looped = await engine.ask((service) => service.addLoops({ ...maze, recipe }, lanesOf(plan)));
  if (lab.state.plan !== plan) return;
  if (!looped) throw pageError('no-room-for-loops', undefined);

  if (looped.maze.recipe) trustRecipe(looped.maze);
  const name = openMaze.nameForCopy((original) => msg(str`${original} (with loops)`));
  lab.open({ ...looped.maze, name }, { keep: openMaze.isKept, numbered: name !== undefined });
  notices.show({
    topic: 'maze',
    text: () =>
      looped.pathsDiffer
        ? msg(str`Loops added: ${number(looped.loops)}. The original stays in the library.`)
        : msg(str`Loops added: ${number(looped.loops)}. These two solvers still find the same path.`),
  });
  await lab.solve(plan);
}
