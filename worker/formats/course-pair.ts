/** The course project's two files, opened together as one maze. */
import { type Size } from '../maze/grid.js';
import { DOWN, hasWall, offsetsFor, RIGHT } from '../maze/square.js';
import { WallTally } from './notes.js';
import type { Reading } from './types.js';
import { formatError, formatNote } from './wording.js';

/** Whether two readings are a carve list and a wall list, in either order, of the same size. */
function isCoursePair(a: Reading, b: Reading): boolean {
  return [a.format, b.format].sort().join() === 'carve-list,wall-list' && sizeOf(a.maze) === sizeOf(b.maze);
}

/** A wall that either list has stands. The carving order is the carve list's, and the doors are those of either. */
export function joinCoursePair(a: Reading, b: Reading): Reading {
  const [carved, listed] = a.format === 'carve-list' ? [a, b] : [b, a];
  if (carved.format !== 'carve-list' || listed.format !== 'wall-list') throw formatError('not-a-pair', {});
  if (!isCoursePair(a, b))
    throw formatError('sizes-differ', { carved: sizeOf(carved.maze), listed: sizeOf(listed.maze) });

  const offsets = offsetsFor(carved.maze.cols);
  const differences = new WallTally();
  const walls = carved.maze.walls.map((bits, cell) => {
    const other = listed.maze.walls[cell];
    for (let way = RIGHT; way <= DOWN; way++)
      if (hasWall(bits ^ other, way)) differences.add(cell, cell + offsets[way]);
    return bits | other;
  });

  const { count, cells } = differences;
  const [withEnds, other] = listed.endpointsFrom === 'doors' ? [listed, carved] : [carved, listed];
  const isNew = ({ code }: { code: string }) => withEnds.notes.every((note) => note.code !== code);
  const notes = [...withEnds.notes, ...other.notes.filter(isNew)];
  if (count > 0) notes.unshift(formatNote('lists-differ', { count }, cells));
  const maze = { ...carved.maze, walls, start: withEnds.maze.start, goals: withEnds.maze.goals };
  return { ...carved, maze, endpointsFrom: withEnds.endpointsFrom, notes };
}

const sizeOf = ({ rows, cols }: Size) => `${rows} × ${cols}`;
