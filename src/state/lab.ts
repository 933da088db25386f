import { msg } from '@lit/localize';
import type { GenerateOptions } from '../../worker/generators/generate.js';
import { gridOf, isSquare, type Grid } from '../../worker/maze/grid.js';
import { DEFAULT_SIDE, MIN_GENERATED_SIDE } from '../../worker/maze/limits.js';
import type { Maze, Recipe } from '../../worker/maze/maze.js';
import { freshSeed } from '../../worker/maze/random.js';
import { polarSize } from '../../worker/maze/shapes/rings.js';
import { maskOf } from '../../worker/maze/walls.js';
import type { Rules } from '../../worker/solvers/rules.js';
import { pageError } from '../i18n/words/problems.js';
import type { Race } from '../playback/race.js';
import { RunTimeline } from '../playback/timeline.js';
import { withShapeLoaded } from './load-shape.js';
import { type Opening } from './open-maze.js';
import { RACE_CELLS, type SearchPlan } from './plan.js';
import { buildingLabel, recipeHolds, trustRecipe } from './recipes.js';
import { isDetailed, newBuildRun, newReplayRun, newSearchRuns, recordSearch, type Run } from './run.js';
import { RunsOnShow, type LabState } from './runs-on-show.js';

async function raceOf(runs: readonly Run[], signal: AbortSignal): Promise<Race> {
  const { Race } = await import('../playback/race.js');
  signal.throwIfAborted();
  return new Race(runs.map(({ cursor }) => cursor));
}

/**
 * Makes mazes and searches them. Where an action takes `at`, the run waits at that position; without it, it plays.
 * No action rejects: a failure becomes a notice, and leaves the maze that was open.
 */
export class Lab extends RunsOnShow {
  /** By a maze's walls, what a recipe cannot say. */
  private readonly madeWith = new WeakMap<Uint8Array, GenerateOptions>();
  private newMaze: Promise<void> | undefined;

  async generate(at?: number): Promise<void> {
    const { choices, notices } = this.workspace;
    if (choices.fault) {
      notices.report(choices.fault);
      return;
    }
    const {
      grid,
      rows,
      cols,
      generator,
      seed = freshSeed(),
      loops,
      layout,
      density,
      terrain,
    } = choices.state;
    const size = { grid, ...(grid === 'polar' ? polarSize(rows) : { rows, cols }) };
    if (layout !== 'walls' || terrain)
      return this.make({ ...size, algorithm: generator, seed, loops, layout, density, terrain });
    return this.build(size, { generator, seed, loops }, at);
  }

  /** Opens a maze whose making has no steps to show. */
  make(options: GenerateOptions): Promise<void> {
    const { engine, notices, openMaze } = this.workspace;
    return (this.newMaze = this.replaceRuns(buildingLabel, async (signal) => {
      this.set({ working: 'new-maze' });
      const maze = await engine.ask((service) => service.generate(options), signal).then(withShapeLoaded);
      signal.throwIfAborted();
      if (maze.recipe) trustRecipe(maze);
      this.madeWith.set(maze.walls, options);
      notices.dismiss('maze');
      openMaze.open(maze);
    }));
  }

  /** A maze like the open one, from a new seed. */
  generateAnother(plays = false): Promise<void> {
    const { maze } = this.workspace.openMaze.state;
    const options = maze && this.madeWith.get(maze.walls);
    if (options) return this.make({ ...options, seed: freshSeed() });
    const recipe = maze?.recipe;
    const { rows = DEFAULT_SIDE, cols = DEFAULT_SIDE } = recipe ? maze : {};
    const grid: Grid = {
      grid: recipe ? maze.grid : 'square',
      rows: Math.max(rows, MIN_GENERATED_SIDE),
      cols: Math.max(cols, MIN_GENERATED_SIDE),
    };
    const mask = recipe && maskOf(maze);
    if (recipe && maze.costs)
      return this.make({ ...grid, mask, algorithm: recipe.generator, loops: recipe.loops, terrain: true });
    return this.build(
      grid,
      { generator: 'backtracker', loops: 0, ...recipe, seed: freshSeed() },
      plays ? undefined : Infinity,
      mask,
    );
  }

  /** The maze on show, while it is being built and is not yet the open one. */
  get building(): (Grid & { recipe: Recipe }) | undefined {
    const run = this.state.runs.at(0);
    if (this.state.working !== 'new-maze' || run?.kind !== 'build' || !run.recipe) return undefined;
    return { ...gridOf(run.cursor.recording), recipe: run.recipe };
  }

