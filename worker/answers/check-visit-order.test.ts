import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MazeError } from '../maze/errors.js';
import { anyMaze, check, order } from '../testing/arbitrary.js';
import { distancesFrom, neighbours, plainBfs, recursiveDfs, tileMaze } from '../testing/reference.js';
import { checkVisitOrder } from './check-visit-order.js';

/** The loop that students write, with each of its choices. */
function textbookSearch(maze, { search, order, marking, printing, stop }) {
  const [pending, printed, marked] = [[], [], new Set()];
  const add = (cell) => {
    pending.push(cell);
    if (marking === 'push') marked.add(cell);
    if (printing === 'push') printed.push(cell);
    return stop === 'found' && maze.goals.includes(cell);
  };
  if (add(maze.start)) return printed;
  while (pending.length) {
    const cell = search === 'bfs' ? pending.shift() : pending.pop();
    if (marking === 'pop' && marked.has(cell)) continue;
    marked.add(cell);
    if (printing === 'pop') printed.push(cell);
    if (stop === 'taken' && maze.goals.includes(cell)) break;
    if (neighbours(maze, cell, order).some((next) => !marked.has(next) && add(next))) break;
  }
  return printed;
}

/** Recursive depth-first search that also prints each cell it leaves, or each that it comes back to. */
function printingBacktracks(maze, order, prints) {
  const [printed, marked] = [[], new Set()];
  function visit(cell) {
    marked.add(cell);
    printed.push(cell);
    if (maze.goals.includes(cell)) return true;
    for (const next of neighbours(maze, cell, order)) {
      if (marked.has(next)) continue;
      if (visit(next)) return true;
      printed.push(prints === 'popped' ? next : cell);
    }
    return false;
  }
  visit(maze.start);
  return printed;
}

const variant = fc
  .record({
    search: fc.constantFrom('dfs', 'bfs'),
    order,
    pushes: fc.constant('all'),
    marking: fc.constantFrom('push', 'pop'),
    printing: fc.constantFrom('push', 'pop'),
    stop: fc.constantFrom('found', 'taken', 'never'),
  })
  .filter(({ marking, printing }) => marking === 'push' || printing === 'pop');
const room = tileMaze('...', '.A.', '..B');

