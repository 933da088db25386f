import { expect, it } from 'vitest';
import { generate } from '../index.js';
import {
  cellOf,
  GO_STRAIGHT,
  opOf,
  SET_OUT,
  TURN_BACK,
  TURN_FROM_HAND,
  TURN_TO_HAND,
} from '../steps/step.js';
import { stepsOf } from '../steps/writer.js';
import { settled } from './rules.js';
import { solving } from './solve.js';

const MOVES = [SET_OUT, GO_STRAIGHT, TURN_TO_HAND, TURN_BACK, TURN_FROM_HAND];

/** A move's heading in quarter turns clockwise. On rings, outwards counts as up. */
const HEADINGS = {
  weave: ([r, c], [s, d]) => (s < r ? 0 : s > r ? 2 : d > c ? 1 : 3),
  polar: ([r, c], [s, d]) => (s > r ? 0 : s < r ? 2 : d === c + 1 || d < c - 1 ? 1 : 3),
};

it.each(['weave', 'polar'])('the right hand names its turns on a %s maze as the eye sees them', (grid) => {
  const named = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const maze = generate({ grid, rows: 7, cols: 7, seed, algorithm: 'kruskal' });
    const walk = [...stepsOf((steps) => solving(maze, settled({ algorithm: 'right-hand' }), steps))].filter(
      (step) => MOVES.includes(opOf(step)),
    );
    const places = walk.map(cellOf).map((cell) => [Math.floor(cell / maze.cols), cell % maze.cols]);
    for (let move = 2; move < walk.length; move++) {
      const [from, by, to] = places.slice(move - 2, move + 1);
      const quarters = (HEADINGS[grid](by, to) - HEADINGS[grid](from, by) + 4) % 4;
      // Leaving by the side that it came in, but by the other fork, is no turning back.
      if (quarters === 2 && String(from) !== String(to)) continue;
      expect(opOf(walk[move])).toBe(MOVES[1 + quarters]);
      named.add(quarters);
    }
  }
  expect(named.size).toBe(4);
});
