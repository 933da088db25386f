import { BUILD, type Batch } from '../../worker/steps/step.js';
import type { Race } from '../playback/race.js';
import { RunTimeline } from '../playback/timeline.js';
import type { Progress } from './jobs.js';
import { Latest } from './latest.js';
import type { SearchPlan } from './plan.js';
import type { Run } from './run.js';
import { Store } from './store.js';
import type { Workspace } from './workspace.js';

export interface LabState {
  /** None, one, or the two searches of a race. */
  runs: readonly Run[];
  plan: SearchPlan | undefined;
  race: Race | undefined;
  /** Whether the worker is still recording, and whether what it records is a maze not yet open. */
  working: false | 'recording' | 'new-maze';
}

const IDLE: LabState = { runs: [], plan: undefined, race: undefined, working: false };

/** Keeps the Lab's runs while they are recorded and played. Each new piece of work cancels the one before. */
export class RunsOnShow extends Store<LabState> {
  protected readonly latest = new Latest();
  protected progress: Progress | undefined;

  constructor(
    protected readonly workspace: Pick<
      Workspace,
      'choices' | 'engine' | 'jobs' | 'notices' | 'openMaze' | 'player'
    >,
  ) {
    super(IDLE);
  }

  /** Goes to the step at which a run marks a cell. */
  jumpToMark({ cursor }: Run, cell: number): void {
    const position = cursor.recording.positionOfMark(cell);
    if (position === undefined) return;
    const lane = this.state.race?.lanes.find((candidate) => candidate.cursor === cursor);
    this.workspace.player.seek(lane ? lane.markedAt.indexOf(position) + 1 : position);
  }

  /** Cancels the work under way and drops the recordings, which leaves the open maze on show. */
  stop(): AbortSignal {
    const signal = this.latest.next();
    const { runs } = this.state;
    this.workspace.player.load(undefined);
    this.set(IDLE);
    for (const { cursor } of runs) cursor.recording.forget();
    return signal;
  }

  protected async replaceRuns(
    label: () => string,
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const { jobs, notices, player } = this.workspace;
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

  protected show(run: Run, working: LabState['working'], at?: number): void {
    this.set({ runs: [run], working });
    this.workspace.player.load(new RunTimeline(run.cursor), at);
  }

  protected recordInto(run: Run): (batch: Batch) => void {
    return (batch) => {
      run.cursor.recording.append(batch);
      this.grown(run);
    };
  }

  protected grown({ cursor: { recording } }: Run): void {
    this.progress?.((recording.head.marked + recording.head.count(BUILD)) / recording.head.cells.length);
    this.workspace.player.wake();
  }
}
