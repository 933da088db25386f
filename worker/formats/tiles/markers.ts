/** Turns symbols with roles into blocks, endpoints and a drawn path. */
import { CellList } from '../../maze/cell-list.js';
import type { Role } from '../../maze/format-options.js';
import { BLOCKED_CELL, isBlocked, type Size } from '../../maze/grid.js';
import { borderCells, wallInBlocks } from '../mend.js';
import type { Draft } from '../types.js';
import { formatNote } from '../wording.js';
import type { SymbolRoles } from './symbol-roles.js';

const MAX_GUESS_NOTES = 8;
/** A role as a small number, so that a grid of roles fits a typed array. They may be combined. */
export const ROLE_FLAGS: Record<Role, number> = { floor: 0, wall: 1, path: 2, start: 4, goal: 8 };

export function flagsById({ members }: SymbolRoles): Uint8Array {
  const flags = new Uint8Array(Math.max(0, ...members.map(({ id }) => id + 1)));
  for (const { id, role = 'floor' } of members) flags[id] = ROLE_FLAGS[role];
  return flags;
}

/** What a grid of role flags shows beside its walls: the endpoints, a drawn path and the symbols. */
export function markersIn(flags: Uint8Array, { members }: SymbolRoles) {
  const [starts, goals]: number[][] = [[], []];
  const marks = new CellList(flags.length);
  const { wall, path, start, goal } = ROLE_FLAGS;
  for (let cell = 0; cell < flags.length; cell++) {
    if (flags[cell] < path || flags[cell] & wall) continue;
    if (flags[cell] === path) marks.push(cell);
    if (flags[cell] & start) starts.push(cell);
    if (flags[cell] & goal) goals.push(cell);
  }
  const guesses = members.filter(({ guessed }) => guessed).slice(0, MAX_GUESS_NOTES);
  const notes = guesses.map(({ symbol }) => formatNote('role-guessed', { symbol }));
  if (starts.length > 1) notes.push(formatNote('several-starts', { count: starts.length }, starts));
  const symbols = members.map(({ symbol, role = 'floor', count }) => ({ symbol, role, count }));
  const ends = { start: starts.at(0), goals: goals.length > 0 ? goals : undefined };
  return { ...ends, marks: marks.view().slice(), notes, symbols };
}

export function draftOfTiles({ rows, cols }: Size, ids: ArrayLike<number>, roles: SymbolRoles): Draft {
  const flagOf = flagsById(roles);
  const [flags, walls] = [new Uint8Array(ids.length), new Uint8Array(ids.length)];
  for (let cell = 0; cell < ids.length; cell++) {
    flags[cell] = flagOf[ids[cell]];
    if (flags[cell] === ROLE_FLAGS.wall) walls[cell] = BLOCKED_CELL;
  }
  const maze = { rows, cols, walls };
  wallInBlocks(maze);
  const gaps = borderCells(maze).filter((cell) => !isBlocked(walls[cell]));
  return { format: 'tiles', ...maze, ...markersIn(flags, roles), gaps };
}
