import { goingTo, together, type AppState, type Change } from './app-state.js';
import type { View } from './address/link.js';
import type { ProgressListener } from './jobs.js';
import { Store } from './store.js';
import type { Workspace } from './workspace.js';

/** An action whose change takes time to work out. */
export interface Intent {
  /** Names the work beside its progress bar and Cancel, which appear if it is slow. */
  label?: () => string;
  /** The topic of the notice, if it fails. */
  problemTopic?: string;
  /** What is known of the outcome already. It stays if the intent is replaced, and goes if it fails or is cancelled. */
  meanwhile?: Change;
  /** @param state As the earlier intents left it. */
  work: (signal: AbortSignal, state: AppState, progress: ProgressListener) => Promise<Change> | Change;
}

interface Entry {
  changes: Change[];
  /** Set until the work is over. */
  pending?: AbortController;
  /** An aside holds up no other intent, and none replaces it. */
  isAside?: boolean;
  over?: Promise<unknown>;
}

const applied = (state: AppState, entries: readonly Entry[]): AppState =>
  together(...entries.flatMap(({ changes }) => changes))(state);

/**
 * The app state, which only intents change. Intents are logged in the order pressed, and the state is always their
 * changes applied in that order. So a slow intent lands underneath the ones that were pressed after it:
 *
 *     Open (slow)    then Help    the state shows Help at once
 *     Open lands: maze, and Lab   Help is applied again on top, and stays
 *
 * Each method that takes an `Intent` resolves to whether it landed. None rejects: a failure becomes a notice.
 */
export class App extends Store<AppState> {
  /** The state before the first entry of the log. */
  private base: AppState;
  private log: Entry[] = [];

  constructor(
    private readonly workspace: Pick<Workspace, 'jobs' | 'notices'>,
    initial: AppState,
  ) {
    super(initial);
    this.base = initial;
  }

  /** Whether the open maze may be about to change. */
  get isPending(): boolean {
    return this.pending.length > 0;
  }

  /** An intent that needs no time. If it opens a maze, it replaces the pending intents. */
  change(...changes: Change[]): void {
    const entry = { changes };
    const after = applied(this.state, [entry]);
    const opensMaze = after.opened !== this.state.opened;
    if (opensMaze) this.end(this.pending, 'replaced');
    if (opensMaze || after.view !== this.state.view) this.workspace.notices.moveOn();
    this.log.push(entry);
    this.publish();
  }

  go(view: View, topic?: string): void {
    this.change(goingTo(view, topic));
  }

  /** An intent that opens a maze, and so replaces the pending intents. */
  intend(intent: Intent): Promise<boolean> {
    this.end(this.pending, 'replaced');
    this.log.push({ changes: [() => ({ run: undefined })] });
    return this.intendNext(intent);
  }

  /** An intent that builds on the pending ones, as Solve does on Generate. It waits for them, and is cancelled with them. */
  intendNext(intent: Intent): Promise<boolean> {
    this.workspace.notices.moveOn();
    return this.start(intent, this.pending);
  }

  /** An intent that has nothing to do with the open maze. It keeps its place in the order, and no more. */
  intendAside(intent: Intent): Promise<boolean> {
    return this.start(intent, [], true);
  }

  /** Drops the pending intents, and all that they had changed meanwhile. A run that one of them cleared stays so. */
  cancel(): void {
    this.end(this.pending, 'cancelled');
    this.publish();
  }

  /** Resolves once no intent is under way. */
  async settled(): Promise<void> {
    for (let entry; (entry = this.log.find(({ pending }) => pending));) await entry.over;
  }

  private get pending(): Entry[] {
    return this.log.filter(({ pending, isAside }) => pending && !isAside);
  }

  private start(intent: Intent, awaited: readonly Entry[], isAside = false): Promise<boolean> {
    const pending = new AbortController();
    const entry: Entry = { changes: intent.meanwhile ? [intent.meanwhile] : [], pending, isAside };
    this.log.push(entry);
    this.publish();
    // Work may be slow to notice its signal, and nothing waits for that.
    return (entry.over = new Promise<boolean>((resolve) => {
      pending.signal.addEventListener('abort', () => resolve(false));
      void this.carryOut(entry, intent, awaited, pending.signal).then(resolve);
    }));
  }

  private async carryOut(
    entry: Entry,
    { label, problemTopic, work }: Intent,
    awaited: readonly Entry[],
    signal: AbortSignal,
  ): Promise<boolean> {
    const { jobs, notices } = this.workspace;
    const giveUp = () => {
      this.end(entry.isAside ? [entry] : this.pending, 'cancelled');
      this.publish();
    };
    try {
      for (const { over } of awaited) await over;
      signal.throwIfAborted();
      const state = applied(this.base, this.log.slice(0, this.log.indexOf(entry)));
      const outcome = label
        ? jobs.run({ label, cancel: giveUp }, async (progress) => work(signal, state, progress))
        : work(signal, state, () => undefined);
      const change = outcome instanceof Promise ? await outcome : outcome;
      signal.throwIfAborted();
      entry.changes.push(change);
    } catch (error) {
      if (signal.aborted) return false;
      giveUp();
      notices.report(error, problemTopic);
      return false;
    }
    entry.pending = undefined;
    this.publish();
    return true;
  }

  private end(entries: readonly Entry[], how: 'replaced' | 'cancelled'): void {
    for (const entry of entries) {
      entry.pending?.abort();
      entry.pending = undefined;
      if (how === 'cancelled') entry.changes = [];
    }
  }

  private publish(): void {
    const firstPending = this.log.findIndex(({ pending }) => pending);
    this.base = applied(this.base, this.log.splice(0, firstPending < 0 ? Infinity : firstPending));
    this.set(applied(this.base, this.log));
  }
}
