/** What the shape of a tile grid says against its choice of wall. */
import { DisjointSets } from '../../maze/disjoint-sets.js';
import { ALL_WALLS, BLOCKED_CELL, isBlocked } from '../../maze/grid.js';
import { DOWN, hasWall, RIGHT } from '../../maze/square.js';
import type { Signs } from '../evidence.js';
import type { Draft } from '../types.js';

/** In a larger grid the border alone is evidence enough. */
const MOST_SQUARES_JOINED = 100_000;

export function shapeSigns(draft: Draft): Signs {
  const { rows, cols, walls, start, goals = [], gaps = [] } = draft;
  const marked = start === undefined ? goals : [start, ...goals.slice(0, 1)];
  const ends = marked.length > 0 ? marked : [0, walls.length - 1];
  const { scattered, areApart } = areasOf(draft, ends);
  const border = walls.length - Math.max(0, rows - 2) * Math.max(0, cols - 2);
  const doors = Math.max(2, border / 10);
  // A narrow grid is nearly all border, and has an open or a closed one by chance.
  const isClosed =
    gaps.length <= doors &&
    Math.min(rows, cols) > 2 &&
    (Math.min(rows, cols) > 4 || scattered === 0 || gaps.length === 0);
  const isOpen = border - gaps.length <= doors && Math.min(rows, cols) > 5;
  const hasEnds = marked.length > 0 || !isClosed;
  const isPost = (square: number) => Math.floor(square / cols) % 2 === 0 && (square % cols) % 2 === 0;
  const isBuried = (end: number) => walls[end] === (marked.length > 0 ? ALL_WALLS : BLOCKED_CELL);
  return {
    openBorder: isClosed ? 0 : isOpen ? 1 : 0.5,
    floorOnPosts:
      Math.min(rows, cols) > (marked.length > 0 ? 4 : 5) &&
      border - gaps.length <= 2 &&
      !marked.some(isPost) &&
      hasOpenPosts(draft),
    scattered,
    endsBuried: hasEnds && !isOpen && ends.every(isBuried),
    endsApart: marked.length > 0 && areApart,
    loneEndpoint: (start === undefined) !== (goals.length === 0),
  };
}

function areasOf({ cols, walls }: Draft, ends: number[]) {
  if (walls.length > MOST_SQUARES_JOINED) return { scattered: 0, areApart: false };
  const areas = new DisjointSets(walls.length);
  walls.forEach((bits, square) => {
    if (!hasWall(bits, RIGHT)) areas.union(square, square + 1);
    if (!hasWall(bits, DOWN)) areas.union(square, square + cols);
  });
  const open = walls.filter((bits) => !isBlocked(bits)).length;
  const largest = walls.reduce((most, _, square) => Math.max(most, areas.sizeOf(square)), 0);
  return {
    scattered: 1 - largest / open,
    areApart: areas.find(ends[0]) !== areas.find(ends[ends.length - 1]),
  };
}

/** Whether every square with an even row and column is open, and too many others are not for chance. */
function hasOpenPosts({ rows, cols, walls }: Draft): boolean {
  for (let row = 0; row < rows; row += 2) {
    for (let col = 0; col < cols; col += 2) if (isBlocked(walls[row * cols + col])) return false;
  }
  return walls.filter(isBlocked).length * 8 > walls.length;
}
