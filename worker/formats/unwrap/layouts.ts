/** The first stage: proposes ways to see the text as one bare row a line. */
import type { Note } from '../../maze/errors.js';
import { MAX_SIDE } from '../../maze/limits.js';
import type { Lead, Signs } from '../evidence.js';
import { Lifted, piecesOf } from '../text/lifted.js';
import type { Source } from '../text/source.js';
import { layoutsInLiterals } from './literals.js';
import { layoutsOfRecords } from './records.js';
import { WRAPPERS, withoutWrapper } from './wrappers.js';

/** Room for the tallest drawing and the program around it. A longer text is a list, and is not copied line by line. */
const MOST_LIFTED_LINES = 5 * MAX_SIDE;

export interface TextLayout {
  source: Source;
  against?: Signs;
  notes?: Note[];
  /** Brackets or quotes show that every line is a row, and that its spaces are squares. */
  isAllRows?: boolean;
}

export function layoutsOf(whole: Source, next: (layout: TextLayout) => Lead[]): Lead[] {
  const inCode = (source: Source) => {
    const records = layoutsOfRecords(source);
    const inner = records.length > 0 ? records : layoutsInLiterals(source);
    return inner.map((layout) => ({ against: layout.against, follow: () => next(layout) }));
  };
  let layouts: TextLayout[] = [{ source: whole }];
  if (whole.count <= MOST_LIFTED_LINES) {
    layouts = [{ source: singleSpaced(whole) }];
    for (const wrapper of WRAPPERS) layouts = layouts.flatMap((layout) => withoutWrapper(layout, wrapper));
  }
  return layouts.map((layout) => ({
    against: layout.against,
    follow: () => [...next(layout), ...inCode(layout.source)],
  }));
}

/** Drops the blank line after every row, as a doubled line break leaves it. */
export function singleSpaced(source: Source): Source {
  if (source.count > MOST_LIFTED_LINES) return source;
  const isEmpty = (index: number) => source.at(index) === '';
  const isAlone = (index: number) => isEmpty(index - 1) && !isEmpty(index) && isEmpty(index + 1);
  const kept = piecesOf(source).filter((_, index) => !isAlone(index - 1) || !isAlone(index + 1));
  return kept.length < source.count - 1 ? new Lifted(source, kept) : source;
}
