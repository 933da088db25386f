/** The ways to write each search that its visits can tell apart, whatever its neighbour order and its rule for ties. */
import { HEURISTICS, type Heuristic, type Marking, type Pushes } from '../solvers/rules.js';
import type { ProgramSearch } from './protocol.js';

export interface Form {
  search: ProgramSearch;
  /** Whether a cell is printed as it goes in or as it comes out. */
  printing: Marking;
  /** For `dfs`. Recursion pushes one. */
  pushes?: Pushes;
  /** For `dfs`: a waiting cell moves to the top when it is reached again. */
  renews?: true;
  heuristic?: Heuristic;
  /** It pays for the cell that it leaves, which makes every path dearer by the same. */
  paysOnLeaving?: true;
}

const printedEitherWay = (form: Omit<Form, 'printing'>): Form[] => [
  { ...form, printing: 'pop' },
  { ...form, printing: 'push' },
];

/** The commonest first. */
export const FORMS: Record<ProgramSearch, Form[]> = {
  dfs: [
    { search: 'dfs', pushes: 'one', renews: true, printing: 'pop' },
    ...printedEitherWay({ search: 'dfs', pushes: 'all' }),
    ...printedEitherWay({ search: 'dfs', pushes: 'all', renews: true }),
  ],
  // A queue gives cells out in the order they went in.
  bfs: [{ search: 'bfs', printing: 'pop' }],
  dijkstra: [
    ...printedEitherWay({ search: 'dijkstra' }),
    { search: 'dijkstra', printing: 'pop', paysOnLeaving: true },
  ],
  astar: HEURISTICS.flatMap((heuristic) => printedEitherWay({ search: 'astar', heuristic })),
};

/** Such a search prints a cell each time that it pushes it, and those repeats are part of its order. */
export const printsEntries = ({ renews, printing }: Form): boolean => renews === true && printing === 'push';
