/** The link to what is on show. */
import { drawEndpoints } from '../../../worker/maze/endpoints.js';
import { gridOf } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { maskOf } from '../../../worker/maze/walls.js';
import { OVERLAYS, type Link, type Overlay, type View } from './link.js';
import { courseOf } from '../course.js';
import type { ProgressListener } from '../jobs.js';
import { isRecipeTrusted, recipeHolds } from '../recipes.js';
import { isDetailed } from '../run.js';
import type { Workspace } from '../workspace.js';

/** Mail and chat programs break links much longer than this. It holds a perfect maze of about 150 x 150. */
const LONGEST_PACKED_MAZE = 16_000;
/** Above this many cells, packing is not even tried. */
const MOST_PACKED_CELLS = 300_000;

type MazeLink = Pick<Link, 'source' | 'start' | 'goals'>;
const known = new WeakMap<Maze, MazeLink>();

/** The parameters that name a maze. There is no `source` if it is too large for a link. */
export async function linkToMaze(
  workspace: Pick<Workspace, 'engine'>,
  maze: Maze,
  signal: AbortSignal,
  progress?: ProgressListener,
): Promise<MazeLink> {
  const link = known.get(maze) ?? (await workOutLink(workspace, maze, signal, progress));
  known.set(maze, link);
  return link;
}

/** Whether a link must wait for a large maze to be built again, to see that its recipe is true. */
export const isSlowToLink = (maze: Maze): boolean =>
  maze.recipe !== undefined && !maze.costs && !isDetailed(maze) && !isRecipeTrusted(maze) && !known.has(maze);

async function workOutLink(
  workspace: Pick<Workspace, 'engine'>,
  maze: Maze,
  signal: AbortSignal,
  progress?: ProgressListener,
): Promise<MazeLink> {
  const { rows, cols, recipe, start, goals } = maze;
  // A recipe says nothing of costs or an outline.
  if (
    recipe &&
    !maze.carving &&
    !maze.costs &&
    !maskOf(maze) &&
    (await recipeHolds(workspace, maze, signal, progress))
  ) {
    const own = drawEndpoints(maze, recipe.seed);
    return {
      source: { ...gridOf(maze), recipe },
      start: start === own.start ? undefined : start,
      goals: goals.join() === own.goals.join() ? undefined : goals,
    };
  }
  if (rows * cols > MOST_PACKED_CELLS) return {};
  const { packText } = await import('./packing.js');
  const packed = await packText(await workspace.engine.ask((service) => service.write(maze), signal));
  return packed.length > LONGEST_PACKED_MAZE ? {} : { source: { packed } };
}

/** The parameters for the search, the step, the overlays and the screen. */
export function linkToRun(
  workspace: Pick<Workspace, 'app' | 'choices' | 'player' | 'settings'>,
  view: View,
): Link {
  const { app, choices, player } = workspace;
  const { rules, rival } = choices.state;
  const plan = app.state.run?.kind === 'search' ? { rules, rival } : undefined;
  const place = app.state.run && player.place;
  const step: Link['step'] = place === Infinity ? plan && 'end' : place;
  const run =
    view === 'practice'
      ? { rules: choices.practice }
      : {
          ...(plan ?? {
            rules: { ...courseOf(rules), diagonals: rules.diagonals },
          }),
          step,
        };
  return { ...run, overlays: overlaysInUse(workspace), view: view === 'lab' ? undefined : view };
}

/** Undefined for the usual ones, which keeps a plain link short and open to release 1. */
function overlaysInUse({ settings }: Pick<Workspace, 'settings'>): Overlay[] | undefined {
  const { state } = settings;
  const overlays = OVERLAYS.filter((id) =>
    id === 'visit' || id === 'distance' ? state.numbers === id : state[id],
  );
  return overlays.join() === 'labels' ? undefined : overlays;
}

/** The settings that a link's overlays stand for. */
export function settingsFor(overlays: readonly Overlay[]) {
  const has = (id: Overlay) => overlays.includes(id);
  const numbers = has('visit') ? 'visit' : has('distance') ? 'distance' : 'none';
  return {
    labels: has('labels'),
    heat: has('heat'),
    arrows: has('arrows'),
    graph: has('graph'),
    plain: has('plain'),
    numbers,
  } as const;
}
