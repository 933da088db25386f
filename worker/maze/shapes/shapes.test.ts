import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { allPaths, checkPath, generate, inspect, neighbours, read, solve, write } from '../../index.js';
import { check, seed } from '../../testing/arbitrary.js';
import { GENERATOR_IDS, SOLVER_IDS } from '../ids.js';

const BY_ROWS = ['eller', 'sidewinder', 'binary-tree', 'division'];
const GENERATORS = GENERATOR_IDS.filter((id) => !BY_ROWS.includes(id));
const WEAVERS = ['backtracker', 'kruskal'];

const ringSize = (ring) =>
  ring === 0 ? 1 : ringSize(ring - 1) * Math.round((2 * Math.PI * ring) / ringSize(ring - 1));

/** From the definitions of the grids alone, for the later of two cells. */
const TOUCHES = {
  square: ([r, c], [s, d]) => Math.abs(r - s) + Math.abs(c - d) === 1,
  hex: ([r, c], [s, d]) =>
    Math.abs(Math.hypot((c - d) * Math.sqrt(0.75), r + (c % 2) / 2 - s - (d % 2) / 2) - 1) < 1e-9,
  triangle: ([r, c], [s, d]) => (r === s ? d === c + 1 : s === r + 1 && c === d && (r + c) % 2 === 0),
  polar: ([r, c], [s, d]) =>
    r === s
      ? d - c === 1 || d - c === ringSize(r) - 1
      : s === r + 1 && c === Math.floor((d * ringSize(r)) / ringSize(s)),
  weave: ([r, c], [s, d]) => (r === s || c === d) && s - r + d - c <= 2,
};

const placeOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];
const cellsOf = ({ walls }) => [...walls.keys()].filter((cell) => walls[cell] < 128);
const passagesOf = (maze) =>
  cellsOf(maze).flatMap((cell) =>
    neighbours(maze, cell)
      .filter((next) => next > cell)
      .map((next) => [cell, next]),
  );

function costsFrom(maze, costOf = () => 1) {
  const best = new Map([[maze.start, 0]]);
  const waiting = [maze.start];
  for (const cell of waiting)
    for (const next of neighbours(maze, cell))
      if (best.get(cell) + costOf(next) < (best.get(next) ?? Infinity)) {
        best.set(next, best.get(cell) + costOf(next));
        waiting.push(next);
      }
  return best;
}

/** One piece, grown cell by cell. */
function maskOf({ grid, rows, cols }, draws) {
  const inside = [draws[0] % (rows * cols)];
  const touches = (a, b) =>
    TOUCHES[grid](placeOf({ cols }, Math.min(a, b)), placeOf({ cols }, Math.max(a, b)));
  for (const draw of draws) {
    const edge = [...Array(rows * cols).keys()].filter(
      (cell) => !inside.includes(cell) && inside.some((own) => touches(own, cell)),
    );
    if (edge.length > 0) inside.push(edge[draw % edge.length]);
  }
  return Uint8Array.from({ length: rows * cols }, (_, cell) => (inside.includes(cell) ? 200 : 0));
}

const side = fc.integer({ min: 2, max: 7 });
const optionsFor = (grid, isMasked, algorithms = grid === 'weave' ? WEAVERS : GENERATORS) =>
  fc
    .record({
      rows: side,
      cols: side,
      seed,
      algorithm: fc.constantFrom(...algorithms),
      draws: fc.array(fc.nat(), { minLength: 1, maxLength: 30, size: 'max' }),
    })
    .map(({ draws, ...options }) => ({
      ...options,
      grid,
      mask: isMasked ? maskOf({ ...options, grid }, draws) : undefined,
    }));

