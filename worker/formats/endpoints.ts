/** Supplies the start and the goals that a text does not give. */
import type { Note } from '../maze/errors.js';
import { isBlocked } from '../maze/grid.js';
import { hasWall, offsetsFor, WAYS } from '../maze/square.js';
import type { Draft, EndpointSource } from './types.js';
import { formatError, formatNote } from './wording.js';

interface Settled {
  start: number;
  goals: readonly number[];
  from: EndpointSource;
  assumed: boolean;
  notes: Note[];
}

export function settleEndpoints(draft: Draft): Settled {
  const { start, goals } = draft;
  if (start !== undefined && goals) return { start, goals, from: 'text', assumed: false, notes: [] };

  const ends = freeEnds(draft);
  if (ends.length === 1 && (start !== undefined || goals)) {
    const notes = [formatNote('end-from-path', {}, ends)];
    return {
      start: start ?? ends[0],
      goals: goals ?? ends,
      from: sourceOf(draft, ends),
      assumed: false,
      notes,
    };
  }
  const chosen = assume(draft, ends);
  return {
    ...chosen,
    assumed: true,
    notes: [formatNote('endpoints-assumed', {}, [chosen.start, ...chosen.goals])],
  };
}

function assume(draft: Draft, pathEnds: number[]): Pick<Settled, 'start' | 'goals' | 'from'> {
  const { walls, start, goals, custom, gaps = [] } = draft;
  const given = start === undefined ? (goals ?? []) : [start];
  const missing = given.length === 0 ? 2 : 1;
  const freeGaps = gaps.length > 2 ? [] : gaps.filter((cell) => !given.includes(cell));
  const doors = [pathEnds, freeGaps].find((cells) => cells.length === missing);
  if (doors)
    return { start: start ?? doors[0], goals: goals ?? doors.slice(-1), from: sourceOf(draft, doors) };
  if (custom) return { start: start ?? custom.start, goals: goals ?? custom.goals, from: 'custom' };

  const first = walls.findIndex((bits) => !isBlocked(bits));
  const last = walls.findLastIndex((bits) => !isBlocked(bits));
  if (first < 0) throw formatError('no-open-cell', {});
  return {
    start: start ?? (given.includes(first) ? last : first),
    goals: goals ?? [start === last ? first : last],
    from: 'custom',
  };
}

/** A path that ends in the doors did not choose its ends. */
const sourceOf = ({ gaps = [] }: Draft, ends: number[]): EndpointSource =>
  gaps.length <= 2 && ends.every((cell) => gaps.includes(cell)) ? 'doors' : 'path';

/** The marks of a drawn path that join at most one other mark or endpoint. */
export function freeEnds({ cols, walls, marks, start, goals }: Omit<Draft, 'notes' | 'format'>): number[] {
  if (!marks?.length) return [];
  const onPath = new Uint8Array(walls.length);
  for (const cells of [marks, goals ?? [], start === undefined ? [] : [start]]) {
    for (const cell of cells) onPath[cell] = 1;
  }
  const offsets = offsetsFor(cols);
  const ends: number[] = [];
  for (const cell of marks) {
    let joined = 0;
    for (const way of WAYS) if (!hasWall(walls[cell], way)) joined += onPath[cell + offsets[way]];
    if (joined <= 1) ends.push(cell);
  }
  return ends;
}
