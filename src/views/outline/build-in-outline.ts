import { unfitFor } from '../../../worker/generators/suits.about.js';
import { gridOf, type Grid } from '../../../worker/maze/grid.js';
import type { Recipe } from '../../../worker/maze/maze.js';
import { freshSeed } from '../../../worker/maze/random.js';
import { SEED_RANGE } from '../../state/choices.js';
import { isWithin } from '../../state/stored-store.js';
import type { Workspace } from '../../state/workspace.js';
import { OutlineDraft } from './draft.js';
import type { Outline } from './sample.js';

/** The Lab's choices, where they suit an outline. */
export function recipeForOutline({ choices }: Workspace, spareSeed = freshSeed()): Recipe {
  const { generator, loops, seed = spareSeed } = choices.state;
  return {
    generator: unfitFor(generator, 'square', true) ? 'backtracker' : generator,
    seed: isWithin(seed, SEED_RANGE) ? seed : spareSeed,
    loops,
  };
}

/** Builds a maze in an outline of one piece, in the Lab. */
export function buildInLab(
  { choices, lab, navigation }: Workspace,
  { grid, mask }: Outline,
  recipe: Recipe,
): Promise<void> {
  const { generator: algorithm, seed, loops } = recipe;
  const built = choices.state.terrain
    ? lab.make({ ...grid, mask, algorithm, seed, loops, terrain: true })
    : lab.build(grid, recipe, undefined, mask);
  navigation.go('lab');
  return built;
}

/** Builds a maze in a mask or, if that is in pieces, asks what to do about them. A failure becomes a notice. */
export async function buildInOutline(workspace: Workspace, grid: Grid, mask: Uint8Array): Promise<void> {
  const { dialogs, engine, notices, own } = workspace;
  const outline = { grid: gridOf(grid), mask: mask.slice() };
  try {
    const { pieces } = await engine.ask((service) =>
      service.inOnePiece(outline.grid, outline.mask, 'largest'),
    );
    if (pieces > 1) {
      own(OutlineDraft).change({ painted: outline });
      dialogs.show('outline');
    } else await buildInLab(workspace, outline, recipeForOutline(workspace));
  } catch (error) {
    notices.report(error);
  }
}
