import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { number } from '../../i18n/format.js';
import { solverWords } from '../../i18n/words/solvers.js';
import type { Workspace } from '../../state/workspace.js';
import type { Walk } from './walk.js';

interface Rival {
  moves: number;
  explored: number;
  cost: number;
}

export const costText = (cost: number): string => number(Math.round(cost * 100) / 100);

/** Depth-first and then breadth-first search with the walk's maze and moves, and then Dijkstra's where costs differ. */
export function rivalsOn(
  { engine }: Workspace,
  { maze, diagonals, isWeighted }: Walk,
  signal: AbortSignal,
): Promise<Rival[]> {
  return Promise.all(
    (['dfs', 'bfs', ...(isWeighted ? (['dijkstra'] as const) : [])] as const).map(async (algorithm) => {
      const { path, visited, cost } = await engine.ask(
        (service) => service.solve(maze, { algorithm, diagonals }),
        signal,
      );
      return { moves: path.length - 1, explored: visited.length, cost };
    }),
  );
}

export function scoreboard(walk: Walk, rivals: Rival[]) {
  const [deep, broad, best = broad] = rivals;
  const row = (name: string, { moves, explored, cost }: Rival) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${number(moves)}</td>
      ${walk.isWeighted ? html`<td>${costText(cost)}</td>` : nothing}
      <td>${number(explored)}</td>
    </tr>`;
  return html`<div class="card">
    <table>
      <thead>
        <tr>
          <th scope="col">${msg('Who')}</th>
          <th scope="col">${msg('Moves')}</th>
          ${walk.isWeighted ? html`<th scope="col">${msg('Cost')}</th>` : nothing}
          <th scope="col">${msg('Cells explored')}</th>
        </tr>
      </thead>
      <tbody>
        ${row(msg('You'), { moves: walk.moves.length, explored: walk.explored, cost: walk.cost })}
        ${row(walk.isWeighted ? msg('Cheapest path') : msg('Shortest path'), { ...best, explored: best.moves + 1 })}
        ${row(solverWords.dfs().name, deep)} ${row(solverWords.bfs().name, broad)}
      </tbody>
    </table>
  </div>`;
}
