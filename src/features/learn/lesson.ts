/** What a lesson is made of. Its words are functions of what the engine found, so they follow a drag and the language. */
import type { Question as SearchQuestion } from '../../../worker/exercises/question.js';
import type { Figure } from '../../kit/figure/figure.js';
import type { CheckSearch } from '../../state/check-tab.js';
import type { Facts, RunState } from './facts.js';

export type LessonQuestion = {
  text: string;
  /** Why the answer is what it is. */
  because: string;
  /** The step that shows the answer. Without one, the run plays. */
  shownAt?: number;
} & (
  | { kind: 'number'; answer: number; hint?: (given: number) => string }
  /** One that `asks` about a search is homework's question, and the referee grades it. */
  | { kind: 'cell' | 'cells'; answer: readonly number[]; asks?: Omit<SearchQuestion, 'maze'> }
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
  waitsAt?: (now: RunState, coming: readonly RunState[]) => boolean;
  question?: (facts: Facts) => LessonQuestion;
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