describe('checkVisitOrder', () => {
  it('recognises each variant of the textbook loop', () => {
    check(
      fc.property(anyMaze, variant, (maze, variant) => {
        const printed = textbookSearch(maze, variant);
        fc.pre(printed.length > 0);
        expect(checkVisitOrder(maze, printed).fits).toContainEqual({ ...variant });
      }),
      150,
    );
  });

  it('with the variant fixed, accepts exactly what that variant prints', () => {
    check(
      fc.property(anyMaze, variant, variant, (maze, used, fixed) => {
        const [printed, wanted] = [textbookSearch(maze, used), textbookSearch(maze, fixed)];
        fc.pre(printed.length > 0 && !(fixed.stop === 'found' && fixed.printing === 'pop'));
        expect(checkVisitOrder(maze, printed, fixed).valid).toBe(printed.join() === wanted.join());
      }),
      300,
    );
  });

  it('recognises recursive depth-first search, from text in any coordinates', () => {
    check(
      fc.property(anyMaze, order, (maze, order) => {
        const text = recursiveDfs(maze, order).visited.map(
          (cell) => `(${(cell % maze.cols) + 1}, ${Math.floor(cell / maze.cols) + 1})`,
        );
        expect(checkVisitOrder(maze, text.join('\n'), { search: 'dfs', pushes: 'one', order }).valid).toBe(
          true,
        );
      }),
    );
  });

  it('recognises a depth-first search that prints its backtracking, and says so', () => {
    check(
      fc.property(anyMaze, order, fc.constantFrom('popped', 'returned-to'), (maze, order, prints) => {
        const printed = printingBacktracks(maze, order, prints);
        const { visited } = recursiveDfs(maze, order);
        const { valid, cells, notes } = checkVisitOrder(maze, printed, { order });
        expect([valid, [...cells]]).toEqual([true, visited]);
        expect(notes.some(({ code }) => code === 'backtracks-skipped')).toBe(printed.length > visited.length);
      }),
    );
  });

  const fork = tileMaze('..A.B', '.####');
  it.each([
    [[2, 1, 0, 5, 0, 1, 2, 3, 4], {}, 'visits-valid'],
    [[2, 1, 0, 5, 0, 1, 2, 3, 4], { search: 'bfs' }, 'visit-unexpected'],
    [[2, 1, 0, 1, 2, 3, 4], {}, 'visit-repeated'],
    [[2, 1, 1, 0, 5, 3, 4], {}, 'visit-repeated'],
    [[2, 1, 0, 5, 5, 3, 4], {}, 'visit-repeated'],
    [[2, 1, 0, 5, 0, 3, 4], {}, 'visit-repeated'],
    [[2, 1, 0, 5, 0, 1, 2], {}, 'visits-stop-early'],
  ])('takes a repeat for backtracking only where a stack would: %j with %j', (answer, options, code) => {
    expect(checkVisitOrder(fork, answer, options).verdict.code).toBe(code);
  });

  it('says when a depth-first search changes its neighbour order', () => {
    const hall = tileMaze('A...', '....', '....', '...B');
    const judged = (answer) => {
      const { valid, notes } = checkVisitOrder(hall, answer, { search: 'dfs' });
      return [valid, notes.some(({ code }) => code === 'order-changes')];
    };
    expect(judged([0, 1, 5, 6, 10, 11, 15])).toEqual([true, true]);
    expect(judged([0, 1, 5, 6, 8, 12, 15])).toEqual([false, false]);
  });

  it('lets colouring take a wave in any order', () => {
    check(
      fc.property(anyMaze, (maze) => {
        const waves = [...distancesFrom(maze, maze.start)].sort(
          ([a, near], [b, far]) => near - far || (a % 3) - (b % 3),
        );
        expect(
          checkVisitOrder(
            maze,
            waves.map(([cell]) => cell),
            { search: 'flood' },
          ).valid,
        ).toBe(true);
      }),
    );
    const early = checkVisitOrder(room, [4, 1, 7, 0], { search: 'flood' });
    expect([early.verdict.params.step, [...early.frontier]]).toEqual([4, [5, 3]]);
  });

  it('names the order and the coordinates, and says nothing of rules that the visits do not show', () => {
    const { variant, coordinates, notes } = checkVisitOrder(
      room,
      plainBfs(room, 'LUDR').visited.map((cell) => [Math.floor(cell / 3), cell % 3]),
    );
    expect([variant.search, variant.order, variant.stop, coordinates]).toEqual([
      'bfs',
      'LUDR',
      'found',
      'row-col-0',
    ]);
    expect(notes.map(({ code }) => code)).toEqual(['as-row-col', 'bfs-in-order']);
  });

  it('shows the first step that nothing explains, with the stack at that moment', () => {
    const result = checkVisitOrder(room, [4, 1, 0, 3, 5]);
    expect(result).toMatchObject({
      valid: false,
      fits: [],
      verdict: { code: 'visit-unexpected', params: { step: 5 }, cells: [5, 6] },
    });
    expect([...result.frontier]).toEqual([4, 1, 0, 3]);
  });

  it('shows the queue of a breadth-first search', () => {
    const result = checkVisitOrder(room, [4, 1, 3, 7, 5, 6], { search: 'bfs', printing: 'pop' });
    expect([...result.frontier]).toEqual([0, 2, 6, 8]);
  });

  it.each([
    [[0, 2], 'wrong-start'],
    [[4, 1, 0, 1], 'visit-repeated'],
    [[4, 1, 99], 'outside-maze'],
    [[4, 1, 0], 'visits-stop-early'],
    [[4, 7, 8, 5], 'visits-run-on'],
  ])('faults %j with %s', (answer, code) => {
    expect(checkVisitOrder(room, answer, { stop: 'found' }).verdict.code).toBe(code);
  });

  it('accepts a goal printed on being found, and a start left out', () => {
    expect(checkVisitOrder(room, [4, 7, 8], { search: 'bfs', printing: 'pop', stop: 'found' }).valid).toBe(
      true,
    );
    expect(checkVisitOrder(room, [7, 8])).toMatchObject({ valid: true, cells: Uint32Array.of(4, 7, 8) });
  });

  it('takes the endpoints from the answer when asked', () => {
    expect(checkVisitOrder(room, '0 0\n1 0\n2 0', { endpoints: 'answer' })).toMatchObject({
      valid: true,
      start: 0,
      goals: [6],
    });
  });

  it.each([
    ['DDRR', {}],
    [[4], { order: 'UP' }],
    [[4], { stop: 'soon' }],
    [[4], { search: 'bfs', pushes: 'one' }],
    [[4], null],
  ])('refuses %j with the options %j', (answer, options) =>
    expect(() => checkVisitOrder(room, answer, options)).toThrow(MazeError),
  );
});
