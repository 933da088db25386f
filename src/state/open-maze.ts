import type { Maze } from '../../worker/maze/maze.js';
import { dimensions } from '../i18n/format.js';
import { pageError } from '../i18n/words/problems.js';
import type { Summary } from '../storage/database.js';
import type { Findings } from '../storage/findings.js';
import { copyName } from '../storage/names.js';
import { trustRecipe } from './recipes.js';
import { Store } from './store.js';
import { isGone, recordFor } from './stored-mazes.js';
import type { Workspace } from './workspace.js';

export interface Opening {
  /** The record that the maze came from, if it is in the library already. */
  summary?: Summary;
  /** The record that the maze was in, if it has been deleted since. The maze is then not saved again unasked. */
  deletedId?: string;
  keep?: boolean;
  /** Its name is one that Clew made up for a copy. */
  numbered?: boolean;
  /**
   * Makes the maze a draft, by this author. It takes the place of that author's draft just before it or, unless
   * it is kept, of a recent maze. No one replaces another's draft, or a kept original.
   */
  author?: unknown;
  findings?: Findings;
}

interface OpenMazeState {
  maze: Maze | undefined;
  /** Set only once the save has committed. */
  summary: Summary | undefined;
  saving: boolean;
  /** Why the maze is not saved. */
  failure: unknown;
  /** A maze to be kept whose save failed after another had been opened. */
  stranded: { maze: Maze; failure: unknown } | undefined;
  findings: Findings | undefined;
}

interface Saved {
  summary: Summary;
  author?: unknown;
}

/** The open maze, and keeping it saved. */
export class OpenMaze extends Store<OpenMazeState> {
  /** The open maze's record. It outlives a delete, which may be undone. */
  id: string | undefined;
  /** The last save. Saves run one after another. */
  private saves: Promise<Saved | undefined> = Promise.resolve(undefined);
  private readonly guarded = new Set<Promise<unknown>>();
  private keep = false;
  /** The open maze's record as last seen. The record may be found gone before the reason arrives. */
  private lastSeen: Summary | undefined;
  private author: unknown;

  constructor(private readonly workspace: Pick<Workspace, 'engine' | 'preferences' | 'storage'>) {
    super({
      maze: undefined,
      summary: undefined,
      saving: false,
      failure: undefined,
      stranded: undefined,
      findings: undefined,
    });
    // If storage cannot be read now, the next save says so.
    this.workspace.storage.onChange((displaced) => void this.refresh(displaced).catch(() => undefined));
  }

  get name(): string {
    return this.state.summary?.name ?? this.state.maze?.name ?? '';
  }

  get isKept(): boolean {
    return this.state.summary?.kept ?? this.keep;
  }

  /** Whether closing the tab now would lose something that the user wants kept. */
  get atRisk(): boolean {
    const { failure } = this.state;
    return this.guarded.size > 0 || (this.keep && failure !== undefined && !isGone(failure));
  }

  /** The open maze under the name that the library now has for it. */
  get namedMaze(): Maze | undefined {
    const { maze } = this.state;
    return maze && { ...maze, name: this.name || undefined };
  }

  /** What a copy is called, to tell it from the open maze. Recent mazes need no names. */
  nameForCopy(mark: (name: string) => string, isCopyKept = this.isKept): string | undefined {
    const { maze } = this.state;
    return maze && (this.name || isCopyKept) ? copyName(this.name || dimensions(maze), mark) : undefined;
  }

  open(maze: Maze, opening: Opening = {}): void {
    const { preferences, storage } = this.workspace;
    const { summary, deletedId, keep = false, author, findings } = opening;
    if (summary?.recipeHolds) trustRecipe(maze);
    Object.assign(this, { keep: summary?.kept ?? keep, author, id: summary?.id ?? deletedId });
    const failure = deletedId === undefined ? undefined : pageError('maze-gone', undefined);
    this.set({ maze, summary, findings, failure, saving: this.id === undefined });
    if (summary) preferences.write('open', summary.id);

    this.saves = this.saves.then(async (last) => {
      const replaces =
        author !== undefined && last && (last.author === author || !(keep || last.summary.kept));
      const replacing = replaces ? last.summary : undefined;
      if (deletedId !== undefined) return undefined;
      if (!summary) return this.save(maze, opening, replacing);
      // A draft that stays behind does no harm.
      if (replacing) await storage.dropDraft(replacing).catch(() => undefined);
      return { summary };
    });
    if (keep) void this.guard(this.saves);
  }

  /** Tries again to store a maze that is not in the library. */
  saveAgain(): void {
    const { maze, findings } = this.state;
    if (maze) this.open(maze, { keep: this.keep, findings });
  }

  /** Counts some work as a save under way. */
  guard<T>(work: Promise<T>): Promise<T> {
    this.guarded.add(work);
    return work.finally(() => this.guarded.delete(work));
  }

  /** Resolves when the saves now under way are over, with the record of the last maze opened. */
  async settled(): Promise<Summary | undefined> {
    const [last] = await Promise.all([this.saves, Promise.allSettled(this.guarded)]);
    return last?.summary;
  }

  /** Picks up a rename, a delete or its undoing, from this tab or another. A maze that only made way is put back. */
  private async refresh(displaced: readonly string[]): Promise<void> {
    const { storage } = this.workspace;
    const { id } = this;
    const { maze, summary: known = this.lastSeen, findings } = this.state;
    if (id === undefined) return;
    this.lastSeen = known;
    if (maze && known?.id === id && displaced.includes(id))
      await this.guard(
        recordFor(this.workspace, maze, known.kept, findings).then((entry) =>
          storage.add({ ...entry, summary: known }),
        ),
      );
    await Promise.allSettled(this.guarded);
    const summary = await storage.summaryOf(id);
    if (this.id !== id) return;
    this.set({ summary, failure: summary ? undefined : pageError('maze-gone', undefined) });
  }

  private async save(
    maze: Maze,
    { keep = false, author, findings, numbered }: Opening,
    replacing?: Summary,
  ): Promise<Saved | undefined> {
    const { preferences, storage } = this.workspace;
    try {
      const fresh = await recordFor(this.workspace, maze, keep, findings);
      const summary = await storage.save({ ...fresh, numbered }, replacing);
      if (this.state.maze === maze) {
        preferences.write('open', summary.id);
        this.id = summary.id;
        this.set({ summary, saving: false });
      }
      // A maze that turned out to be stored already is nobody's draft.
      return { summary, author: summary.id === fresh.summary.id ? author : undefined };
    } catch (failure) {
      const superseded = author !== undefined && author === this.author;
      if (this.state.maze === maze) this.set({ saving: false, failure });
      else if (keep && !superseded) this.set({ stranded: { maze, failure } });
      return undefined;
    }
  }
}
