import { drawEndpoints } from '../../worker/maze/endpoints.js';
import type { Maze } from '../../worker/maze/maze.js';
import { freshSeed } from '../../worker/maze/random.js';
import { faultsOnly } from '../storage/findings.js';
import { revising, type Opened } from './app-state.js';
import type { Workspace } from './workspace.js';

/** A copy of the open maze with other endpoints. All such copies of one set of walls are one author's drafts. */
export function withNewEndpoints({ openMaze }: Pick<Workspace, 'openMaze'>, maze: Maze): Opened {
  const { findings } = openMaze.state;
  return {
    maze: { ...maze, name: openMaze.nameForCopy('endpoints') },
    author: maze.walls,
    keep: openMaze.isKept,
    findings: findings && faultsOnly(findings),
  };
}

function redrawn(maze: Maze): Maze {
  const isSame = ({ start, goals }: Pick<Maze, 'start' | 'goals'>) =>
    start === maze.start && goals[0] === maze.goals[0];
  // In a narrow maze a draw often repeats, and the button would seem dead. A few mazes have only one choice.
  let endpoints = drawEndpoints(maze, freshSeed());
  for (let tries = 0; tries < 20 && isSame(endpoints); tries++) endpoints = drawEndpoints(maze, freshSeed());
  return { ...maze, ...endpoints };
}

export function drawNewEndpoints(workspace: Pick<Workspace, 'app' | 'openMaze'>): void {
  void workspace.app.intendNext({
    work: (_, state) =>
      state.opened ? revising(withNewEndpoints(workspace, redrawn(state.opened.maze)), state) : () => ({}),
  });
}
