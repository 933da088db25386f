import type { StoredDocument } from '../../storage/documents.js';
import { Store } from '../store.js';

/** A store that keeps the user's work in the database. */
export interface Saver {
  /** Resolves once its saves so far have committed or failed. */
  settled(): Promise<unknown>;
  /** What closing the tab now would lose, as a sentence for the user. */
  readonly loss: string | undefined;
  saveAgain(): void;
  /** Its documents that the database does not have yet. */
  readonly unwritten?: readonly StoredDocument[];
}

/** Everything that saves joins this registry. Reloading, updating, closing and backing up all ask it. */
export class Saves extends Store<{ hasFailed: boolean }> {
  private readonly savers: Saver[] = [];
  private readonly guarded = new Set<Promise<unknown>>();

  private readonly failing = new Set<Saver>();

  constructor() {
    super({ hasFailed: false });
  }

  get losses(): string[] {
    return this.savers.flatMap(({ loss }) => loss ?? []);
  }

  /** Whether closing the tab now would lose something. */
  get atRisk(): boolean {
    return this.guarded.size > 0 || this.losses.length > 0;
  }

  get unwritten(): StoredDocument[] {
    return this.savers.flatMap(({ unwritten = [] }) => unwritten);
  }

  join(saver: Saver): void {
    this.savers.push(saver);
  }

  /** A saver whose changes could not be written says so, and the header then says it on every screen. */
  noteFailure(saver: Saver, hasFailed: boolean): void {
    if (hasFailed) this.failing.add(saver);
    else this.failing.delete(saver);
    if (this.failing.size > 0 !== this.state.hasFailed) this.set({ hasFailed: this.failing.size > 0 });
  }

  /** Counts some work, such as an import, as a save under way. */
  guard<T>(work: Promise<T>): Promise<T> {
    this.guarded.add(work);
    return work.finally(() => this.guarded.delete(work));
  }

  async settled(): Promise<void> {
    await Promise.allSettled([...this.guarded, ...this.savers.map((saver) => saver.settled())]);
  }

  /** Tries again whatever could not be saved. */
  saveAgain(): void {
    for (const saver of this.savers) if (saver.loss) saver.saveAgain();
  }
}
