import type { Description } from '../../worker/description.js';
import { drawEndpoints } from '../../worker/maze/endpoints.js';
import { MazeError } from '../../worker/maze/errors.js';
import { isBlocked } from '../../worker/maze/grid.js';
import type { Maze } from '../../worker/maze/maze.js';
import { pageError } from '../i18n/words/problems.js';
import { damaged, formatLink, parseLink, type Link, type MazeSource, type View } from '../routing/link.js';
import { Latest } from './latest.js';
import { withShapeLoaded } from './load-shape.js';
import { isSamePlan } from './plan.js';
import { buildingLabel, buildProgress, trustRecipe } from './recipes.js';
import { isDetailed } from './run.js';
import { isSlowToLink, linkToMaze, linkToRun, settingsFor } from './sharing.js';
import { Store } from './store.js';
import { fetchMaze, isGone } from './stored-mazes.js';
import type { Workspace } from './workspace.js';

/** Browsers limit how often the address may change, so a new step waits until stepping has stopped. */
const STEP_DELAY_MILLISECONDS = 350;

interface NavigationState {
  view: View;
  /** What the screen was asked to show: a part of Help, a run for Check, a lesson or an assignment. */
  topic?: string;
  /** True while a link or a history entry is being opened. */
  following: boolean;
}