  build(grid: Grid, recipe: Recipe, at?: number, mask?: Uint8Array): Promise<void> {
    const { notices, openMaze } = this.workspace;
    return (this.newMaze = this.replaceRuns(buildingLabel, async (signal) => {
      if (!isSquare(grid)) {
        this.set({ working: 'new-maze' });
        await withShapeLoaded(grid);
        signal.throwIfAborted();
      }
      const maze = await this.recordBuild(grid, recipe, mask, 'new-maze', signal, at);
      if (!maze) return;
      trustRecipe(maze);
      notices.dismiss('maze');
      openMaze.open(maze);
    }));
  }

  /** Shows how the open maze was built. */
  replay(at?: number): Promise<void> {
    const { engine, openMaze } = this.workspace;
    const { maze } = openMaze.state;
    return this.replaceRuns(buildingLabel, async (signal) => {
      if (!maze) return;
      this.set({ working: 'recording' });
      if (!maze.carving && maze.recipe && (await recipeHolds(this.workspace, maze, signal, this.progress))) {
        signal.throwIfAborted();

        await this.recordBuild(gridOf(maze), maze.recipe, maskOf(maze), 'recording', signal, at);
        return;
      }
      signal.throwIfAborted();
      const run = newReplayRun(maze);
      this.show(run, 'recording', at);
      await engine.askForSteps(
        (service, sink) => service.replay({ ...maze, recipe: undefined }, sink),
        signal,
        this.recordInto(run),
      );
    });
  }

  async solve(given?: SearchPlan, at?: number): Promise<void> {
    const { choices, notices, openMaze, player } = this.workspace;
    // Pressed straight after Generate, Solve means the new maze.
    while (this.state.working === 'new-maze') await this.newMaze;
    const { maze } = openMaze.state;
    const { rules, rival } = given ?? choices.state;
    const plan = { rules, rival };
    if (!maze) return;
    if (rival && maze.walls.length > RACE_CELLS) {
      notices.report(pageError('too-large-to-compare', undefined));
      return;
    }

    await this.replaceRuns(
      () => msg('Searching…'),
      async (signal) => {
        const runs = newSearchRuns(maze, plan);
        this.set({ runs, plan, working: 'recording' });
        if (!rival) this.show(runs[0], 'recording', at);
        const finished = await Promise.all(
          runs.map((run) => recordSearch(this.workspace, maze, run, signal, () => this.grown(run))),
        );
        signal.throwIfAborted();
        const race = rival && (await raceOf(runs, signal));
        this.set({ runs: finished, race });
        if (race) player.load(race, at);
      },
    );
  }

  /** Changes a lane's rules. A search of a small maze that is on show runs again under them, to the same step. */
  changeRules(changes: Partial<Rules>, isRival = false): void {
    const { choices, openMaze, player } = this.workspace;
    const { rules, rival } = choices.state;
    if (isRival && rival) choices.change({ rival: { ...rival, ...changes } });
    else choices.changeRules(changes);
    const { maze } = openMaze.state;
    if (maze && isDetailed(maze) && this.state.plan?.rules.algorithm === rules.algorithm)
      void this.solve(undefined, player.atEnd ? Infinity : player.state.timeline?.position);
  }

  open(maze: Maze, opening?: Opening): void {
    const { notices, openMaze } = this.workspace;
    this.stop();
    notices.moveOn();
    notices.dismiss('maze');
    openMaze.open(maze, opening);
  }

  /** Puts a finished search of a maze on show. The one before it stays until then, so nothing flickers. */
  async showSolved(maze: Maze, plan: SearchPlan): Promise<void> {
    const signal = this.latest.next();
    const runs = await Promise.all(
      newSearchRuns(maze, plan).map((run) => recordSearch(this.workspace, maze, run, signal)),
    );
    signal.throwIfAborted();
    const race = plan.rival && (await raceOf(runs, signal));
    this.set({ runs, plan, race, working: false });
    this.workspace.player.load(race ?? new RunTimeline(runs[0].cursor), Infinity);
    this.workspace.player.catchUp();
  }

  /** Play or pause. With no run to play, it shows how the maze was built. */
  togglePlay(): void {
    const { player } = this.workspace;
    if (player.state.playing) player.pause();
    else if (player.state.timeline) player.play();
    else if (!this.state.working) void this.replay();
  }

  private recordBuild(
    grid: Grid,
    recipe: Recipe,
    mask: Uint8Array | undefined,
    working: LabState['working'],
    signal: AbortSignal,
    at?: number,
  ) {
    const run = newBuildRun(grid, recipe, mask);
    this.show(run, working, at);
    return this.workspace.engine.askForSteps(
      (service, sink) => service.build(grid, recipe, isDetailed(grid), sink, mask),
      signal,
      this.recordInto(run),
    );
  }
}
