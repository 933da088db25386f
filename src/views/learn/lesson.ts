/** What a lesson is made of. Its words are functions of what the engine found, so they follow a drag and the language. */
import type { GenerateOptions } from '../../../worker/generators/generate.js';
import type { Overlay } from '../../routing/link.js';
import type { CheckSearch } from '../../state/check-tab.js';
import type { SearchPlan } from '../../state/plan.js';
import type { Facts, Moment } from './facts.js';

export interface Figure {
  maze: GenerateOptions & {
    seed: number;
    start: number;
    goal: number;
    /** A text for each row, with a digit for each cell. */
    costs?: readonly string[];
  };
  /** A search, a race, or the maze's own building. Without one it is the maze alone. */
  run?: SearchPlan | 'building';
  overlays?: readonly Overlay[];
}

export type Question = {
  text: string;
  /** Why the answer is what it is. */
  because: string;
  /** The step that shows the answer. Without one, the run plays. */
  shownAt?: number;
} & (
  | { kind: 'number'; answer: number; hint?: (given: number) => string }
  | { kind: 'cell' | 'cells'; answer: readonly number[]; hint?: (given: readonly number[]) => string }
  | { kind: 'choice'; options: readonly string[]; answer: number }
  /** Answered by dragging A or B. */
  | { kind: 'placing'; isMet: boolean; hint: string }
);

export interface Section {
  heading: () => string;
  /** The paragraphs that lead to the figure. */
  before: (facts: Facts) => string[];
  figure: Figure;
  /** Until its question is answered, the run waits at the first moment that fits. Without this, it is hidden. */
  waitsAt?: (now: Moment, coming: readonly Moment[]) => boolean;
  question?: (facts: Facts) => Question;
  /** The paragraphs that would give the answer away. */
  after?: (facts: Facts) => string[];
}

export interface Lesson {
  /** Links and stored progress use it, so it never changes. */
  id: string;
  title: () => string;
  point: () => string;
  /** What the index shows, and what opens in the Lab. */
  cover: Figure;
  /** Their questions are predictions: any answer goes on. */
  sections: readonly Section[];
  /** Only a right answer goes on, and finishes the lesson. */
  task: Omit<Section, 'heading'> & Required<Pick<Section, 'question'>>;
  /** Whether Practice can quiz the cover's search. */
  hasPractice?: boolean;
  /** The search that the reader can now write, for Check to test. */
  program?: CheckSearch;
}
