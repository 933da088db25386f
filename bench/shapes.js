/** The hex grid against the square one, and against itself at a smaller size. */
import { generate, solve } from 'clew-maze';
import { figure, interleave, timed } from './measure.js';

/** @type {Record<string, (grid: 'square' | 'hex', side: number, seed: number) => number>} */
const TIMES_A_CELL = {
  Backtracker: (grid, side, seed) =>
    timed(() => generate({ grid, rows: side, cols: side, seed }))[0] / side ** 2,
  BFS(grid, side, seed) {
    const maze = { ...generate({ grid, rows: side, cols: side, seed }), start: 0, goals: [side * side - 1] };
    const [time, { visited }] = timed(() => solve(maze));
    return time / visited.length;
  },
};

/**
 * @param {import('./measure.js').Report} report
 * @param {number} rounds
 */
export async function onHexagons(report, rounds) {
  /** @type {(own: number, other: number) => string} */
  const ratio = (own, other) => `${figure(own / other)}x (${figure(own)} against ${figure(other)} ns)`;
  for (const [name, timeOf] of Object.entries(TIMES_A_CELL)) {
    const { hex, square, small } = await interleave(rounds, {
      hex: (seed) => timeOf('hex', 1000, seed),
      square: (seed) => timeOf('square', 1000, seed),
      small: (seed) => timeOf('hex', 316, seed),
    });
    report(`${name}, a cell, 1000² hexagons against squares`, 'within 3x', ratio(hex, square));
    report(`${name} on hexagons, a cell, 1000² against 316²`, 'within 1.5x', ratio(hex, small));
  }
}
