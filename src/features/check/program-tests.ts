import { proxy } from 'comlink';
import type { TestProgress, Report, Runner, Task } from '../../../worker/programs/protocol.js';
import type { Sandbox } from '../../sandbox/sandbox.js';
import { starterFor } from '../../sandbox/starters.js';
import { keepVerdict, keptVerdict, type KeptReport } from './kept-verdict.js';
import { Programs } from '../../state/saves/programs.js';
import { Store } from '../../state/store.js';
import type { Workspace } from '../../state/workspace.js';

interface ProgramTestsState {
  status: 'idle' | 'loading' | 'running' | 'done' | 'failed';
  /** How much of Python has arrived, while it is being downloaded. */
  share?: number;
  /** Mazes run so far, out of `count`. */
  done: number;
  count: number;
  stage?: TestProgress['stage'];
  report?: Report;
  task?: Task;
  error?: unknown;
  /** The code in the editor is no longer the code that was tested. */
  isStale: boolean;
}

const IDLE: ProgramTestsState = {
  status: 'idle',
  share: undefined,
  done: 0,
  count: 0,
  stage: undefined,
  report: undefined,
  task: undefined,
  error: undefined,
  isStale: false,
};

/** Testing the code in the editor. The engine's worker picks the mazes and judges, and the sandbox runs the code. */
export class ProgramTests extends Store<ProgramTestsState> {
  private readonly programs: Programs;
  private sandbox: Sandbox | undefined;
  private testing: AbortController | undefined;
  private tested: KeptReport['tested'] | undefined;

  constructor(private readonly workspace: Pick<Workspace, 'engine' | 'part' | 'tabPreferences'>) {
    super(IDLE);
    this.programs = workspace.part(Programs);
    this.programs.subscribe(() => this.compareCode());
    const kept = keptVerdict(workspace.tabPreferences);
    if (!kept) return;
    this.tested = kept.tested;
    this.set({ status: 'done', report: kept.report, task: kept.task });
    this.compareCode();
  }

  get isBusy(): boolean {
    return this.state.status === 'loading' || this.state.status === 'running';
  }

  /** Never rejects: what goes wrong is in the state. */
  async run(task: Task): Promise<void> {
    this.testing?.abort();
    const testing = (this.testing = new AbortController());
    this.set({ ...IDLE, status: 'loading', task });
    keepVerdict(this.workspace.tabPreferences, undefined);
    try {
      const report = await this.test(task, testing);
      this.set({ status: 'done', report, done: this.state.count, stage: undefined });
      keepVerdict(this.workspace.tabPreferences, this.tested && { tested: this.tested, task, report });
    } catch (error) {
      if (this.testing === testing) this.set({ status: 'failed', error, share: undefined, stage: undefined });
    } finally {
      testing.abort();
    }
  }

  stop(): void {
    if (!this.isBusy) return;
    this.testing?.abort();
    this.testing = this.tested = undefined;
    this.set(IDLE);
  }

  private compareCode(): void {
    const { programs, tested } = this;
    const { isLoaded, language } = programs.state;
    const isStale = isLoaded && !!tested && (tested.language !== language || tested.code !== programs.code);
    if (isStale !== this.state.isStale) this.set({ isStale });
  }

  private async test(task: Task, testing: AbortController): Promise<Report> {
    const { signal } = testing;
    const update = (changes: Partial<ProgramTestsState>) => signal.aborted || this.set(changes);
    const { code, state } = this.programs;
    const { language } = state;
    this.tested = { language, code };

    const { Sandbox } = await import('../../sandbox/sandbox.js');
    this.sandbox ??= new Sandbox();
    const source = code ?? starterFor(language, task);
    const runInSandbox = await this.sandbox.open(language, source, signal, (share) => update({ share }));
    update({ status: 'running', share: undefined });

    // An error would lose its code on the way through the worker, so it ends the call from here.
    const runner: Runner = (input, limits) =>
      runInSandbox(input, limits).catch((error: unknown) => {
        testing.abort(error);
        throw error;
      });
    const onProgress = (progress: TestProgress) => update(progress);
    return this.workspace.engine.ask(
      (service) => service.testProgram(task, proxy(runner), proxy(onProgress)),
      signal,
    );
  }
}
