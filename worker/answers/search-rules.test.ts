import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPath, checkVisitOrder, generate, read, solve } from '../index.js';
import { anyMaze, check } from '../testing/arbitrary.js';
import { neighbours, plainFrontierSearch, recursiveDfs, tileMaze } from '../testing/reference.js';
import { examineOutput } from '../programs/pasted.js';

const codes = ({ notes }) => notes.map(({ code }) => code);
const outcome = (result) => result.verdict.code + (codes(result).includes('ambiguous') ? '?' : '');

describe('costs', () => {
  const TOLL = read('costs\n3 9 2\n1 1 1\nstart 0,0\ngoals 0,2\n').maze;

  it('tell the cheapest path from the shortest', () => {
    expect(checkPath(TOLL, 'RR')).toMatchObject({
      shortest: true,
      cheapest: false,
      cost: 11,
      lowestCost: 5,
      verdict: { code: 'path-dearer', params: { cost: 11, lowest: 5 } },
      notes: [{ code: 'with-start-cost', params: { total: 14 } }],
    });
    expect(checkPath(TOLL, 'DRRU')).toMatchObject({ shortest: false, cheapest: true, cost: 5 });
    expect(checkPath(TOLL, 'DR')).toMatchObject({ legal: false, cheapest: false });
  });

  it('count every mark of a drawing', () => {
    expect(checkPath(TOLL, { marks: [3, 4, 1] })).toMatchObject({ cost: 13, cheapest: false });
    expect(outcome(checkPath(TOLL, '* 9 *\n* * *\n'))).toBe('path-cheapest');
  });

  it('are no path when a program prints them back', () => {
    const grid = '3 9 2 7\n1 # 8 6\n4 1 1 5\n';
    const { path } = examineOutput(
      read(`costs\n${grid}`).maze,
      `${grid}\n(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)\nPath length: 12`,
      {},
    );
    expect([outcome(path.check), path.warnings]).toEqual(['path-cheapest', []]);
  });

  it('have the lowest total that relaxing every passage gives', () => {
    check(
      fc.property(anyMaze, fc.array(fc.nat(9), { minLength: 1 }), (plain, some) => {
        const costs = Uint16Array.from(plain.walls, (_, cell) => some[cell % some.length]);
        const best = Array.from(costs, (_, cell) => (cell === plain.start ? 0 : Infinity));
        for (const waiting = [plain.start]; waiting.length > 0;) {
          const cell = waiting.shift();
          for (const next of neighbours(plain, cell).filter(
            (next) => best[cell] + costs[next] < best[next],
          )) {
            best[next] = best[cell] + costs[next];
            waiting.push(next);
          }
        }
        const lowest = Math.min(...plain.goals.map((goal) => best[goal]));
        const { path } = solve(plain);
        const cost = path.slice(1).reduce((sum, cell) => sum + costs[cell], 0);
        expect(checkPath({ ...plain, costs }, path.length > 0 ? path : 'No path')).toMatchObject(
          path.length > 0 ? { cost, lowestCost: lowest, cheapest: cost === lowest } : { lowestCost: null },
        );
      }),
    );
  });
});

describe('diagonals', () => {
  const ROOM = tileMaze('A...', '....', '...B');

  it.each([
    ['(0,0) (1,1) (2,2) (2,3)', 'path-cheapest'],
    ['SE SE E', 'path-cheapest'],
    ['down-right, right, down-right', 'path-cheapest'],
    ['southeast\neast\nsoutheast', 'path-cheapest'],
    ['↘→↘', 'path-cheapest'],
    ['S E SE E', 'path-dearer'],
    ['SESEE', 'path-dearer?'],
    ['down right, down right, right', 'path-dearer?'],
    ['NE SE', 'outside-maze'],
    ['A...\n.*..\n..*B', 'path-cheapest'],
    ['A*..\n.*..\n..*B', 'path-dearer'],
    ['A...\n....\n..*B', 'misses-goal?'],
  ])('%j is %s', (answer, wanted) => {
    expect(outcome(checkPath(ROOM, answer, { diagonals: 'clear' }))).toBe(wanted);
  });

  it('are √2 long, and keep to their rule', () => {
    expect(checkPath(ROOM, 'SE SE E', { diagonals: 'any' }).cost).toBeCloseTo(1 + 2 * Math.SQRT2);
    const verdicts = ['none', 'clear', 'any'].map(
      (diagonals) => checkPath(tileMaze('A#', '#B'), [0, 3], { diagonals }).verdict.code,
    );
    expect(verdicts).toEqual(['not-adjacent', 'through-wall', 'path-cheapest']);
    expect(checkPath(tileMaze('A#', '#B'), 'No path', { diagonals: 'any' }).legal).toBe(false);
    expect(() => checkPath(ROOM, 'SE', { diagonals: 'some' })).toThrow(/diagonals/);
  });

  it('explain a visit order of two nested loops, and fail one that no order explains', () => {
    const visits = [0, 1, 4, 5, 2, 6, 8, 9, 10, 3, 7, 11];
    expect(outcome(checkVisitOrder(ROOM, visits, { diagonals: 'clear', search: 'bfs' }))).toBe(
      'visits-valid',
    );
    expect(checkVisitOrder(ROOM, visits.with(1, 5).with(3, 1)).valid).toBe(false);
    expect(outcome(checkVisitOrder(ROOM, [0, 1, 11], { diagonals: 'clear' }))).toBe('visit-unexpected');
  });
});

describe('a textbook', () => {
  const maze = generate({ rows: 6, cols: 7, seed: 3, loops: 0.6 });
  const visitsOf = (result) => [...(result.visited ?? result)];

  it('fixes the rules, unless an option does', () => {
    const [own, other] = ['RDLU', 'ULDR'].map((order) => visitsOf(recursiveDfs(maze, order)));
    expect(checkVisitOrder(maze, own, { textbook: 'yan' }).valid).toBe(true);
    expect(checkVisitOrder(maze, other, { textbook: 'yan' }).valid).toBe(false);
    expect(checkVisitOrder(maze, other, { textbook: 'yan', order: 'ULDR' }).valid).toBe(true);
    expect(checkVisitOrder(maze, own, { textbook: 'cs188', order: 'RDLU', pushes: 'one' }).valid).toBe(true);
  });

  it('has a breadth-first search too, though it pushes one at a time', () => {
    const rules = { algorithm: 'bfs', order: 'ULRD', marking: 'push', stop: 'never' };
    const visits = visitsOf(plainFrontierSearch(maze, rules));
    expect(checkVisitOrder(maze, visits, { textbook: 'clrs' })).toMatchObject({
      valid: true,
      variant: { search: 'bfs' },
    });
  });

  it('only prefers its coordinates', () => {
    const row = tileMaze('A.B');
    const spelling = (answer) => checkPath(row, answer, { textbook: 'cs188' }).coordinates;
    expect([spelling('(0,0) (1,0) (2,0)'), spelling('(0,0) (0,1) (0,2)')]).toEqual(['x-y-up-0', 'row-col-0']);
  });
});
