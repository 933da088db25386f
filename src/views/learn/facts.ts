/** All that a lesson may say of a figure, as the engine works it out. */
import type { Inspection } from '../../../worker/analysis/inspect.js';
import { gridOf, NO_CELL } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import type { StructureEntry } from '../../playback/entry-list.js';
import { entriesOf } from '../../playback/structure.js';
import { newBuildRun, newSearchRuns, recordSearch, type Run } from '../../state/run.js';
import type { Workspace } from '../../state/workspace.js';
import type { Figure, Section } from './lesson.js';

type WithEngine = Pick<Workspace, 'engine'>;

/** How a run stands after a step. */
export interface Moment {
  step: number;
  /** What the step did, and to which cell. */
  op: number | undefined;
  cell: number;
  marked: readonly number[];
  /** The stack or queue, from the end that is served first. */
  waiting: readonly StructureEntry[];
}

export interface RunFacts {
  moments: readonly Moment[];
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
  now: Moment;
  coming: readonly Moment[];
}

const UNBEGUN: Moment = { step: 0, op: undefined, cell: NO_CELL, marked: [], waiting: [] };

export async function mazeOf({ engine }: WithEngine, figure: Figure, signal: AbortSignal): Promise<Maze> {
  const { start, goal, costs, ...options } = figure.maze;
  const maze = await engine.ask((service) => service.generate(options), signal);
  return { ...maze, start, goals: [goal], ...(costs && { costs: Uint16Array.from(costs.join(''), Number) }) };
}

/** Whole recordings, with cursors that no player moves. */
export async function runsOf(
  workspace: WithEngine,
  { run }: Figure,
  maze: Maze,
  signal: AbortSignal,
): Promise<Run[]> {
  if (typeof run === 'object')
    return Promise.all(newSearchRuns(maze, run).map((lane) => recordSearch(workspace, maze, lane, signal)));
  const { recipe } = maze;
  if (!run || !recipe) return [];
  const building = newBuildRun(gridOf(maze), recipe);
  const { recording } = building.cursor;
  await workspace.engine.askForSteps(
    (service, sink) => service.build(gridOf(maze), recipe, true, sink),
    signal,
    (batch) => recording.append(batch),
  );
  recording.complete = true;
  return [building];
}

function runFacts(run: Run): RunFacts {
  const { cursor } = run;
  const search = run.kind === 'search' ? run : undefined;
  const moments = Array.from({ length: cursor.recording.length + 1 }, (_, step): Moment => {
    cursor.seek(step);
    return {
      step,
      op: cursor.lastStep?.op,
      cell: cursor.lastStep?.cell ?? NO_CELL,
      marked: Array.from(cursor.detail?.visitNumber ?? []).flatMap((visit, cell) => (visit ? [cell] : [])),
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
