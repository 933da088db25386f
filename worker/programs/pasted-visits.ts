/** A pasted visit order, judged by all that a right program may do where no one variant is demanded. */
import { positionOf, type Ground } from '../analysis/answer.js';
import { coordinateNotes } from '../analysis/answers/sequences.js';
import type { VisitCheck } from '../analysis/check-visit-order.js';
import { describe } from '../analysis/variants.js';
import { finding } from '../analysis/wording.js';
import type { Note } from '../maze/errors.js';
import { NO_CELL } from '../maze/grid.js';
import type { TextbookId } from '../solvers/textbooks.js';
import { bookFault } from './book.js';
import { firstRepeat, floorVisits, type Standard } from './faults.js';
import { closestOf } from './follower.js';
import { FORMS } from './forms.js';
import { orphansIn, type Printed } from './printed.js';
import { PROGRAM_SEARCHES, weighsCosts, type ProgramSearch } from './protocol.js';
import { describeForm } from './styles.js';
import { remark } from './wording.js';

export interface JudgedVisits {
  check: VisitCheck;
  /** The search that it is, if it is valid. */
  search?: ProgramSearch;
  /** It is valid as far as this maze can tell. */
  isInDoubt?: boolean;
  isFromGoal?: boolean;
}

export function judgeFreely(
  maze: Ground,
  printed: Printed,
  exact: VisitCheck,
  standard: Standard,
  { isFixed, textbook }: { isFixed: boolean; textbook?: TextbookId },
): JudgedVisits {
  const { search, habits } = standard;
  // Several variants print the same, so only what they share is said of this one.
  const usual = describe([exact.variant]).map(({ code }) => code);
  const told = exact.valid ? describe([exact.variant, ...exact.fits]) : describe([exact.variant]).slice(0, 1);
  const notes = [...exact.notes.filter(({ code }) => !usual.includes(code)), ...told];
  const asExact = {
    check: { ...exact, notes },
    search: exact.valid ? (exact.variant.search === 'dfs' ? 'dfs' : 'bfs') : undefined,
  } as const;
  const isRepeating = habits.repeats === 'expanded' || habits.repeats === 'start';
  if (!weighsCosts(search) && !isRepeating && (exact.valid || isFixed)) return asExact;

  const visits = floorVisits(maze, printed);
  const searches =
    search === 'astar' ? ([search, 'dijkstra'] as const) : search ? [search] : PROGRAM_SEARCHES;
  const { form, fits, isOver, cells, matched, expected } = closestOf(
    maze,
    searches.flatMap((id) => FORMS[id]),
    visits,
  );
  const checkOf = (verdict: Note, count: number, notes: Note[] = []): VisitCheck => ({
    ...exact,
    valid: verdict.code === 'visits-valid',
    verdict,
    notes: [
      ...exact.notes.filter(({ code }) => code === 'may-be-set'),
      ...coordinateNotes(exact.coordinates),
      ...notes,
    ],
    cells: Uint32Array.from(new Set(cells.slice(0, count))),
    frontier: new Uint32Array(0),
    line:
      verdict.code === exact.verdict.code && verdict.params.step === exact.verdict.params.step
        ? exact.line
        : null,
  });
  const valid = (...notes: Note[]) =>
    checkOf(finding('visits-valid', { count: new Set(visits).size }), cells.length, notes);
  const unexpected = (step: number, given: number, due: number) =>
    checkOf(
      due === NO_CELL
        ? finding('visits-run-on', { step: step - 1 }, [given])
        : finding('visit-unexpected', { step, ...positionOf(maze, due) }, [given, due]),
      step - 1,
    );

  if (isRepeating) {
    const at = firstRepeat(visits);
    return {
      check: checkOf(
        finding('visit-repeated', { step: at + 1, ...positionOf(maze, visits[at]) }, [visits[at]]),
        at,
      ),
    };
  }
  const backwards = { ...maze, start: visits[0], goals: [maze.start] };
  const fromGoal = maze.goals.includes(visits[0])
    ? closestOf(
        backwards,
        searches.flatMap((id) => FORMS[id]),
        visits,
      )
    : undefined;
  if (fromGoal?.fits && fromGoal.isOver)
    return { check: valid(remark('from-goal', {})), search: fromGoal.form.search, isFromGoal: true };
  const hasStrays = visits.length !== printed.visits?.cells.length;
  if (fits && isOver && !hasStrays) {
    const departure = textbook && bookFault(maze, printed, standard, textbook);
    if (departure?.cells)
      return { check: unexpected(Number(departure.params.step), departure.cells[0], departure.cells[1]) };
    const isInDoubt = habits.repeats === 'harmless';
    return {
      check: valid(...describeForm(form), ...(isInDoubt ? [remark('prints-repeats', {})] : [])),
      search: form.search,
      isInDoubt,
    };
  }
  if (!weighsCosts(search) || hasStrays) return asExact;
  if (fits) return { check: checkOf(finding('visits-stop-early', { step: matched }, [expected]), matched) };
  return search === 'astar' && orphansIn(maze, visits).length === 0
    ? { check: valid(remark('unknown-estimate', {})), search, isInDoubt: true }
    : { check: unexpected(matched + 1, cells[matched], expected) };
}
