/** All that a lesson may say of a figure, as the engine works it out. */
import type { Inspection } from '../../../worker/inspect/inspect.js';
import { NO_CELL } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import type { StructureEntry } from '../../playback/entry-list.js';
import { entriesOf } from '../../playback/structure.js';
import { runsOf } from '../../kit/figure/figure.js';
import type { Run } from '../../state/run.js';
import type { Workspace } from '../../state/workspace.js';
import type { Section } from './lesson.js';

type WithEngine = Pick<Workspace, 'engine'>;

/** How a run stands after a step. */
export interface RunState {
  step: number;
  /** What the step did, and to which cell. */
  op: number | undefined;
  cell: number;
  /** In the order of marking. */
  marked: readonly number[];
  /** The stack or queue, from the end that is served first. */
  waiting: readonly StructureEntry[];
}

export interface RunFacts {
  moments: readonly RunState[];
  isSolved: boolean;
  /** Of the path. */
  length: number;
  cost: number;
  /** Counts of cells. */
  marked: number;
  taken: number;
  mostWaiting: number;
}

export interface Facts {
  maze: Maze;
  graph: Inspection;
  /** One for each lane. */
  runs: readonly RunFacts[];
  /** Where the first run waits for an answer, and what follows. */
  now: RunState;
  coming: readonly RunState[];
}

const UNBEGUN: RunState = { step: 0, op: undefined, cell: NO_CELL, marked: [], waiting: [] };

function runFacts(run: Run): RunFacts {
  const { cursor } = run;
  const search = run.kind === 'search' ? run : undefined;
  const moments = Array.from({ length: cursor.recording.length + 1 }, (_, step): RunState => {
    cursor.seek(step);
    const numbers = Array.from(cursor.detail?.visitNumber ?? []);
    return {
      step,
      op: cursor.lastStep?.op,
      cell: cursor.lastStep?.cell ?? NO_CELL,
      marked: [...numbers.keys()].filter((cell) => numbers[cell] > 0).sort((a, b) => numbers[a] - numbers[b]),
      waiting: entriesOf(cursor, Infinity, search?.rules.ties).at(0)?.near ?? [],
    };
  });
  return {
    moments,
    isSolved: search?.result?.outcome === 'solved',
    length: (search?.result?.path.length ?? 1) - 1,
    cost: search?.result?.cost ?? 0,
    marked: cursor.board.marked,
    taken: search?.result?.takenCount ?? 0,
    mostWaiting: Math.max(...moments.map(({ waiting }) => waiting.length)),
  };
}

export async function factsOf(
  workspace: WithEngine,
  { figure, waitsAt }: Pick<Section, 'figure' | 'waitsAt'>,
  maze: Maze,
  signal: AbortSignal,
): Promise<Facts> {
  const graph = await workspace.engine.ask((service) => service.inspect(maze), signal);
  const runs = (await runsOf(workspace, figure, maze, signal)).map(runFacts);
  const moments = runs.at(0)?.moments ?? [];
  const now = moments.find((moment) => waitsAt?.(moment, moments.slice(moment.step + 1))) ?? UNBEGUN;
  return { maze, graph, runs, now, coming: moments.slice(now.step + 1) };
}
