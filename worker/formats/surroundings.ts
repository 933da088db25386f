/** Completes a reading with what the text around it says: its size, its endpoints and a path. */
import {
  customaryEndpoints,
  endpointsBelow,
  namedEndpoints,
  type WrittenEndpoints,
} from './text/coordinates.js';
import type { Lines } from './text/lines.js';
import { fitsHeader, footerBelow, headerAbove } from './text/margins.js';
import type { LineRun } from './text/runs.js';
import type { Source } from './text/source.js';
import type { Draft } from './types.js';
import { formatNote } from './wording.js';

/** Says which lines a reading is of, and whether there is other text. */
export function placed(lines: Lines, { first, last }: LineRun, draft: Draft): Draft {
  const numbers = { first: lines.numberOf(first), last: lines.numberOf(last) };
  const isAll = lines.skipBlank(0) >= first && lines.skipBlank(last + 1) >= lines.count;
  return {
    ...draft,
    lines: numbers,
    notes: isAll ? draft.notes : [...draft.notes, formatNote('text-skipped', numbers)],
  };
}

export function withSurroundings(source: Source, run: LineRun, draft: Draft): Draft {
  const { format, rows, cols, start, goals, marks } = draft;
  const header = headerAbove(source, run.first);
  const footer = footerBelow(source, run.last);
  const pairs = header.length > 1 ? header.slice(1) : format === 'wall-table' ? footer.pairs : [];
  // Coordinates under the header always count. Others do only if the maze itself does not show its ends.
  let written: WrittenEndpoints | undefined;
  if (pairs.length > 0) written = customaryEndpoints(source, pairs, draft);
  else if ((start === undefined || !goals) && !marks?.length)
    written =
      namedEndpoints(source, draft) ??
      (format === 'tiles' ? endpointsBelow(source, run.last, draft) : undefined);

  const notes = [...draft.notes, ...(written?.notes ?? [])];
  if (fitsHeader(header, draft) === false)
    notes.push(formatNote('header-mismatch', { line: source.numberOf(header[0].index), rows, cols }));
  return placed(
    source,
    { first: header.at(0)?.index ?? run.first, last: format === 'wall-table' ? footer.last : run.last },
    { ...draft, notes, start: start ?? written?.start, goals: goals ?? written?.goals, moves: footer.moves },
  );
}
