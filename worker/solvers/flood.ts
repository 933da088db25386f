import { ADD, END_WAVE, REMOVE, START } from '../steps/step.js';
import { NO_PATH, type Search, type Searching } from './search.js';

/** Colouring: wave n holds the cells n moves from the start. Each wave is the cells that the one before marked. */
export function* flood({ maze, start, marks, taken, steps }: Search): Searching {
  const { order } = marks;
  marks.mark(start);
  steps.record(START, start);
  if (maze.isGoal(start)) return start;

  for (let at = 0, waveEnd = 1; at < waveEnd; waveEnd = order.length) {
    while (at < waveEnd) {
      const cell = order.cells[at++];
      taken.push(cell);
      for (const way of maze.exits(cell, marks.wayBack(cell))) {
        const next = maze.follow(cell, way);
        if (marks.has(next)) continue;
        const wayBack = maze.back(cell, way);
        marks.mark(next, wayBack);
        steps.record(ADD, next, wayBack);
        if (maze.isGoal(next)) return next;
      }
      steps.record(at === waveEnd ? END_WAVE : REMOVE, cell);
      if (steps.full) yield;
    }
  }
  return NO_PATH;
}
