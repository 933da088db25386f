/** Where each cell lists its own four sides, their faults tell one reading from another. */
import type { Size } from '../../maze/grid.js';
import type { Walled } from '../../maze/walls.js';
import type { Lead } from '../evidence.js';
import { gapsOf, mend, settleDisagreements } from '../mend.js';
import { withSurroundings } from '../surroundings.js';
import type { LineRun } from '../text/runs.js';
import type { Source } from '../text/source.js';
import type { Draft } from '../types.js';

const SAMPLE_CELLS = 20_000;

export const rowsToSample = ({ rows, cols }: Size): number =>
  Math.min(rows, Math.ceil(SAMPLE_CELLS / cols) + 1);

/** Gaps in the outer wall; walls that only one cell has, for each cell; and `rate`, which is both for each cell. */
export function wallFaultsOf(maze: Walled) {
  const { rows, cols, walls } = maze;
  const gaps = gapsOf(maze).length;
  const sample = { rows: rowsToSample(maze), cols, walls: walls.slice(0, rowsToSample(maze) * cols) };
  const disagreement = settleDisagreements(sample).count / sample.walls.length;
  const doors = walls.length >= 9 ? Math.min(2, gaps) : 0;
  // A closed edge is proof enough, since some programs clear only one side of every wall.
  const isClosed = Math.min(rows, cols) >= 3 && walls.length >= 25 && gaps <= 2;
  const isMaze = isClosed || (gaps - doors) / walls.length + disagreement <= 1 / 8;
  return { gaps, disagreement, rate: gaps / walls.length + disagreement, isMaze };
}

export function mendedLead(source: Source, run: LineRun, claimed: Walled, rest: Partial<Draft>): Lead {
  const maze = { ...claimed, walls: claimed.walls.slice() };
  const { gaps, notes } = mend(maze);
  const draft: Draft = {
    format: 'wall-table',
    ...maze,
    ...rest,
    gaps,
    notes: [...(rest.notes ?? []), ...notes],
  };
  return { against: { faults: wallFaultsOf(claimed).rate }, found: withSurroundings(source, run, draft) };
}
