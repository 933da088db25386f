import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate } from '../generators/generate.js';
import { settled } from '../solvers/rules.js';
import { solve, solving } from '../solvers/solve.js';
import { cellOf, opOf, TRACE } from '../steps/step.js';
import { stepsOf } from '../steps/writer.js';
import { anyMaze, check, costedMaze, maybe, moveRules } from '../testing/arbitrary.js';
import { movesFrom, plainSolve } from '../testing/plain-rules.js';
import { tileMaze } from '../testing/reference.js';
import { pathMistake } from './paths.js';
import { record } from './recording.js';
import { referee, refereeUnder } from './referee.js';
import { graphOf } from './space.js';
import { hasKeys, variantOf } from './variants.js';

const anyRules = fc
  .tuple(
    moveRules,
    fc.record({
      algorithm: fc.constantFrom('dfs', 'bfs', 'dijkstra', 'greedy', 'astar'),
      pushes: maybe(fc.constantFrom('one', 'all')),
      marking: maybe(fc.constantFrom('push', 'pop')),
      stop: maybe(fc.constantFrom('found', 'taken', 'never')),
      ties: maybe(fc.constantFrom('newest', 'oldest')),
      heuristic: maybe(fc.constantFrom('manhattan', 'octile', 'euclidean')),
      weight: maybe(fc.constantFrom(0, 1, 2.5)),
      textbook: maybe(fc.constantFrom('yan', 'clrs', 'cs50', 'cs188')),
    }),
  )
  .map(([moves, rules]) => ({ ...moves, ...rules }));

const printsOf = ({ algorithm }) => (hasKeys(algorithm) ? 'take' : 'mark');
const listOf = (solution, rules) => [...solution[hasKeys(rules.algorithm) ? 'taken' : 'visited']];
const graphFor = (maze, { diagonals }) => graphOf({ ...maze, diagonals });

describe('held to the real solvers', () => {
  it('records the same steps as each of them, under any rules', () => {
    check(
      fc.property(costedMaze, anyRules, (maze, rules) => {
        const named = (steps) =>
          [...steps].filter((step) => opOf(step) !== TRACE).map((step) => `${opOf(step)} ${cellOf(step)}`);
        const recorded = record(graphFor(maze, rules), variantOf(rules, printsOf(rules)), [], 'stop');
        expect(named(recorded.batch.steps)).toEqual(
          named(stepsOf((writer) => solving(maze, settled(rules), writer))),
        );
        expect(recorded.path).toEqual([...solve(maze, rules).path]);
      }),
      400,
    );
  });

  it.each(['hex', 'triangle', 'polar', 'weave'])('passes them on a %s grid', (grid) => {
    const maze = generate({ grid, rows: 5, cols: 6, algorithm: 'kruskal', seed: 3, loops: 0.7 });
    for (const algorithm of ['dfs', 'bfs', 'dijkstra', 'astar']) {
      const rules = { algorithm };
      const cells = listOf(solve(maze, rules), rules);
      expect(refereeUnder(graphOf(maze), variantOf(rules, printsOf(rules)), cells).verdict).toBe('right');
    }
  });
});

describe('held to a plain reference', () => {
  it('passes its list when told only which search it is', () => {
    check(
      fc.property(costedMaze, anyRules, (maze, given) => {
        const rules = { ...given, weight: undefined };
        const cells = listOf(plainSolve(maze, rules), rules);
        fc.pre(cells.length > 0);
        expect(referee(graphFor(maze, rules), { algorithm: rules.algorithm }, cells).verdict).toBe('right');
      }),
      200,
    );
  });

  it.each(['dijkstra', 'astar', 'greedy'])(
    'passes the order in which %s adds cells, which shows its ties only in part',
    (algorithm) => {
      check(
        fc.property(costedMaze, fc.constantFrom('newest', 'oldest'), moveRules, (maze, ties, moves) => {
          const { visited } = plainSolve(maze, { algorithm, ties, ...moves });
          expect(referee(graphFor(maze, moves), { algorithm }, visited).verdict).toBe('right');
        }),
        Number(process.env.FUZZ_ROUNDS ?? 80),
      );
    },
  );

  it('stops at the first cell that differs, and says which was due', () => {
    check(
      fc.property(costedMaze, anyRules, fc.nat(), fc.nat(), (maze, rules, place, pick) => {
        const cells = listOf(plainSolve(maze, rules), rules);
        const [at, picked] = [place % cells.length, pick % maze.walls.length];
        fc.pre(cells.length > 0 && cells[at] !== picked && !maze.goals.includes(picked));
        const { mistake } = refereeUnder(
          graphFor(maze, rules),
          variantOf(rules, printsOf(rules)),
          cells.with(at, picked),
        );
        expect(mistake).toMatchObject({ after: at, picked, due: cells[at] });
      }),
      200,
    );
  });

  it.each(['dfs', 'bfs'])('lets %s shuffle the neighbours of each cell', (algorithm) => {
    check(
      fc.property(anyMaze, fc.infiniteStream(fc.nat()), (maze, draws) => {
        const [frontier, seen, cells] = [[maze.start], new Set([maze.start]), []];
        while (frontier.length > 0) {
          const cell = algorithm === 'dfs' ? frontier.pop() : frontier.shift();
          cells.push(cell);
          const news = movesFrom(maze, cell, {}).filter((next) => !seen.has(next));
          while (news.length > 0) frontier.push(...news.splice(draws.next().value % news.length, 1));
          for (const next of frontier) seen.add(next);
        }
        expect(referee(graphOf(maze), { algorithm }, cells).verdict).toBe('right');
      }),
    );
  });
});

describe('is not sure of', () => {
  const room = graphOf(tileMaze('A..', '...', '..B'));
  it('an estimate of its own', () =>
    expect(referee(graphOf(tileMaze('...A..B')), { algorithm: 'astar' }, [3, 2, 1, 4, 5, 6]).doubt).toBe(
      'estimate',
    ));

  it.each([
    ['repeats', { algorithm: 'bfs' }, [0, 1, 3, 2, 4, 4, 6, 5, 5, 7, 7, 8]],
    ['ending', { algorithm: 'dfs' }, [0, 1, 2, 5, 8, 7]],
    ['scattered', { algorithm: 'bfs' }, [0, 8, 1, 3, 5, 7, 2, 4]],
  ])('%s', (doubt, expected, cells) =>
    expect(referee(room, expected, cells)).toMatchObject({ verdict: 'unsure', doubt }),
  );
});

describe('a path', () => {
  const room = tileMaze('A..', '...', 'B..');
  it.each([
    [{}, [0, 1, 0, 3, 6], undefined],
    [{ algorithm: 'dfs' }, [0, 1, 0, 3, 6], 'repeated'],
    [{ algorithm: 'dfs' }, [0, 1, 4, 3, 6], undefined],
    [{ algorithm: 'bfs' }, [0, 1, 4, 3, 6], 'longer'],
    [{ algorithm: 'dfs', textbook: 'yan' }, [0, 3, 6], 'order'],
    [{ algorithm: 'dfs', textbook: 'yan' }, [0, 1, 2, 5, 8, 7, 6], undefined],
  ])('under %j, %j: %s', (expected, cells, kind) =>
    expect(pathMistake(room, expected, { form: 'list', cells, isBackwards: false })?.kind).toBe(kind),
  );
});