describe.each([
  ['hex', false],
  ['triangle', false],
  ['polar', false],
  ['weave', false],
  ['square', true],
  ['hex', true],
  ['triangle', true],
])('%s, masked: %s', (grid, isMasked) => {
  it.each(grid === 'weave' ? WEAVERS : GENERATORS)(
    '%s makes a spanning tree of true neighbours',
    (algorithm) => {
      check(
        fc.property(optionsFor(grid, isMasked, [algorithm]), (options) => {
          const maze = generate(options);
          const isThere = (cell) =>
            grid === 'polar'
              ? placeOf(maze, cell)[1] < ringSize(placeOf(maze, cell)[0])
              : options.mask?.[cell] !== 0;
          const [cells, passages] = [cellsOf(maze), passagesOf(maze)];
          expect(cells).toEqual([...maze.walls.keys()].filter(isThere));
          expect([passages.length, costsFrom(maze).size, inspect(maze).perfect]).toEqual([
            cells.length - 1,
            cells.length,
            true,
          ]);
          expect(
            passages.filter(
              ([a, b]) =>
                !TOUCHES[grid](placeOf(maze, a), placeOf(maze, b)) || !neighbours(maze, b).includes(a),
            ),
          ).toEqual([]);
          expect(maze.start).not.toBe(maze.goals[0]);
        }),
        25,
      );
    },
  );

  it('each solver agrees with a plain reference, with loops and costs', () => {
    check(
      fc.property(
        optionsFor(grid, isMasked),
        fc.constantFrom(0, 0.5, 1),
        fc.boolean(),
        (options, loops, terrain) => {
          const maze = generate({ ...options, loops, terrain });
          const [goal] = maze.goals;
          for (const algorithm of SOLVER_IDS.filter(
            (id) => id !== 'jps' && (loops === 0 || !id.endsWith('-hand')),
          )) {
            const { path, cost } = solve(maze, { algorithm, heuristic: 'euclidean' });
            expect([path[0], path.at(-1), checkPath(maze, path).legal], algorithm).toEqual([
              maze.start,
              goal,
              true,
            ]);
            expect([...path].slice(1).every((cell, at) => neighbours(maze, path[at]).includes(cell))).toBe(
              true,
            );
            if (['bfs', 'flood', 'bidirectional', 'iddfs'].includes(algorithm))
              expect(path.length - 1, algorithm).toBe(costsFrom(maze).get(goal));
            if (['dijkstra', 'astar'].includes(algorithm))
              expect(cost, algorithm).toBe(costsFrom(maze, (cell) => maze.costs?.[cell] ?? 1).get(goal));
          }
          if (loops === 0) expect(allPaths(maze).paths).toHaveLength(1);
        },
      ),
      40,
    );
  });

  it('clew text comes back whole, in the oldest version that holds it', () => {
    check(
      fc.property(optionsFor(grid, isMasked), fc.boolean(), (options, terrain) => {
        const maze = { ...generate({ ...options, loops: 0.3, terrain }), name: '迷宫' };
        const text = write(maze);
        expect(read(text)).toMatchObject({ maze, notes: [] });
        expect(text.split('\n')[0]).toBe(grid === 'square' && !maze.costs ? 'clew-maze 1' : 'clew-maze 2');
      }),
      25,
    );
  });
});

it.each(WEAVERS)(
  '%s tunnels only under a straight corridor that crosses the tunnel, even with loops',
  (algorithm) => {
    for (const loops of [0, 1]) {
      const maze = generate({ grid: 'weave', rows: 20, cols: 21, algorithm, seed: 3, loops });
      const tunnels = passagesOf(maze).filter(([a, b]) => b - a === 2 || b - a === 42);
      expect(tunnels.length).toBeGreaterThan(20);
      for (const [a, b] of tunnels) {
        const [bridge, across] = [(a + b) / 2, b - a === 2 ? 21 : 1];
        expect(neighbours(maze, bridge).toSorted((x, y) => x - y)).toEqual([
          bridge - across,
          bridge + across,
        ]);
      }
    }
  },
);

it.each(['hex', 'triangle', 'polar', 'weave'])(
  'a hand on the wall of a %s maze passes every cell before it comes round',
  (grid) => {
    const maze = generate({ grid, rows: 6, cols: 7, seed: 2 });
    const [right, left] = ['right-hand', 'left-hand'].map((algorithm) => solve(maze, { algorithm }));
    // Between them they see each side of the one path, and share only the path.
    expect([...right.visited].filter((cell) => left.visited.includes(cell)).sort()).toEqual(
      [...right.path].sort(),
    );
  },
);

