import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstMistakeIn } from './exercises/tasks/kinds.js';
import { checkVisitOrder } from './index.js';
import { examineOutput } from './programs/pasted.js';
import { partsIn } from './programs/printed.js';
import { mazeOf } from './programs/tiles.js';
import { symptomOf, trialOf } from './programs/trials.js';
import { check, maybe, order } from './testing/arbitrary.js';
import { plainSolve } from './testing/plain-rules.js';

const SIDE = 5;
const rooms = fc
  .array(fc.constantFrom(...'....#'), { minLength: SIDE ** 2 - 2, maxLength: SIDE ** 2 - 2 })
  .map((squares) => mazeOf(`A${squares.join('')}B`.match(/.{5}/g)));
const spelt = (cell) => `(${Math.floor(cell / SIDE)},${cell % SIDE})`;

/** A swap of two cells, a cell left out, or the list as it is. */
const slips = fc.oneof(
  fc.constant((cells) => cells),
  fc.tuple(fc.nat(), fc.nat()).map((draws) => (cells) => {
    const [a, b] = draws.map((draw) => 1 + (draw % (cells.length - 2)));
    return cells.with(a, cells[b]).with(b, cells[a]);
  }),
  fc.nat().map((draw) => (cells) => cells.toSpliced(1 + (draw % (cells.length - 2)), 1)),
);

function verdictsOn(maze, visits, path, { search, textbook }) {
  const output = `${visits.map((cell) => `visit ${spelt(cell)}\n`).join('')}path ${path.map(spelt).join(' ')}\n`;
  const { valid, notes } = checkVisitOrder(maze, output, { search, textbook, coordinates: 'row-col-0' });
  const execution = { output, errors: '', ending: 'finished' };
  const format = {
    spelling: { path: 'row-col-0', visits: 'row-col-0' },
    draws: false,
    visits: 'judged',
    repeats: 'none',
  };
  const trial = trialOf(
    { maze, execution, parts: partsIn(maze, execution) },
    { search, format },
    { textbook },
  );
  return {
    library: notes.some(({ code }) => code === 'ambiguous') ? 'unsure' : valid ? 'right' : 'wrong',
    pasted: examineOutput(maze, output, { search, textbook, coordinates: 'row-col-0' }).verdict,
    fails: symptomOf(trial) !== undefined,
  };
}

it('one answer gets one verdict, from the library, pasted or run', () => {
  const seen = new Set();
  const searches = fc.constantFrom('dfs', 'bfs', 'dijkstra', 'astar');
  const books = maybe(fc.constantFrom('yan', 'clrs', 'cs50', 'cs188'));
  check(
    fc.property(rooms, searches, books, maybe(order), slips, (maze, search, textbook, order, slip) => {
      const { visited, taken, path } = plainSolve(maze, { algorithm: search, textbook, order });
      fc.pre(path.length > 0);
      const visits = slip(search === 'dfs' || search === 'bfs' ? visited : taken);
      const { library, pasted, fails } = verdictsOn(maze, visits, path, { search, textbook });
      expect([pasted, fails]).toEqual([library, library === 'wrong']);
      seen.add(library);
    }),
    250,
  );
  expect(seen).toEqual(new Set(['right', 'wrong', 'unsure']));
});

it('and the same as homework, in Practice, and from a teacher’s script that fixes the rules', () => {
  const searches = fc.constantFrom('dfs', 'bfs');
  const books = fc.constantFrom('yan', 'cs50', 'cs188');
  check(
    fc.property(rooms, searches, books, maybe(order), slips, (maze, algorithm, textbook, order, slip) => {
      const { visited, path } = plainSolve(maze, { algorithm, textbook, order });
      fc.pre(path.length > 0);
      const visits = slip(visited);
      const question = { maze, rules: { algorithm, textbook } };
      const homework = firstMistakeIn(
        { ...question, kind: 'trace', given: visits.slice(0, 1) },
        visits.slice(1),
      );
      const practice = visits.findIndex(
        (cell, at) =>
          at > 0 && firstMistakeIn({ ...question, kind: 'next', given: visits.slice(0, at) }, [cell]),
      );
      const script = checkVisitOrder(maze, visits, {
        search: algorithm,
        textbook,
        printing: textbook === 'cs188' ? 'pop' : 'push',
      });
      const rightCells = homework ? homework.after + 1 : visits.length;
      expect([script.valid, script.cells.length, practice < 0 ? visits.length : practice]).toEqual([
        !homework,
        rightCells,
        rightCells,
      ]);
    }),
    150,
  );
});
