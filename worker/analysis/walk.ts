/** Follows a list of cells through a maze, to the first thing wrong with it. */
import { movesOn } from '../maze/diagonals.js';
import type { Note } from '../maze/errors.js';
import { hasWay, isBlocked, NO_CELL, NO_WAY } from '../maze/grid.js';
import { cellsBeside, wayTo } from '../maze/topology.js';
import { positionOf, withFirst, type Ground } from './answer.js';
import { finding } from './wording.js';

export interface Walked {
  /** The cells that were walked legally. */
  cells: Uint32Array;
  moves: number;
  /** Of a drawing that has more marks than `cells` passes. */
  cost?: number;
  fault: Note | null;
  start: number;
  goals: readonly number[];
  notes: Note[];
}

export function isPassage(maze: Ground, from: number, to: number): boolean {
  const topology = movesOn(maze);
  return from !== NO_CELL && hasWay(topology.exits(maze.walls, from), wayTo(topology, from, to));
}

/** Whether two cells are neighbours, walls or no walls. */
export const touches = (maze: Ground, from: number, to: number): boolean =>
  from !== NO_CELL && wayTo(movesOn(maze), from, to) !== NO_WAY;

export function walk(maze: Ground, cells: Int32Array, notes: Note[] = []): Walked {
  const { start, goals } = maze;
  const stopAt = (count: number, fault: Note | null) => ({
    cells: Uint32Array.from(cells.subarray(0, count)),
    moves: cells.length - 1,
    fault,
    start,
    goals,
    notes,
  });
  if (cells[0] !== start) {
    return stopAt(
      0,
      finding('wrong-start', positionOf(maze, start), cells[0] === NO_CELL ? [start] : [start, cells[0]]),
    );
  }
  for (let step = 1; step < cells.length; step++) {
    if (!isPassage(maze, cells[step - 1], cells[step]))
      return stopAt(step, badMove(maze, step, cells[step - 1], cells[step]));
  }
  const end = cells[cells.length - 1];
  return stopAt(
    cells.length,
    goals.includes(end) ? null : finding('misses-goal', positionOf(maze, end), [end]),
  );
}

export function badMove(maze: Ground, step: number, from: number, to: number): Note {
  if (to === NO_CELL) return finding('outside-maze', { step }, [from]);
  const code = touches(maze, from, to) ? 'through-wall' : 'not-adjacent';
  return finding(code, { step, ...positionOf(maze, to) }, [from, to]);
}

/** A program that prints each move's destination never prints the start. */
export function walkForwards(maze: Ground, listed: Int32Array): Walked {
  const reachesGoal = maze.goals.includes(listed[listed.length - 1]);
  const lacksStart = reachesGoal && !listed.includes(maze.start) && isPassage(maze, maze.start, listed[0]);
  if (!lacksStart) return walk(maze, listed);
  return walk(maze, withFirst(maze.start, listed), [finding('start-added', {}, [maze.start])]);
}

/** A dumped stack runs backwards, and may lack the goal, never pushed, or the start, never popped. */
export function walkBackwards(maze: Ground, listed: Int32Array): Walked {
  const notes = [finding('answer-backwards', {})];
  const [top, bottom] = [listed[0], listed[listed.length - 1]];
  if (bottom !== maze.start && maze.goals.includes(top) && isPassage(maze, maze.start, bottom)) {
    return walk(maze, withFirst(maze.start, listed.toReversed()), [
      ...notes,
      finding('start-added', {}, [maze.start]),
    ]);
  }
  const beside =
    top === NO_CELL || maze.goals.includes(top) ? [] : cellsBeside(movesOn(maze), maze.walls, top);
  const goal = beside.find((cell) => maze.goals.includes(cell));
  if (goal === undefined || listed.length < 2) return walk(maze, listed.toReversed(), notes);
  return walk(maze, withFirst(goal, listed).reverse(), [...notes, finding('goal-added', {}, [goal])]);
}

/** The maze with the first and last of these cells as its endpoints, where they can be. */
export function withEndsOf(maze: Ground, cells: Int32Array): Ground {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const isOpen = (cell: number) => cell !== NO_CELL && !isBlocked(maze.walls[cell]);
  return { ...maze, start: isOpen(first) ? first : maze.start, goals: isOpen(last) ? [last] : maze.goals };
}
