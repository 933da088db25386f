import { describe, expect, it } from 'vitest';
import { generate } from '../generators/generate.js';
import { solve } from '../solvers/solve.js';
import { student } from '../testing/student.js';
import { offerOf } from './next-maze.js';
import { examineOutput } from './pasted.js';
import { linkedRunIn, runLinkText } from './run-link.js';
import { mazeOf } from './tiles.js';

const ROOM = ['A....', '.#...', '.....', '...#B'];
const SWAMP = ['A1921', '13#19', '11291', '9111B'];

async function examine(tiles, style, options = {}, context = {}) {
  const maze = Array.isArray(tiles) ? mazeOf(tiles) : tiles;
  const { output } = await student(style)(offerOf(maze, { search: maze.costs && 'astar' }).input);
  return examineOutput(maze, output, options, context);
}
const codesOf = (notes) => notes.map(({ code }) => code);

describe('one pasted output', () => {
  it.each([undefined, 'astar'])(
    'of a right A* is right, whatever its ties, with %s asked for',
    async (search) => {
      for (const ties of ['oldest', 'newest', 'by-cell']) {
        const run = await examine(SWAMP, { search: 'astar', marks: 'pop', ties }, { search });
        expect([
          run.visits.check.valid,
          run.path.verdict === 'right',
          run.search,
          run.replay.parting,
        ]).toEqual([true, true, 'astar', undefined]);
      }
    },
  );

  it('of a BFS that marks late is told so', async () => {
    const run = await examine(['A....', '.....', '.....', '....B'], { marks: 'pop', slip: 'no-discard' });
    expect([codesOf(run.causes), run.visits.check.verdict.code]).toEqual([
      ['expands-again'],
      'visit-repeated',
    ]);
    expect(codesOf(run.visits.check.notes)).not.toContain('marks-on-push');
  });

  it('of a BFS that discards its repeats is told neither when it marks nor an order, which its visits do not show', async () => {
    const { visits } = await examine(ROOM, { marks: 'pop' }, { search: 'bfs' });
    expect(codesOf(visits.check.notes)).toEqual(['as-row-col', 'breadth-first', 'order-unshown']);
  });

  it.each(['-1', 'NO', 'None'])('may end its visits with %s for no path', (word) => {
    const { path } = examineOutput(mazeOf(['A.#B']), `visit 0 0\nvisit 0 1\n${word}\n`, {});
    expect(path.check.verdict.code).toBe('no-path-right');
  });

  it('is in doubt where repeats may be entries, and an open room then settles it', async () => {
    for (const [style, causes] of [
      [{ marks: 'pop', slip: 'no-discard' }, ['expands-again']],
      [{ marks: 'pop', prints: 'entry' }, []],
    ]) {
      const first = await examine(['A..', '..#', '#.B'], style, { search: 'bfs' });
      expect([first.visits.verdict, first.causes]).toEqual(['unsure', []]);
      expect(codesOf((await examine(first.next.maze, style, { search: 'bfs' })).causes)).toEqual(causes);
    }
  });

  it('of a stack is no BFS, and parts from one with the queue as it should be', async () => {
    const { causes, replay } = await examine(ROOM, { search: 'dfs' }, { search: 'bfs' });
    const [own, right] = replay.lanes;
    expect(codesOf(causes)).toEqual(['stack-for-queue']);
    expect([own.rules.algorithm, right.rules.algorithm, replay.parting]).toEqual([
      'dfs',
      'bfs',
      { in: 'visits', after: 2 },
    ]);
    expect([own.visits.slice(0, 3), right.visits.slice(0, 3)]).toEqual([
      [0, 1, 2],
      [0, 1, 5],
    ]);
    expect(right.path).toHaveLength(8);
  });

  it('for the tiles of a maze with thin walls is judged on those tiles', async () => {
    const maze = generate({ rows: 4, cols: 5, seed: 3 });
    const run = await examine(maze, { spell: (row, col) => `${row + 1} ${col + 1}` });
    expect([run.path.check.moves, run.path.check.coordinates, run.visits.check.valid]).toEqual([
      2 * (solve(maze).path.length - 1),
      'row-col-1',
      true,
    ]);
  });

  it('of a search from the goal is right', () => {
    const run = examineOutput(
      mazeOf(['A.B.']),
      'visit 0 2\nvisit 0 3\nvisit 0 1\nvisit 0 0\npath (0,0) (0,1) (0,2)',
      { search: 'bfs' },
    );
    expect([run.visits.check.valid, run.replay.parting]).toEqual([true, undefined]);
  });

  it('shows its first repeat as the fault, once other mazes have shown that it is one', async () => {
    const run = await examine(
      ['A..', '..#', '#.B'],
      { marks: 'pop', slip: 'no-discard' },
      { search: 'bfs' },
      { knownCause: 'expands-again' },
    );
    expect([run.visits.check.verdict.code, run.replay.parting]).toEqual([
      'visit-repeated',
      { in: 'visits', after: 4 },
    ]);
  });

  it('of a DFS may have a longer path', async () => {
    const run = await examine(['A....', '.....', 'B....'], { search: 'dfs', marks: 'pop' });
    expect([run.path.check.shortest, run.path.verdict === 'right', run.causes, run.replay.parting]).toEqual([
      false,
      true,
      [],
      undefined,
    ]);
  });

  it('with no visits parts from the nearest shortest path', () => {
    const { replay } = examineOutput(mazeOf(['A..', '...', 'B..']), 'DRDL', { search: 'bfs' });
    expect([replay.lanes.map(({ path }) => path), replay.parting]).toEqual([
      [
        [0, 3, 4, 7, 6],
        [0, 3, 6],
      ],
      { in: 'path', after: 2 },
    ]);
  });

  it('names no slip that would have kept it from a cell that it visits', () => {
    const printing = (...cells) => cells.map((cell) => `visit 0 ${cell}\n`).join('');
    const causesFor = (output) =>
      codesOf(examineOutput(mazeOf(['..A...B']), output, { search: 'dfs' }).causes);
    expect(causesFor(`${printing(2, 1, 0)}no path`)).toEqual(['never-moves']);
    expect(causesFor(`${printing(2, 1, 0, 5, 3)}no path`)).toEqual([]);
  });

  it('names every slip that explains it, where there are several', async () => {
    const wider = await examine(['A.', '..', '.B'], { slip: 'last-column' }, { search: 'bfs' });
    expect(codesOf(wider.causes)).toEqual(['misses-edge', 'never-moves']);
    expect(
      codesOf((await examine(wider.next.maze, { slip: 'last-column' }, { search: 'bfs' })).causes),
    ).toEqual(['misses-edge']);
  });
});

