import { msg, str } from '@lit/localize';
import { drawEndpoints } from '../../worker/maze/endpoints.js';
import type { Size } from '../../worker/maze/grid.js';
import { DEFAULT_SIDE, MIN_GENERATED_SIDE } from '../../worker/maze/limits.js';
import type { Maze, Recipe } from '../../worker/maze/maze.js';
import { freshSeed } from '../../worker/maze/random.js';
import { BUILD, type Batch } from '../../worker/steps/step.js';
import { askForSteps } from '../engine/engine.js';
import { pageError } from '../i18n/words/problems.js';
import { Race, RACE_CELLS } from '../playback/race.js';
import { RunTimeline } from '../playback/timeline.js';
import { faultsOnly } from '../storage/findings.js';
import { choices } from './choices.js';
import { desk, type Opening } from './desk.js';
import { jobs, type Progress } from './jobs.js';
import { Latest } from './latest.js';
import { notices } from './notices.js';
import { player } from './player.js';
import { buildingLabel, recipeHolds, trustRecipe } from './recipes.js';
import {
  newBuildRun,
  newReplayRun,
  newSearchRuns,
  recordSearch,
  type BuildRun,
  type Run,
  type SearchPlan,
} from './run.js';
import { Store } from './store.js';

interface LabState {
  /** None, one, or the two searches of a race. */
  runs: readonly Run[];
  plan: SearchPlan | undefined;
  race: Race | undefined;
  /** Whether the worker is still recording, and whether what it records is a maze not yet open. */
  working: false | 'recording' | 'new-maze';
}

const IDLE: LabState = { runs: [], plan: undefined, race: undefined, working: false };

/**
 * Starts and replaces runs. Where an action takes `at`, the run waits at that position; without it, it plays.
 * No action rejects: a failure becomes a notice, and leaves the maze that was open.
 */
class Lab extends Store<LabState> {
  private readonly latest = new Latest();
  private progress: Progress | undefined;
  private newMaze: Promise<void> | undefined;

  async generate(at?: number): Promise<void> {
    if (choices.fault) {
      notices.report(choices.fault);
      return;
    }
    const { rows, cols, generator, seed = freshSeed(), loops } = choices.state;
    return this.build({ rows, cols }, { generator, seed, loops }, at);
  }

  /** A maze like the open one, from a new seed. */
  generateAnother(): Promise<void> {
    const {
      rows = DEFAULT_SIDE,
      cols = DEFAULT_SIDE,
      recipe,
    } = desk.state.maze?.recipe ? desk.state.maze : {};
    const size = { rows: Math.max(rows, MIN_GENERATED_SIDE), cols: Math.max(cols, MIN_GENERATED_SIDE) };
    return this.build(size, { generator: 'backtracker', loops: 0, ...recipe, seed: freshSeed() }, Infinity);
  }

  /** The maze on show, while it is being built and is not yet the open one. */
  get building(): (Size & { recipe: Recipe }) | undefined {
    const run = this.state.runs.at(0);
    if (this.state.working !== 'new-maze' || run?.kind !== 'build' || !run.recipe) return undefined;
    return { rows: run.cursor.recording.rows, cols: run.cursor.recording.cols, recipe: run.recipe };
  }

  build(size: Size, recipe: Recipe, at?: number): Promise<void> {
    return (this.newMaze = this.replaceRuns(buildingLabel, async (signal) => {
      const maze = await this.recordBuild(newBuildRun(size, recipe), recipe, 'new-maze', signal, at);
      if (!maze) return;
      trustRecipe(maze);
      notices.dismiss('maze');
      desk.open(maze);
    }));
  }

  /** Shows how the open maze was built. */
  replay(at?: number): Promise<void> {
    const { maze } = desk.state;
    return this.replaceRuns(buildingLabel, async (signal) => {
      if (!maze) return;
      this.set({ working: 'recording' });
      if (!maze.carving && maze.recipe && (await recipeHolds(maze, signal, this.progress))) {
        signal.throwIfAborted();
        const size = { rows: maze.rows, cols: maze.cols };
        await this.recordBuild(newBuildRun(size, maze.recipe), maze.recipe, 'recording', signal, at);
        return;
      }
      signal.throwIfAborted();
      const run = newReplayRun(maze);
      this.show(run, 'recording', at);
      await askForSteps(
        (service, sink) => service.replay({ ...maze, recipe: undefined }, sink),
        signal,
        this.recordInto(run),
      );
    });
  }

