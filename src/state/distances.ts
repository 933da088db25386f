import type { Maze } from '../../worker/maze/maze.js';
import { isDetailed } from './run.js';
import type { Workspace } from './workspace.js';

export interface Distances {
  /** From the start to each cell, or -1. */
  moves: Int32Array;
  farthest: number;
}

export const overlaysNeedDistances = ({ settings }: Pick<Workspace, 'settings'>): boolean =>
  settings.state.heat || settings.state.numbers === 'distance';

/** The distances that the overlays show. Undefined if they show none, or the maze is too large for them. */
export async function overlayDistances(
  workspace: Pick<Workspace, 'engine' | 'settings'>,
  maze: Maze | undefined,
  signal: AbortSignal,
): Promise<Distances | undefined> {
  if (!maze || !overlaysNeedDistances(workspace) || !isDetailed(maze)) return undefined;
  return distancesOf(workspace, maze, signal);
}

export async function distancesOf(
  { engine }: Pick<Workspace, 'engine'>,
  maze: Maze,
  signal: AbortSignal,
): Promise<Distances> {
  const moves = await engine.ask((service) => service.distancesFromStart(maze), signal);
  return { moves, farthest: moves.reduce((a, b) => Math.max(a, b)) };
}
