import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Maze } from '../../../worker/maze/maze.js';
import { number } from '../../i18n/format.js';
import { TRACED_SOLVERS } from '../../i18n/words/rules.js';
import { solverWords } from '../../i18n/words/solvers.js';
import type { Workspace } from '../../state/workspace.js';
import type { Walk } from './walk.js';

interface Rival {
  moves: number;
  explored: number;
}

/** Depth-first and then breadth-first search on the same maze. */
export function rivalsOn({ engine }: Workspace, maze: Maze, signal: AbortSignal): Promise<Rival[]> {
  return Promise.all(
    TRACED_SOLVERS.map(async (algorithm) => {
      const { path, visited } = await engine.ask((service) => service.solve(maze, { algorithm }), signal);
      return { moves: path.length - 1, explored: visited.length };
    }),
  );
}

export function scoreboard(walk: Walk, [deep, broad]: Rival[]) {
  const row = (name: string, { moves, explored }: Rival) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${number(moves)}</td>
      <td>${number(explored)}</td>
    </tr>`;
  return html`<div class="card">
    <table>
      <thead>
        <tr>
          <th scope="col">${msg('Who')}</th>
          <th scope="col">${msg('Moves')}</th>
          <th scope="col">${msg('Cells explored')}</th>
        </tr>
      </thead>
      <tbody>
        ${row(msg('You'), { moves: walk.moves.length, explored: walk.explored })}
        ${row(msg('Shortest path'), { moves: broad.moves, explored: broad.moves + 1 })}
        ${row(solverWords.dfs().name, deep)} ${row(solverWords.bfs().name, broad)}
      </tbody>
    </table>
  </div>`;
}
