/** The part of the rules that a course fixes: a textbook, and whatever departs from it. */
import { MARKINGS, PUSHES, STOPS, TIES, type Rules } from '../../worker/solvers/rules.js';
import { TEXTBOOK_IDS, TEXTBOOKS, type TextbookId } from '../../worker/solvers/textbooks.js';
import { choiceField, type StateOf } from './stored-store.js';

export const COURSE_FIELDS = {
  textbook: choiceField([undefined, ...TEXTBOOK_IDS]),
  pushes: choiceField([undefined, ...PUSHES]),
  marking: choiceField([undefined, ...MARKINGS]),
  stop: choiceField([undefined, ...STOPS]),
  ties: choiceField([undefined, ...TIES]),
};
export type Course = StateOf<typeof COURSE_FIELDS>;

export const courseOf = ({ textbook, pushes, marking, stop, ties }: Partial<Course>): Course => ({
  textbook,
  pushes,
  marking,
  stop,
  ties,
});

export const COURSE_IDS = ['clew', ...TEXTBOOK_IDS, 'custom'] as const;
export type CourseId = TextbookId | 'clew' | 'custom';

export const idOfCourse = ({ textbook, pushes, marking, stop, ties }: Partial<Course>): CourseId =>
  (pushes ?? marking ?? stop ?? ties) ? 'custom' : (textbook ?? 'clew');

/** What to change for a course. Custom rules begin as those in use. */
export function changesFor(id: CourseId, current: Partial<Course>): Partial<Rules> {
  if (id !== 'custom') return { ...courseOf({ textbook: id === 'clew' ? undefined : id }), order: undefined };
  return { stop: current.stop ?? (current.textbook ? TEXTBOOKS[current.textbook].stop : 'found') };
}