describe('the mazes that are offered after a pass', () => {
  async function play(style) {
    let [{ maze }, cleared, tries] = [offerOf(generate({ rows: 4, cols: 4, seed: 2 }), {}), [], 0];
    for (; ; tries++) {
      const run = await examine(maze, style, { search: 'bfs' }, { cleared });
      if (!run.next || run.verdict !== 'right') return { tries, isRight: run.verdict === 'right' };
      [{ maze }, cleared] = [run.next, run.cleared];
    }
  }

  it.each(['last-column', 'first-lines', 'past-column', 'wraps', 'sizes-swapped'])(
    'soon expose %s',
    async (slip) => {
      const { tries, isRight } = await play({ slip });
      expect(isRight).toBe(false);
      expect(tries).toBeLessThanOrEqual(3);
    },
  );

  it('come to an end for a right program', async () => {
    const { tries, isRight } = await play({});
    expect(isRight).toBe(true);
    expect(tries).toBeLessThanOrEqual(6);
  });
});

it('a replay under a textbook is Clew’s own search under it', () => {
  const maze = generate({ rows: 6, cols: 7, seed: 4, loops: 1 });
  for (const textbook of ['yan', 'clrs', 'cs50', 'cs188'])
    for (const search of ['dfs', 'bfs']) {
      const isRecursive = search === 'dfs' && ['yan', 'clrs'].includes(textbook);
      const due = solve(maze, { algorithm: search, textbook })[isRecursive ? 'visited' : 'taken'];
      const text = `Visited: ${[maze.start, maze.start].map((cell) => `(${Math.floor(cell / 7)},${cell % 7})`).join(' ')}`;
      const { replay } = examineOutput(maze, text, {
        search,
        textbook,
        coordinates: 'row-col-0',
        printing: isRecursive ? 'push' : 'pop',
      });
      expect(replay.lanes[1].visits, `${textbook} ${search}`).toEqual([...due]);
    }
});

it('the run in a link comes back, and one that is damaged or of another version does not', () => {
  const run = {
    output: 'path (0,0)\n',
    search: 'bfs',
    cause: { code: 'misses-edge', params: { edges: 'R' } },
  };
  expect(linkedRunIn(runLinkText(run))).toEqual(run);
  for (const text of ['', '{', 'null', '{"clew-run":2,"output":""}', '{"clew-run":1}'])
    expect(linkedRunIn(text)).toBeUndefined();
});
