import { drawEndpoints } from '../../worker/maze/endpoints.js';
import { MazeError } from '../../worker/maze/errors.js';
import { isBlocked, type Size } from '../../worker/maze/grid.js';
import type { Maze, Recipe } from '../../worker/maze/maze.js';
import { ask, askForSteps } from '../engine/engine.js';
import { pageError } from '../i18n/words/problems.js';
import { isOwnEntry, onAddressChange, readAddress, writeAddress } from '../routing/address.js';
import { damaged, formatLink, parseLink, type Link, type Source, type View } from '../routing/link.js';
import { unpackText } from '../routing/packing.js';
import { listMazes } from '../storage/library.js';
import { readPreference } from '../storage/preferences.js';
import { choices } from './choices.js';
import { desk, fetchMaze, isGone } from './desk.js';
import { jobs } from './jobs.js';
import { lab } from './lab.js';
import { Latest } from './latest.js';
import { inBackground, notices } from './notices.js';
import { player } from './player.js';
import { buildingLabel, buildProgress, trustRecipe } from './recipes.js';
import { isDetailed } from './run.js';
import { settings } from './settings.js';
import { borrowOverlays, isSlowToLink, linkToMaze, linkToRun } from './sharing.js';
import { Store } from './store.js';

/** Browsers limit how often the address may change, so a new step waits until stepping has stopped. */
const STEP_DELAY_MILLISECONDS = 350;

interface NavigationState {
  view: View;
  /** True while a link or a history entry is being opened. */
  following: boolean;
}

/** Keeps the address and the app in step, both ways. A new maze, search or screen is a history entry; a step or an edit is not. */
class Navigation extends Store<NavigationState> {
  private readonly follows = new Latest();
  private readonly writes = new Latest();
  /** What the current history entry is of. */
  private entry: { maze: Maze | undefined; key: string } | undefined;
  private stepTimer: ReturnType<typeof setTimeout> | undefined;

