/** The proof of the two seams: on a grid of bricks, unchanged code builds, solves, replays, draws, edits and walks. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ABOUT_GENERATORS } from '../../worker/generators/all.about.js';
import { build } from '../../worker/generators/generate.js';
import { checkPath, checkVisitOrder, inspect, solve } from '../../worker/index.js';
import { GENERATOR_IDS, SOLVER_IDS } from '../../worker/maze/ids.js';
import { runToEnd } from '../../worker/steps/writer.js';
import { check, seed } from '../../worker/testing/arbitrary.js';
import { buildingOf, searchOf } from '../playback/recordings.testing.js';
import { Editor } from '../views/edit/editor.js';
import { beginStroke } from '../views/edit/tools.js';
import { labScene } from '../views/lab/run-scene.js';
import { Walk } from '../views/play/walk.js';
import './brick-grid.testing.js';
import { closeUpShapes } from './close-up.js';
import { wholeLayout } from './layout.js';
import { PICTURE } from './palette.js';

const GENERATORS = GENERATOR_IDS.filter((id) => !ABOUT_GENERATORS[id].needsRows);
const side = fc.integer({ min: 2, max: 7 });
const anyOptions = fc.record({
  grid: fc.constant('brick'),
  rows: side,
  cols: side,
  algorithm: fc.constantFrom(...GENERATORS),
  seed,
  loops: fc.constantFrom(0, 1),
});
const make = ({ algorithm, seed, loops, ...grid }) =>
  runToEnd((steps) => build(grid, { generator: algorithm, seed, loops }, steps));

/** From the bytes alone: bits 1, 2 and 4 are the walls up-right, right and down-right. */
function passagesOf({ rows, cols, walls }) {
  return [...walls].flatMap((bits, cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const beyond = [
      [row - 1, col + (row % 2)],
      [row, col + 1],
      [row + 1, col + (row % 2)],
    ];
    return beyond.flatMap(([r, c], way) => {
      if (bits & (1 << way)) return [];
      expect(r >= 0 && r < rows && c < cols).toBe(true);
      return [[cell, r * cols + c]];
    });
  });
}

function distancesIn(maze) {
  const passages = passagesOf(maze).flatMap((pair) => [pair, pair.toReversed()]);
  const distances = new Map([[maze.start, 0]]);
  for (const [cell, moves] of distances)
    for (const [from, to] of passages) if (from === cell && !distances.has(to)) distances.set(to, moves + 1);
  return distances;
}

const pairs = (list) => list.map((pair) => pair.toSorted().join()).sort();
const movesOf = (path) => pairs([...path].slice(1).map((cell, index) => [path[index], cell]));

it.each(GENERATORS)('%s makes a spanning tree of bricks, and its replay ends in it', (algorithm) => {
  check(
    fc.property(anyOptions, (given) => {
      const options = { ...given, algorithm, loops: 0 };
      const maze = make(options);
      const cells = maze.walls.length;
      expect([passagesOf(maze).length, distancesIn(maze).size, inspect(maze).perfect]).toEqual([
        cells - 1,
        cells,
        true,
      ]);
      const cursor = buildingOf(options);
      cursor.seek(Infinity);
      expect(cursor.board.cells.map((bits) => bits & 15)).toEqual(maze.walls);
    }),
    20,
  );
});

it.each(SOLVER_IDS.filter((id) => id !== 'jps'))(
  '%s finds a way through bricks, which is replayed and drawn',
  (algorithm) => {
    check(
      fc.property(anyOptions, (options) => {
        const maze = make(algorithm.endsWith('-hand') ? { ...options, loops: 0 } : options);
        const { path } = solve(maze, { algorithm });
        expect([path[0], path.at(-1)]).toEqual([maze.start, maze.goals[0]]);
        expect(pairs(passagesOf(maze))).toEqual(expect.arrayContaining(movesOf(path)));
        if (['bfs', 'flood', 'astar', 'bidirectional'].includes(algorithm))
          expect(path.length - 1).toBe(distancesIn(maze).get(maze.goals[0]));

        const cursor = searchOf(maze, { algorithm });
        cursor.seek(Infinity);
        const scene = labScene(maze, { kind: 'search', algorithm, cursor }, { arrows: true });
        const layout = { ...wholeLayout(maze, 4), left: 0, top: 0, wall: 2 };
        const lines = (colour) =>
          closeUpShapes(scene, layout, PICTURE)
            .find(({ stroke }) => stroke === colour)
            .d.match(/M[^M]+/g)
            .map((line) => line.match(/\d+/g).map(Number));
        const cellAt = (x, y) =>
          Math.floor(y / 4) * maze.cols + Math.floor(x / 4 - (Math.floor(y / 4) % 2) / 2);
        expect(pairs(lines(PICTURE.thread).map(([a, b, c, d]) => [cellAt(a, b), cellAt(c, d)]))).toEqual(
          movesOf(path),
        );
        const innerWalls = maze.rows * (maze.cols - 1) + (maze.rows - 1) * (2 * maze.cols - 1);
        const doors = 2;
        expect(lines(PICTURE.ink)).toHaveLength(
          6 * maze.walls.length - innerWalls - passagesOf(maze).length - doors,
        );
      }),
      20,
    );
  },
);

describe('a maze of bricks', () => {
  const maze = make({ grid: 'brick', rows: 5, cols: 5, algorithm: 'kruskal', seed: 1, loops: 0.5 });
  const { path, visited } = solve(maze);

  it('has its answers checked', () => {
    expect([checkPath(maze, path).shortest, checkVisitOrder(maze, visited).valid]).toEqual([true, true]);
    expect(checkPath(maze, [...path].toSpliced(1, 1)).legal).toBe(false);
  });

  it('is walked by pointing at cells', () => {
    const walk = new Walk(maze);
    for (const cell of path) walk.approach(cell);
    expect([walk.solved, walk.thread]).toEqual([true, [...path]]);
  });

  it('is edited by pointing at walls', () => {
    const editor = new Editor({ ...maze, walls: new Uint8Array(25).fill(15) });
    beginStroke(editor, 'walls', { x: 1.25, y: 0.95 });
    expect(pairs(passagesOf(editor))).toEqual(['1,5']);
  });
});