  async solve(plan: SearchPlan = choices.state, at?: number): Promise<void> {
    // Pressed straight after Generate, Solve means the new maze.
    while (this.state.working === 'new-maze') await this.newMaze;
    const { maze } = desk.state;
    const { solver, order, compare } = plan;
    if (!maze) return;
    if (compare && maze.walls.length > RACE_CELLS) {
      notices.report(pageError('too-large-to-compare', undefined));
      return;
    }

    await this.replaceRuns(
      () => msg('Searching…'),
      async (signal) => {
        const runs = newSearchRuns(maze, plan);
        this.set({ runs, plan: { solver, order, compare }, working: 'recording' });
        if (!compare) this.show(runs[0], 'recording', at);
        const finished = await Promise.all(
          runs.map((run) => recordSearch(maze, run, signal, () => this.grown(run))),
        );
        signal.throwIfAborted();
        const race = compare && new Race(runs.map(({ cursor }) => cursor));
        this.set({ runs: finished, race });
        if (race) player.load(race, at);
      },
    );
  }

  open(maze: Maze, opening?: Opening): void {
    this.stop();
    notices.moveOn();
    notices.dismiss('maze');
    desk.open(maze, opening);
  }

  drawNewEndpoints(): void {
    const maze = desk.namedMaze;
    if (!maze) return;
    const isSame = ({ start, goals }: Pick<Maze, 'start' | 'goals'>) =>
      start === maze.start && goals[0] === maze.goals[0];
    // In a narrow maze a draw often repeats, and the button would seem dead. A few mazes have only one choice.
    let endpoints = drawEndpoints(maze, freshSeed());
    for (let tries = 0; tries < 20 && isSame(endpoints); tries++)
      endpoints = drawEndpoints(maze, freshSeed());
    const findings = desk.state.findings && faultsOnly(desk.state.findings);
    const name = desk.nameForCopy((original) => msg(str`${original} (new endpoints)`));
    this.open(
      { ...maze, ...endpoints, name },
      { author: 'endpoints', keep: desk.isKept, numbered: name !== undefined, findings },
    );
  }

  /** Goes to the step at which a run marks a cell. */
  jumpToMark({ cursor }: Run, cell: number): void {
    const position = cursor.recording.positionOfMark(cell);
    if (position === undefined) return;
    const lane = this.state.race?.lanes.find((candidate) => candidate.cursor === cursor);
    player.seek(lane ? lane.markedAt.indexOf(position) + 1 : position);
  }

  /** Play or pause. With no run to play, it shows how the maze was built. */
  togglePlay(): void {
    if (player.state.playing) player.pause();
    else if (player.state.timeline) player.play();
    else if (!this.state.working) void this.replay();
  }

  /** Cancels the work under way and drops the recordings, which leaves the open maze on show. */
  stop(): AbortSignal {
    const signal = this.latest.next();
    const { runs } = this.state;
    player.load(undefined);
    this.set(IDLE);
    for (const { cursor } of runs) cursor.recording.forget();
    return signal;
  }

  private async replaceRuns(
    label: () => string,
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const signal = this.stop();
    notices.moveOn();
    try {
      await jobs.run({ label, cancel: () => this.stop() }, (progress) => {
        this.progress = progress;
        return work(signal);
      });
      signal.throwIfAborted();
      for (const { cursor } of this.state.runs) cursor.recording.complete = true;
      player.catchUp();
      this.set({ working: false });
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      notices.report(error);
    }
  }

  private recordBuild(
    run: BuildRun,
    recipe: Recipe,
    working: LabState['working'],
    signal: AbortSignal,
    at?: number,
  ) {
    const { recording, detail } = run.cursor;
    const size = { rows: recording.rows, cols: recording.cols };
    this.show(run, working, at);
    return askForSteps(
      (service, sink) => service.build(size, recipe, detail !== undefined, sink),
      signal,
      this.recordInto(run),
    );
  }

  private show(run: Run, working: LabState['working'], at?: number): void {
    this.set({ runs: [run], working });
    player.load(new RunTimeline(run.cursor), at);
  }

  private recordInto(run: Run): (batch: Batch) => void {
    return (batch) => {
      run.cursor.recording.append(batch);
      this.grown(run);
    };
  }

  private grown({ cursor: { recording } }: Run): void {
    this.progress?.((recording.head.marked + recording.head.count(BUILD)) / recording.head.cells.length);
    player.wake();
  }
}

export const lab = new Lab(IDLE);
