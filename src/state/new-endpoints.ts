import { msg, str } from '@lit/localize';
import { drawEndpoints } from '../../worker/maze/endpoints.js';
import type { Maze } from '../../worker/maze/maze.js';
import { freshSeed } from '../../worker/maze/random.js';
import { faultsOnly } from '../storage/findings.js';
import type { Workspace } from './workspace.js';

type Parts = Pick<Workspace, 'lab' | 'notices' | 'openMaze'>;

export function drawNewEndpoints(workspace: Parts): void {
  const { lab, openMaze } = workspace;
  const maze = openMaze.namedMaze;
  if (!maze) return;
  const isSame = ({ start, goals }: Pick<Maze, 'start' | 'goals'>) =>
    start === maze.start && goals[0] === maze.goals[0];
  // In a narrow maze a draw often repeats, and the button would seem dead. A few mazes have only one choice.
  let endpoints = drawEndpoints(maze, freshSeed());
  for (let tries = 0; tries < 20 && isSame(endpoints); tries++) endpoints = drawEndpoints(maze, freshSeed());
  lab.stop();
  openWithEndpoints(workspace, endpoints);
}

/** Opens a copy of the open maze, and leaves the runs as they are. */
export function openWithEndpoints(
  { notices, openMaze }: Parts,
  { start, goals }: Pick<Maze, 'start' | 'goals'>,
): void {
  const maze = openMaze.namedMaze;
  if (!maze) return;
  const findings = openMaze.state.findings && faultsOnly(openMaze.state.findings);
  const name = openMaze.nameForCopy((original) => msg(str`${original} (new endpoints)`));
  notices.moveOn();
  notices.dismiss('maze');
  openMaze.open(
    { ...maze, start, goals, name },
    { author: 'endpoints', keep: openMaze.isKept, numbered: name !== undefined, findings },
  );
}
