/** What became of a record that a history entry still names. */
import type { Maze } from '../../../worker/maze/maze.js';
import type { Preferences } from '../../storage/preferences.js';
import type { Surroundings } from '../workspace.js';

export type StoredEndpoints = Pick<Maze, 'start' | 'goals'>;

/** A record that a draft took the place of. With `endpoints`, the draft differs from it only in those. */
export interface Replacement {
  id: string;
  by: string;
  endpoints?: StoredEndpoints;
}

/** Each stroke of an edit replaces a record. A history entry whose record is forgotten opens from its link. */
const MOST_REMEMBERED = 1000;

function listIn<Entry>(preferences: Preferences, key: string): Entry[] {
  const stored = preferences.read(key);
  return Array.isArray(stored) ? (stored as Entry[]) : [];
}

export class GoneRecords {
  constructor(private readonly surroundings: Pick<Surroundings, 'preferences' | 'tabPreferences'>) {}

  /** Whether the user deleted it. If not, it was evicted from Recent, and may be saved again. */
  wasDeleted(id: string): boolean {
    return listIn<string>(this.surroundings.preferences, 'deleted').includes(id);
  }

  noteDeleted(id: string): void {
    const { preferences } = this.surroundings;
    preferences.write('deleted', [id, ...listIn(preferences, 'deleted')].slice(0, MOST_REMEMBERED));
  }

  /** If a draft of this tab has replaced a record, which draft. */
  replacementOf(id: string): Replacement | undefined {
    return this.replacements.find((replacement) => replacement.id === id);
  }

  noteReplaced(replacement: Replacement): void {
    const { id, by } = replacement;
    const all = [...this.replacements.map((own) => (own.by === id ? { ...own, by } : own)), replacement];
    this.surroundings.tabPreferences.write('replaced', all.slice(-MOST_REMEMBERED));
  }

  private get replacements(): Replacement[] {
    return listIn(this.surroundings.tabPreferences, 'replaced');
  }
}