/** Keeps the address and the app in step, both ways. A new maze, search or screen is a history entry; a step or an edit is not. */
export class Navigation extends Store<NavigationState> {
  private readonly follows = new Latest();
  private readonly writes = new Latest();
  /** What the current history entry is of. */
  private entry: { maze: Maze | undefined; key: string } | undefined;
  private lastWrite = Promise.resolve();
  private stepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly workspace: Pick<
      Workspace,
      | 'address'
      | 'choices'
      | 'engine'
      | 'jobs'
      | 'lab'
      | 'notices'
      | 'openMaze'
      | 'player'
      | 'preferences'
      | 'prefersStillness'
      | 'settings'
      | 'storage'
    >,
  ) {
    super({ view: 'lab', following: true });
  }

  start(): void {
    const { address, choices, lab, openMaze, player, settings } = this.workspace;
    address.onChange(() => void this.follow());
    for (const store of [openMaze, lab, choices, settings])
      store.subscribe(() => queueMicrotask(() => this.remember()));
    player.subscribe(() => {
      clearTimeout(this.stepTimer);
      if (!player.state.playing) this.stepTimer = setTimeout(() => this.remember(), STEP_DELAY_MILLISECONDS);
    });
    void this.follow();
  }

  /** iOS may end a hidden page without a word. */
  pageHidden(): void {
    const { openMaze } = this.workspace;
    if (openMaze.atRisk && openMaze.state.failure) openMaze.saveAgain();
    this.remember();
  }

  go(view: View, topic?: string): void {
    const { notices, player } = this.workspace;
    if (view !== 'lab' && view !== 'present') player.pause();
    if (view !== this.state.view) notices.moveOn();
    this.set({ view, topic });
    this.remember();
  }

  /** Brings the address up to date before a reload, and resolves when the maze is safe too. */
  async settle(): Promise<void> {
    await this.workspace.openMaze.settled();
    this.lastWrite = this.write(this.writes.next());
    // A newer write cuts an older one short.
    for (let awaited; awaited !== this.lastWrite;) await (awaited = this.lastWrite).catch(() => undefined);
  }

  private remember(): void {
    const { lab, notices } = this.workspace;
    if (!this.state.following && lab.state.working !== 'new-maze')
      notices.inBackground((this.lastWrite = this.write(this.writes.next())));
  }

  /** Check takes its run over at once, and Help only scrolls. */
  private get keptTopic(): string | undefined {
    const { view, topic } = this.state;
    return view === 'check' || view === 'help' ? undefined : topic;
  }

  private currentEntry() {
    const { choices, lab, openMaze } = this.workspace;
    const { view } = this.state;
    return {
      maze: openMaze.state.maze,
      key: JSON.stringify([view === 'practice' ? choices.practice : lab.state.plan, view, this.keptTopic]),
    };
  }

  private async write(signal: AbortSignal): Promise<void> {
    const { openMaze } = this.workspace;
    const { maze } = openMaze.state;
    // Without a link, the history entry still names the maze in the library. So a reload need not wait for one.
    if (openMaze.id !== undefined && this.entry?.maze !== maze) this.writeEntry();
    const mazeLink = maze && !isSlowToLink(maze) ? await linkToMaze(this.workspace, maze, signal) : undefined;
    if (!signal.aborted) this.writeEntry(mazeLink);
  }

  private writeEntry(mazeLink?: Link): void {
    const { address, openMaze, player } = this.workspace;
    const now = this.currentEntry();
    const isSame =
      !this.entry ||
      (this.entry.key === now.key && (this.entry.maze === now.maze || this.state.view === 'edit'));
    if (!now.maze && isSame) return;
    const link = {
      ...mazeLink,
      ...linkToRun(this.workspace, this.state.view),
      topic: this.keptTopic,
      ...(player.state.playing && { step: undefined }),
    };
    address.write({ hash: formatLink(link), mazeId: openMaze.id }, isSame ? 'replace' : 'push');
    this.entry = now;
  }

  private async follow(): Promise<void> {
    const { address, notices } = this.workspace;
    const signal = this.follows.next();
    const { hash, mazeId } = address.read();
    this.writes.next();
    this.set({ following: true });
    notices.moveOn();
    let failed = false;
    try {
      const link = parseLink(hash);
      this.set({ view: link.view ?? 'lab', topic: link.topic });
      // An overlay is no history entry, so Back leaves them as they are.
      if (link.overlays && !(this.entry && address.isOwnEntry()))
        this.workspace.settings.borrow(settingsFor(link.overlays));
      await this.openMaze(link, mazeId, signal);
      signal.throwIfAborted();
      // A link that names only a screen leaves the run as it is.
      if (
        link.source ??
        mazeId ??
        [link.step, ...Object.values(link.rules ?? {})].some((value) => value !== undefined)
      )
        await this.showRun(link);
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
    const { choices, lab, notices, openMaze, preferences } = this.workspace;
    const { source } = link;
    const before = openMaze.state.maze;
    if (before && (mazeId ? mazeId === openMaze.id : !source)) return;

    // Whatever the user starts meanwhile wins.
    const wanted = AbortSignal.any([signal, lab.stop()]);
    const form = choices.state;
    const id = mazeId ?? (source ? await builtBefore(this.workspace, source) : preferences.read('open'));
    let deletedId: string | undefined;
    const stored =
      typeof id === 'string' &&
      (await fetchMaze(this.workspace, id, wanted).catch(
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
      const maze = withEndpoints(await mazeFrom(this.workspace, source, wanted).then(withShapeLoaded), link);
      wanted.throwIfAborted();
      lab.open(maze, { deletedId: mazeId && deletedId, keep: maze.name !== undefined });
    } else {
      // A newcomer to the Lab sees the first maze being built.
      await lab.generateAnother(this.state.view === 'lab' && !this.workspace.prefersStillness && !mazeId);
      if (mazeId) notices.report(pageError('maze-gone', undefined), 'link');
      return;
    }
    if (openMaze.state.maze) choices.adopt(openMaze.state.maze, form);
  }

  private async showRun({ rules: { algorithm, ...given } = {}, rival, step, view }: Link): Promise<void> {
    const { choices, lab, player } = this.workspace;
    const rules = { ...given, algorithm: algorithm ?? choices.state.rules.algorithm };
    if (view === 'practice' && step === undefined && !rival) {
      choices.change({ rules });
      player.pause();
      return;
    }
    const at = step === 'end' ? Infinity : step;
    const plan = algorithm && { rules, rival };
    const isOnShow = lab.state.runs.length > 0 && isSamePlan(plan, lab.state.plan);
    choices.change({ rules, rival });
    if (isOnShow) player.seek(at ?? Infinity);
    else if (plan) await lab.solve(plan, at);
    else if (at === undefined) lab.stop();
    else await lab.replay(at);
  }
}

/** The id of a stored maze that a recipe is known to make. A small one is quicker to build than to look for. */
async function builtBefore(
  { storage }: Pick<Workspace, 'storage'>,
  source: MazeSource,
): Promise<string | undefined> {
  if (!('recipe' in source) || isDetailed(source)) return undefined;
  const keyOf = ({
    grid = 'square',
    rows,
    cols,
    recipe,
  }: Pick<Description, 'grid' | 'rows' | 'cols' | 'recipe'>) =>
    [grid, rows, cols, recipe?.generator, recipe?.seed, recipe?.loops].join();
  const { summaries } = await storage.list().catch(() => ({ summaries: [] }));
  return summaries.find((summary) => summary.recipeHolds && keyOf(summary) === keyOf(source))?.id;
}

async function mazeFrom(
  { engine, jobs, lab }: Pick<Workspace, 'engine' | 'jobs' | 'lab'>,
  source: MazeSource,
  signal: AbortSignal,
): Promise<Maze> {
  if ('packed' in source) {
    const { unpackText } = await import('../routing/packing.js');
    const text = await unpackText(source.packed);
    return engine
      .ask((service) => service.unpack(text), signal)
      .catch((error: unknown) => {
        if (!(error instanceof MazeError) || error.code === 'worker-died') throw error;
        throw error.code.startsWith('unknown-') ? pageError('link-newer', { word: 'maze' }) : damaged('maze');
      });
  }
  const { recipe, ...grid } = source;
  const maze = await jobs.run({ label: buildingLabel, cancel: () => lab.stop() }, (progress) =>
    engine.askForSteps(
      (service, sink) => service.build(grid, recipe, false, sink),
      signal,
      buildProgress(grid, progress),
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
