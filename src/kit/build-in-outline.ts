import { unfitFor } from '../../worker/generators/suits.about.js';
import { gridOf, type Grid } from '../../worker/maze/grid.js';
import type { Recipe } from '../../worker/maze/maze.js';
import { freshSeed } from '../../worker/maze/random.js';
import { goingTo, together } from '../state/app-state.js';
import { SEED_RANGE, USUAL_FORM } from '../state/maze-form.js';
import { isWithin } from '../state/stored-store.js';
import type { Workspace } from '../state/workspace.js';
import type { Outline } from '../state/dialogs.js';

/** The Lab's choices, where they suit an outline. */
export function recipeForOutline({ choices }: Workspace, spareSeed = freshSeed()): Recipe {
  const { generator, loops, seed = spareSeed } = choices.state;
  return {
    generator: unfitFor(generator, 'square', true) ? 'backtracker' : generator,
    seed: isWithin(seed, SEED_RANGE) ? seed : spareSeed,
    loops,
  };
}

const formOf = ({ app }: Workspace, { grid }: Outline, recipe: Recipe) => ({
  ...USUAL_FORM,
  ...grid,
  ...recipe,
  terrain: app.state.form.terrain,
});

/** Builds a maze in an outline of one piece, in the Lab. */
export function buildInLab(workspace: Workspace, outline: Outline, recipe: Recipe): Promise<boolean> {
  const { app, lab } = workspace;
  app.go('lab');
  return app.intend(lab.newMaze(formOf(workspace, outline, recipe), undefined, outline.mask));
}

/** Builds a maze in a mask or, if that is in pieces, asks what to do about them. */
export function buildInOutline(workspace: Workspace, grid: Grid, mask: Uint8Array): Promise<boolean> {
  const { app, dialogs, engine, lab } = workspace;
  const outline = { grid: gridOf(grid), mask: mask.slice() };
  const { label, work } = lab.newMaze(
    formOf(workspace, outline, recipeForOutline(workspace)),
    undefined,
    outline.mask,
  );
  return app.intend({
    label,
    work: async (signal, ...rest) => {
      const { pieces } = await engine.ask(
        (service) => service.inOnePiece(outline.grid, outline.mask, 'largest'),
        signal,
      );
      if (pieces <= 1) return together(await work(signal, ...rest), goingTo('lab'));
      dialogs.show('outline', outline);
      return () => ({});
    },
  });
}
