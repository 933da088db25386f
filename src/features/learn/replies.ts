/** Reads what the reader typed, and says how it did. */
import { msg, str } from '@lit/localize';
import { cellAt, type Size } from '../../../worker/maze/grid.js';
import type { Mistake } from '../../../worker/referee/mistakes.js';
import { explain } from '../../i18n/words/mistakes.js';
import type { Facts } from './facts.js';
import type { LessonQuestion } from './lesson.js';
import { place } from './place.js';

export interface GivenAnswer {
  given: string;
  facts: Facts;
  /** The referee's, for a question about a search. */
  mistake?: Mistake;
}

interface Reply {
  /** What cannot be read is no attempt, and uses up no prediction. */
  verdict: 'right' | 'wrong' | 'unread';
  hint?: string;
}

export const placesOf = (size: Size, cells: readonly number[]): string =>
  cells.map((cell) => place(size, cell)).join(' ');

/** Undefined unless the text is pairs of a row and a column, all inside the maze. */
export function typedCells(text: string, size: Size): number[] | undefined {
  const numbers = (text.normalize('NFKC').match(/-?\d+/g) ?? []).map(Number);
  const isInside = (value: number, at: number) => value >= 0 && value < (at % 2 ? size.cols : size.rows);
  if (numbers.length === 0 || numbers.length % 2 || !numbers.every(isInside)) return undefined;
  return numbers.flatMap((row, at) => (at % 2 ? [] : [cellAt(size, row, numbers[at + 1])]));
}

const judged = (isRight: boolean, hint?: () => string | undefined): Reply =>
  isRight ? { verdict: 'right' } : { verdict: 'wrong', hint: hint?.() };

/** A choice is given as its index. */
export function replyTo(question: LessonQuestion, { given, facts: { maze }, mistake }: GivenAnswer): Reply {
  switch (question.kind) {
    case 'placing':
      return judged(question.isMet, () => question.hint);
    case 'choice':
      return judged(given === String(question.answer));
    case 'number': {
      const digits = given.normalize('NFKC').trim();
      if (!/^\d{1,6}$/.test(digits)) return { verdict: 'unread', hint: msg('Type a whole number.') };
      return judged(Number(digits) === question.answer, () => question.hint?.(Number(digits)));
    }
    default: {
      const cells = typedCells(given, maze);
      if (!cells || (question.kind === 'cell' && cells.length > 1))
        return {
          verdict: 'unread',
          hint: msg(str`Press a cell of the maze, or type its row and column, as in ${place(maze, 1)}.`),
        };
      const { asks, answer } = question;
      if (!asks) return judged(cells.join() === answer.join());
      return judged(
        !mistake,
        () => mistake && explain({ ...maze, coordinates: 'row-col-0' }, asks.rules, mistake),
      );
    }
  }
}
