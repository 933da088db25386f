/** Completes a reading with what the text around it says: its size, its endpoints and a path. */
import { customaryEndpoints, endpointsBelow, locate, namedEndpoints } from './text/coordinates.js';
import { fitsHeader, footerBelow, headerAbove } from './text/margins.js';
import type { LineRun } from './text/runs.js';
import type { Source } from './text/source.js';
import type { Draft } from './types.js';
import { formatNote } from './wording.js';

/** Says which lines a reading is of, and whether there is other text. */
export function placed(source: Source, { first, last }: LineRun, draft: Draft): Draft {
  const lines = { first: source.numberOf(first), last: source.numberOf(last) };
  const isAll = source.skipBlank(0) >= first && source.skipBlank(last + 1) >= source.count;
  const skipped = isAll ? [] : [formatNote('text-skipped', lines)];
  return { ...draft, lines, notes: [...draft.notes, ...skipped] };
}

export function withSurroundings(source: Source, run: LineRun, draft: Draft): Draft {
  const { format, rows, cols, start, goals, marks } = draft;
  const header = headerAbove(source, run.first);
  const footer = footerBelow(source, run.last);
  const pairs = header.length > 1 ? header.slice(1) : format === 'wall-table' ? footer.pairs : [];
  // Coordinates under the header always count. Others do only if the maze itself does not show its ends.
  const showsEnds = (start !== undefined && goals) || marks?.length;
  const beside = () => namedEndpoints(source) ?? (format === 'tiles' && endpointsBelow(source, run.last));
  const written = pairs.length > 0 ? customaryEndpoints(source, pairs) : !showsEnds && beside();
  const ends = written ? locate(written, draft) : { notes: [] };

  const notes = [...draft.notes, ...ends.notes];
  if (fitsHeader(source, run.first, draft) === false)
    notes.push(formatNote('header-mismatch', { line: source.numberOf(header[0].index), rows, cols }));
  const whole = {
    first: header.at(0)?.index ?? run.first,
    last: format === 'wall-table' ? footer.last : run.last,
  };
  const endpoints = { start: start ?? ends.start, goals: goals ?? ends.goals };
  return placed(source, whole, { ...draft, ...endpoints, notes, moves: footer.moves });
}
