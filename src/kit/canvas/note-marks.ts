import type { Note } from '../../../worker/maze/errors.js';
import { WALL_NOTE_CODES } from '../../../worker/maze/format-options.js';
import type { Highlight } from '../../render/scene.js';

/** A diamond on each wall that a reading's notes complain of. */
export function wallMarks(notes: readonly Note[]): Highlight[] {
  return notes
    .filter(({ code }) => WALL_NOTE_CODES.includes(code))
    .flatMap(({ cells = [] }) =>
      Array.from({ length: cells.length / 2 }, (_, pair): Highlight => ({
        kind: 'flag',
        cell: cells[2 * pair],
        other: cells[2 * pair + 1],
      })),
    );
}
