/** Tells a program that shows its path from one that shows only the cells that it searched. */
import { nameOfList } from '../../answers/labels.js';
import { readOutput } from '../../answers/output.js';
import { sequencesOf } from '../../answers/sequences.js';
import { fewestMovesIn } from '../../referee/paths.js';
import type { Speech, Task } from '../protocol.js';
import { isSearchOrder, listedRoutesIn } from '../routes.js';
import type { TiledRun } from '../trials.js';
import { legalRoutesIn, saysReached } from './speech.js';

export const listsIn = ({ maze, parts }: TiledRun) =>
  parts
    .flatMap((part) => (part.form === 'cells' && part.label !== 'visits' ? sequencesOf(maze, part, {}) : []))
    .map(({ cells }) => [...cells]);

export const namesAPath = ({ parts }: TiledRun) =>
  parts.some(
    (part) =>
      part.label === 'path' &&
      ((part.form === 'moves' && part.ways.length > 2) ||
        (part.form === 'cells' && part.lists.some(({ numbers }) => numbers.length > 3))),
  );

const showsItsSearch = ({ parts }: TiledRun) =>
  parts.some(
    (part) =>
      part.label === 'visits' ||
      (part.form === 'drawing' && part.choices.some(({ marks }) => marks.length > 0)),
  );

const speaksOfPath = ({ execution }: TiledRun) =>
  execution.output.split('\n').some((line) => nameOfList(line)?.label === 'path');

/** Then the ends have been taken the wrong way round. */
export const searchesFromGoal = (run: TiledRun) =>
  legalRoutesIn(run).length === 0 &&
  listsIn(run).some(
    (cells) =>
      cells[0] === run.maze.goals[0] &&
      isSearchOrder({ ...run.maze, start: cells[0], goals: [run.maze.start] }, cells),
  );

/** In a corridor the visits are the path. Only dead ends show that a list with no name, or a drawing, is the visits. */
function visitsShownIn(
  run: TiledRun,
  may: { list: boolean; draw: boolean },
  saysYes: boolean,
): 'listed' | 'drawn' | undefined {
  if (legalRoutesIn(run).length > 0 || namesAPath(run)) return undefined;
  const { path, visits } = readOutput(run.maze, run.parts, {}, {});
  if (may.list && [visits?.cells ?? [], ...listsIn(run)].some((cells) => isSearchOrder(run.maze, cells)))
    return 'listed';
  const hasStrays =
    path?.check.verdict.code === 'stray-mark' ||
    (path?.route.cells.length ?? 0) > fewestMovesIn(run.maze) + 1;
  const isDrawn = path?.route.form === 'drawing' && hasStrays;
  return may.draw && (isDrawn || saysYes) ? 'drawn' : undefined;
}

/** @param runs In open corridors, in sealed ones, and in mazes with dead ends. */
export function onlyVisitsIn(
  { open, shut, branching }: Record<'open' | 'shut' | 'branching', TiledRun[]>,
  words: Pick<Speech, 'yes' | 'no'>,
  { search }: Task,
): 'listed' | 'drawn' | undefined {
  // A depth-first search may keep its path as it goes, and forget to back out. But it would not show that without a path.
  const may = {
    list: search !== 'dfs' || shut.some((run) => listsIn(run).some((cells) => cells.length > 1)),
    draw:
      (search !== undefined && search !== 'dfs') ||
      (shut.some(showsItsSearch) && (!search || !open.some(speaksOfPath))),
  };
  // Marks in symbols of its own are read only where they are a path. So of a program that only draws, a yes is enough.
  const onlyDraws = open.every((run) => listedRoutesIn(run).length === 0);
  const shown = branching.map((run) =>
    visitsShownIn(run, may, onlyDraws && saysReached(words, run.execution) === true),
  );
  return shown.includes('listed') ? 'listed' : shown.find(Boolean);
}
