/** What a suspicion about a program is given, and what it answers. */
import type { Note } from '../maze/errors.js';
import type { Criteria } from './faults.js';
import type { Tiles } from './tiles.js';
import type { Trial } from './trials.js';

export interface Inquiry {
  criteria: Criteria;
  /** Every test but the long corridor. */
  trials: Trial[];
  /** Those that fail, and that no cause has explained yet. */
  failed: Trial[];
  /** Runs the program on one more maze, if that can be done. */
  probe: (tiles: Tiles) => Promise<Trial | undefined>;
}

export interface Explanation {
  cause: Note;
  /** Whether a failed run shows this very fault. */
  shows: (trial: Trial) => boolean;
  /** Further failures that it accounts for. */
  covers?: (trial: Trial) => boolean;
  /** The fault lies in the visits, so they are the evidence. */
  inVisits?: true;
  /** The fault foretells which mazes fail and which pass, so it does not rest on how a failure was read. */
  isProven?: true;
  /** What to hold the program to from here on, so that its other faults can be seen. */
  allowing?: Criteria;
}

export type Suspicion = (inquiry: Inquiry) => Promise<Explanation | undefined> | Explanation | undefined;

const ILLEGAL = [
  'path-leaves',
  'path-hits-wall',
  'path-jumps',
  'path-starts-elsewhere',
  'path-ends-short',
  'path-strays',
  'path-returns',
];
export const hasIllegalPath = ({ faults }: Trial) => ILLEGAL.includes(faults.path?.code ?? '');
export const paysTooMuch = ({ faults }: Trial) =>
  ['path-too-long', 'length-too-great', 'path-costs-more'].includes(faults.path?.code ?? '');
