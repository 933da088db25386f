/** Holds a sound program to a textbook, and says how it departs from it. */
import type { Ground } from '../analysis/answer.js';
import { checkVisitOrder } from '../analysis/check-visit-order.js';
import { spell } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import { settled } from '../solvers/rules.js';
import { solve } from '../solvers/solve.js';
import { TEXTBOOKS, type TextbookId } from '../solvers/textbooks.js';
import { floorVisits, followingOf, type Standard } from './faults.js';
import { printsEntries } from './forms.js';
import { walkOf, type Printed } from './printed.js';
import { weighsCosts } from './protocol.js';
import { exactFits, type Style } from './styles.js';
import { cause, symptom } from './wording.js';

const firstDifference = (own: ArrayLike<number>, other: ArrayLike<number>) =>
  Array.from(own).findIndex((cell, at) => at < other.length && cell !== other[at]);

export function bookFault(
  maze: Ground,
  printed: Printed,
  { search, habits }: Standard,
  textbook: TextbookId,
): Note | undefined {
  // A book that has no rule for ties fixes no order for a priority queue.
  if (!search || (weighsCosts(search) && !TEXTBOOKS[textbook].ties)) return undefined;
  const book = solve(maze, { algorithm: search, textbook });
  const { form } = followingOf(maze, printed, search);
  const visits =
    habits.visits === 'judged' && !printsEntries(form) ? [...new Set(floorVisits(maze, printed))] : [];
  const differs = (code: 'book-visits' | 'book-path', at: number, cell: number, expected: number) => {
    const named = (own: number) =>
      spell(maze, own, habits.spelling[code === 'book-path' ? 'path' : 'visits']);
    return symptom(
      code,
      { step: at + Number(code === 'book-visits'), cell: named(cell), expected: named(expected) },
      [cell, expected],
    );
  };

  if (visits.length === 0) {
    const cells = book.outcome === 'solved' ? walkOf(maze, printed.route).cells : [];
    const at = firstDifference(cells, book.path);
    return at < 0 ? undefined : differs('book-path', at, cells[at], book.path[at]);
  }
  if (search !== 'dfs' && search !== 'bfs') {
    const before = visits.filter((cell) => !maze.goals.includes(cell));
    const [taken, added] = [book.taken, book.visited].map((cells) =>
      cells.filter((cell) => !maze.goals.includes(cell)),
    );
    const at = firstDifference(before, taken);
    return at < 0 || firstDifference(before, added) < 0
      ? undefined
      : differs('book-visits', at, before[at], taken[at]);
  }
  if (exactFits(maze, visits, { search, textbook }).length > 0) return undefined;
  const { verdict, cells } = checkVisitOrder(maze, visits, { search, textbook });
  return verdict.code === 'visit-unexpected' && verdict.cells
    ? differs('book-visits', cells.length, verdict.cells[0], verdict.cells[1])
    : symptom(verdict.code === 'visits-run-on' ? 'book-has-stopped' : 'book-goes-on', { step: cells.length });
}

/** What the program does otherwise, going by the one of its possible styles that is nearest to the book. */
export function departuresOf(styles: Style[], { search }: Standard, textbook: TextbookId): Note[] {
  const book = settled({ algorithm: search, textbook });
  const ofStyle = ({ order, pushes, marking, stop }: Style) =>
    [
      pushes !== book.pushes && cause(`book-pushes-${book.pushes}`, {}),
      order !== book.order && cause('book-order', { order: order ?? '', book: book.order ?? '' }),
      pushes === book.pushes && marking !== book.marking && cause(`book-marks-${book.marking}`, {}),
      stop !== undefined && stop !== book.stop && cause(`book-stops-${book.stop}`, {}),
    ].filter((note) => note !== false);
  const nearest = styles
    .filter(({ order }) => order)
    .map(ofStyle)
    .sort((a, b) => a.length - b.length)
    .at(0);
  return nearest?.length ? nearest : [cause(weighsCosts(search) ? 'book-ties' : 'book-other', {})];
}
