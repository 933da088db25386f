import type { Table } from '../grid/table.js';
import { endpointsBelow, endpointsFrom, namedEndpoints } from '../text/coordinates.js';
import { checkHeader, footerBelow, givesSize } from '../text/margins.js';
import { skippedText } from '../text/stretches.js';
import type { Draft, ExamineOptions } from '../types.js';
import { formatError, formatNote } from '../wording.js';
import { legendOf } from './legend.js';
import { draftOfTiles, showsEnds } from './markers.js';
import { castRoles } from './roles.js';
import { canBeThinned, thinned } from './thin.js';

/** A 0/1 grid four wide and this long is more often a faulty wall list. */
const LONG_FOR_FOUR_WIDE = 16;

export function readTiles(table: Table, options: ExamineOptions): Draft | null {
  const { rows, cols, ids, source, run, header } = table;
  const isVouchedFor =
    options.format === 'tiles' ||
    legendOf(table) !== undefined ||
    (header.length > 0 && givesSize(header[0].values, table));
  const symbolRoles = castRoles(table, options);
  // Almost any line of signs would pass for a maze of one row.
  if (
    rows === 1 &&
    !isVouchedFor &&
    !(symbolRoles.has('start') && symbolRoles.has('goal') && symbolRoles.notes().length === 0)
  )
    return null;
  if (symbolRoles.members.every(({ role }) => role === 'wall'))
    throw formatError('no-open-cell', {}, table.placeOf(0));

  const maze = draftOfTiles(table, ids, symbolRoles);
  const listed = listedEndpoints(table, maze);
  const { moves } = footerBelow(source, run);
  const notes = [
    ...table.notes,
    ...checkHeader(source, header, maze),
    ...maze.notes,
    ...listed.notes,
    ...skippedText(source, header.at(0)?.index ?? run.first, run.last),
  ];
  const isBinary = symbolRoles.members.every(({ key }) => key === '0' || key === '1');
  if (isBinary && cols === 4 && rows >= LONG_FOR_FOUR_WIDE && !isVouchedFor) {
    notes.push(formatNote('other-reading', { format: 'wall-list' }));
  }
  const draft = {
    ...maze,
    notes,
    moves,
    start: maze.start ?? listed.start,
    goals: maze.goals ?? listed.goals,
    thinWallsPossible: canBeThinned(maze),
  };
  return options.thinWalls && draft.thinWallsPossible ? thinned(draft) : draft;
}

/** Coordinates under the header always count. Others do only if the grid itself does not show its ends. */
function listedEndpoints(
  { source, header, run }: Table,
  maze: Draft,
): Pick<Draft, 'start' | 'goals' | 'notes'> {
  if (header.length > 1 || showsEnds(maze)) return endpointsFrom(source, header.slice(1), maze);
  return namedEndpoints(source, maze) ?? endpointsBelow(source, run.last, maze) ?? { notes: [] };
}
