/** Holds a sound program to a textbook, and says how it departs from it. */
import { spell } from '../maze/coordinates.js';
import type { Note } from '../maze/errors.js';
import { NO_CELL } from '../maze/grid.js';
import type { SearchSpace } from '../referee/space.js';
import { hasKeys, type Variant } from '../referee/variants.js';
import { settled } from '../solvers/rules.js';
import type { TextbookId } from '../solvers/textbooks.js';
import { pathFault, rulingOn, type Criteria } from './faults.js';
import type { Printed } from './printed.js';
import { cause, symptom } from './wording.js';

export function bookFault(
  maze: SearchSpace,
  printed: Printed,
  { search, format }: Criteria,
  textbook: TextbookId,
): Note | undefined {
  if (!search) return undefined;
  const expected = { algorithm: search, textbook };
  const ruling = rulingOn(maze, printed, expected, format);
  if (!ruling) return pathFault(maze, printed.route, expected, format.spelling.path);
  if (ruling.verdict !== 'wrong' || !ruling.mistake) return undefined;
  const { after, picked, due } = ruling.mistake;
  if (picked === NO_CELL)
    return printed.visits?.part.mayBeCut ? undefined : symptom('book-goes-on', { step: after });
  if (due === NO_CELL) return symptom('book-has-stopped', { step: after });
  const named = (cell: number) => spell(maze, cell, format.spelling.visits);
  return symptom('book-visits', { step: after + 1, cell: named(picked), expected: named(due) }, [
    picked,
    due,
  ]);
}

/** What the program does otherwise, going by the one of its possible variants that is nearest to the book. */
export function departuresOf(variants: Variant[], { search }: Criteria, textbook: TextbookId): Note[] {
  if (hasKeys(search)) return [cause('book-ties', {})];
  const book = settled({ algorithm: search, textbook });
  const departures = ({ order, pushes, marking, stop }: Variant) =>
    [
      pushes !== book.pushes && cause(`book-pushes-${book.pushes}`, {}),
      order !== book.order && cause('book-order', { order: order ?? '', book: book.order ?? '' }),
      pushes === book.pushes && marking !== book.marking && cause(`book-marks-${book.marking}`, {}),
      stop !== undefined && stop !== book.stop && cause(`book-stops-${book.stop}`, {}),
    ].filter((note) => note !== false);
  const nearest = variants
    .filter(({ order }) => order)
    .map(departures)
    .sort((a, b) => a.length - b.length)
    .at(0);
  return nearest?.length ? nearest : [cause('book-other', {})];
}
