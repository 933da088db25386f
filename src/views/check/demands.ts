import type { VisitOptions } from '../../../worker/analysis/check-visit-order.js';
import { settled, type Rules } from '../../../worker/solvers/rules.js';
import type { AnswerForm } from '../../state/answers.js';
import { idOfCourse, type CourseId } from '../../state/course.js';

export function demandedCourse({ followsCourse }: AnswerForm, rules: Rules): CourseId | 'any' {
  const id = idOfCourse(rules);
  return (followsCourse ?? id !== 'clew') ? id : 'any';
}

/** The Lab's moves and, where it is demanded, its course. What is set in Check itself wins. */
export function demandsOf(answer: AnswerForm, rules: Rules): VisitOptions {
  const { textbook, diagonals } = rules;
  const own = Object.fromEntries(Object.entries(answer.options).filter(([, value]) => value)) as VisitOptions;
  if (demandedCourse(answer, rules) === 'any') return { diagonals, ...own };
  const { search } = own;
  const { marking, stop, pushes, order } = settled({
    ...rules,
    algorithm: search ?? 'bfs',
    order: undefined,
  });
  // Without a search named, only what its two variants share can be demanded.
  const variant = search
    ? { marking, stop, pushes, order }
    : { stop, marking: rules.marking ?? (textbook ? undefined : 'push') };
  return { diagonals, textbook, ...(search === 'flood' ? {} : variant), ...own };
}