it('Wilson’s algorithm makes each perfect maze of a small hex grid equally often', () => {
  // The six centres make a strip of four triangles, which has 55 spanning trees: the tenth Fibonacci number.
  const counts = new Map();
  for (let seed = 0; seed < 11_000; seed++) {
    const key = generate({ grid: 'hex', rows: 3, cols: 2, algorithm: 'wilson', seed }).walls.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts.size).toBe(55);
  // Chance passes this once in a thousand times, with 54 degrees of freedom.
  expect(chiSquared).toBeLessThan(91.9);
});

it('a round maze leads from its outer ring to its centre, and ignores cols', () => {
  const { rows, cols, start, goals } = generate({ grid: 'polar', rows: 7, cols: 3, seed: 1 });
  expect([rows, cols, Math.floor(start / cols), goals]).toEqual([7, 48, 6, [0]]);
});

it('an outline’s endpoints lie far apart on its outer edge, and not on a hole', () => {
  const picture = ['.#########.', '.#########.', '.###...###.', '.#########.', '.#########.'];
  const mask = Uint8Array.from(picture.join(''), (char) => Number(char === '#'));
  const maze = generate({ rows: 5, cols: 11, mask, seed: 1 });
  const [[a, b], [c, d]] = [maze.start, maze.goals[0]].map((cell) => placeOf(maze, cell));
  expect([Math.abs(a - c), Math.abs(b - d)]).toEqual([4, 8]);
});

it.each([
  [() => generate({ grid: 'hex', algorithm: 'eller' }), 'needs-rows'],
  [
    () => generate({ rows: 2, cols: 2, algorithm: 'division', mask: Uint8Array.of(1, 1, 1, 0) }),
    'needs-rows',
  ],
  [() => generate({ grid: 'weave', algorithm: 'prim' }), 'cannot-weave'],
  [() => generate({ grid: 'polar', mask: new Uint8Array(1) }), 'cannot-mask'],
  [() => generate({ rows: 2, cols: 2, mask: Uint8Array.of(1, 0, 0, 1) }), 'mask-in-pieces'],
  [() => generate({ rows: 2, cols: 2, mask: new Uint8Array(4) }), 'mask-too-small'],
  [() => generate({ mask: new Uint8Array(4) }), 'wrong-type'],
  [() => generate({ grid: 'hex', layout: 'blocks' }), 'needs-squares'],
  [() => generate({ grid: 'hex', rows: 1001, cols: 1000 }), 'shape-too-large'],
  [() => generate({ grid: 'polar', rows: 368 }), 'not-whole-number'],
  [() => solve(generate({ grid: 'hex' }), { algorithm: 'jps' }), 'needs-squares'],
  [() => solve(generate({ grid: 'weave' }), { diagonals: 'any' }), 'needs-squares'],
  [() => write(generate({ grid: 'triangle' }), 'tiles'), 'needs-squares'],
  [
    () => solve({ ...generate({ grid: 'polar', rows: 3 }), cols: 6, walls: new Uint8Array(18) }),
    'wrong-ring-size',
  ],
  [() => read(write(generate({ grid: 'hex', seed: 1 })).replace(/walls\n./, 'walls\n0')), 'bad-cell'],
  [
    () =>
      solve({
        ...generate({ grid: 'weave', rows: 3, cols: 3 }),
        walls: Uint8Array.of(13, 15, 15, 15, 15, 15, 15, 15, 15),
      }),
    'bad-cell',
  ],
])('what cannot serve a grid says why: %s', (attempt, code) => {
  expect(attempt).toThrow(expect.objectContaining({ name: 'MazeError', code }));
});

it('a seed gives the same maze on each grid as ever', () => {
  const texts = ['hex', 'triangle', 'polar', 'weave'].flatMap((grid) =>
    (grid === 'weave' ? WEAVERS : GENERATORS).map((algorithm) =>
      write(generate({ grid, algorithm, rows: 8, cols: 9, seed: 42, loops: 0.3 })),
    ),
  );
  expect(createHash('sha256').update(texts.join()).digest('hex').slice(0, 12)).toBe('3a5e724131e0');
});