  start(): void {
    onAddressChange(() => void this.follow());
    for (const store of [desk, lab, choices, settings])
      store.subscribe(() => queueMicrotask(() => this.remember()));
    player.subscribe(() => {
      clearTimeout(this.stepTimer);
      if (!player.state.playing) this.stepTimer = setTimeout(() => this.remember(), STEP_DELAY_MILLISECONDS);
    });
    // iOS may end a hidden page without a word.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      if (desk.atRisk && desk.state.failure) desk.saveAgain();
      this.remember();
    });
    void this.follow();
  }

  go(view: View): void {
    if (view !== 'lab' && view !== 'present') player.pause();
    if (view !== this.state.view) notices.moveOn();
    this.set({ view });
    this.remember();
  }

  /** Brings the address up to date before a reload, and resolves when the maze is safe too. */
  async settle(): Promise<void> {
    await desk.settled();
    await this.write(this.writes.next());
  }

  private remember(): void {
    if (!this.state.following && lab.state.working !== 'new-maze')
      inBackground(this.write(this.writes.next()));
  }

  private currentEntry() {
    const { view } = this.state;
    return {
      maze: desk.state.maze,
      key: JSON.stringify([view === 'practice' ? choices.practice : lab.state.plan, view]),
    };
  }

  private async write(signal: AbortSignal): Promise<void> {
    const { maze } = desk.state;
    // Without a link, the history entry still names the maze in the library.
    const mazeLink = maze && !isSlowToLink(maze) ? await linkToMaze(maze, signal) : undefined;
    if (signal.aborted) return;
    const now = this.currentEntry();
    const isSame =
      !this.entry ||
      (this.entry.key === now.key && (this.entry.maze === now.maze || this.state.view === 'edit'));
    if (!maze && isSame) return;
    const link = {
      ...mazeLink,
      ...linkToRun(this.state.view),
      ...(player.state.playing && { step: undefined }),
    };
    writeAddress({ hash: formatLink(link), mazeId: desk.id }, isSame ? 'replace' : 'push');
    this.entry = now;
  }

  private async follow(): Promise<void> {
    const signal = this.follows.next();
    const { hash, mazeId } = readAddress();
    this.writes.next();
    this.set({ following: true });
    notices.moveOn();
    let failed = false;
    try {
      const link = parseLink(hash);
      this.set({ view: link.view ?? 'lab' });
      // An overlay is no history entry, so Back leaves them as they are.
      if (link.overlays && !(this.entry && isOwnEntry())) borrowOverlays(link.overlays);
      await this.openMaze(link, mazeId, signal);
      signal.throwIfAborted();
      // A link that names only a screen leaves the run as it is.
      if (link.source ?? mazeId ?? link.solver ?? link.step !== undefined) await this.showRun(link);
    } catch (error) {
      failed = true;
      notices.report(error, 'link');
    }
    if (signal.aborted) return;
    this.entry = this.currentEntry();
    this.set({ following: false });
    if (!failed) this.remember();
  }

  private async openMaze(link: Link, mazeId: string | undefined, signal: AbortSignal): Promise<void> {
    const { source } = link;
    const before = desk.state.maze;
    if (before && (mazeId ? mazeId === desk.id : !source)) return;

    // Whatever the user starts meanwhile wins.
    const wanted = AbortSignal.any([signal, lab.stop()]);
    const id = mazeId ?? (source ? await builtBefore(source) : readPreference('open'));
    let deletedId: string | undefined;
    const stored =
      typeof id === 'string' &&
      (await fetchMaze(id, wanted).catch(
        (error: unknown) => void (deletedId = isGone(error) ? id : undefined),
      ));
    wanted.throwIfAborted();
    if (stored && source && !mazeId) {
      trustRecipe(stored.maze);
      lab.open(
        withEndpoints(
          {
            ...stored.maze,
            name: undefined,
            carving: undefined,
            ...drawEndpoints(stored.maze, stored.maze.recipe?.seed ?? 0),
          },
          link,
        ),
      );
    } else if (stored) {
      // Clew wrote this entry's recipe only after checking it.
      if (source && 'recipe' in source) trustRecipe(stored.maze);
      lab.open(stored.maze, stored);
    } else if (source) {
      const maze = withEndpoints(await mazeFrom(source, wanted), link);
      wanted.throwIfAborted();
      lab.open(maze, { deletedId: mazeId && deletedId, keep: maze.name !== undefined });
    } else {
      await lab.generateAnother();
      if (mazeId) notices.report(pageError('maze-gone', undefined), 'link');
      return;
    }
    if (desk.state.maze) choices.adopt(desk.state.maze);
  }

  private async showRun({ solver, order, compare, step, view }: Link): Promise<void> {
    if (view === 'practice' && step === undefined && !compare) {
      choices.change({ ...(solver && { solver }), order });
      player.pause();
      return;
    }
    const at = step === 'end' ? Infinity : step;
    const plan = solver && { solver, order, compare };
    const isOnShow = lab.state.runs.length > 0 && JSON.stringify(plan) === JSON.stringify(lab.state.plan);
    choices.change({ ...plan, order, compare });
    if (isOnShow) player.seek(at ?? Infinity);
    else if (plan) await lab.solve(plan, at);
    else if (at === undefined) lab.stop();
    else await lab.replay(at);
  }
}

/** The id of a stored maze that a recipe is known to make. A small one is quicker to build than to look for. */
async function builtBefore(source: Source): Promise<string | undefined> {
  if (!('recipe' in source) || isDetailed(source)) return undefined;
  const keyOf = ({ rows, cols, recipe }: Size & { recipe?: Recipe }) =>
    [rows, cols, recipe?.generator, recipe?.seed, recipe?.loops].join();
  const { summaries } = await listMazes().catch(() => ({ summaries: [] }));
  return summaries.find((summary) => summary.recipeHolds && keyOf(summary) === keyOf(source))?.id;
}

async function mazeFrom(source: Source, signal: AbortSignal): Promise<Maze> {
  if ('packed' in source) {
    const text = await unpackText(source.packed);
    return ask((service) => service.unpack(text), signal).catch((error: unknown) => {
      if (!(error instanceof MazeError) || error.code === 'worker-died') throw error;
      throw error.code.startsWith('unknown-') ? pageError('link-newer', { word: 'maze' }) : damaged('maze');
    });
  }
  const { recipe, ...size } = source;
  const maze = await jobs.run({ label: buildingLabel, cancel: () => lab.stop() }, (progress) =>
    askForSteps(
      (service, sink) => service.build(size, recipe, false, sink),
      signal,
      buildProgress(size, progress),
    ),
  );
  if (!maze) throw signal.reason;
  trustRecipe(maze);
  return maze;
}

function withEndpoints(maze: Maze, { start = maze.start, goals = maze.goals }: Link): Maze {
  const isOpenCell = (cell: number) => cell < maze.walls.length && !isBlocked(maze.walls[cell]);
  if (!isOpenCell(start)) throw damaged('start');
  if (!goals.every(isOpenCell)) throw damaged('goals');
  return { ...maze, start, goals: [...new Set(goals)] };
}

export const navigation = new Navigation({ view: 'lab', following: true });
