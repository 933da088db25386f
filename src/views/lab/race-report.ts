import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { number } from '../../i18n/format.js';
import type { Lane } from '../../playback/race.js';
import { raceWithLoops } from '../../state/add-loops.js';
import type { Run } from '../../state/run.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { ViewTask } from '../../ui/task.js';
import { laneName } from './words-of.js';

/** How a race stands. Its lines' styles are those of the frontiers along the timeline. */
@customElement('clew-race-report')
export class RaceReport extends ClewElement {
  static override styles = css`
    div.card {
      padding: var(--space-1) var(--space-2);
    }
    th,
    td {
      padding: 3px 6px;
    }
    td,
    thead th:not(:first-child) {
      text-align: end;
    }
    .key {
      width: 22px;
      height: 10px;
      margin-inline-end: 4px;
    }
    path {
      fill: none;
      stroke: var(--thread);
      stroke-width: 2;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    .lane-1 {
      stroke: var(--pointer);
      stroke-dasharray: 5 3;
    }
    .hint {
      padding: 0 6px;
    }
  `;

  private readonly inspection = new ViewTask(
    this,
    () => [this.workspace.openMaze.state.maze],
    ([maze], signal) => maze && this.workspace.engine.ask((service) => service.inspect(maze), signal),
  );

  constructor() {
    super();
    this.watch('lab', 'player');
  }

  private row(run: Run, { markedAt, largestAt }: Lane, index: number, position: number) {
    const path = run.kind === 'search' && run.cursor.atEnd ? run.result?.path : undefined;
    const marked = Math.min(position, markedAt.length);
    return html`<tr>
      <th scope="row">
        <svg class="key" aria-hidden="true"><path class="lane-${index}" d="M0 5h22"></path></svg
        >${laneName(run, this.workspace.lab.state.runs)}
      </th>
      <td>${number(marked)}</td>
      <td>${path?.length ? number(path.length - 1) : '–'}</td>
      <td>${number(marked > 0 ? largestAt[marked - 1] : 0)}</td>
    </tr>`;
  }

  protected override render() {
    const { lab, notices, openMaze } = this.workspace;
    const { race, runs } = lab.state;
    if (!race) return nothing;
    const { loops, shortest } = this.inspection.fresh ?? {};
    const hasOnePath = loops === 0 && shortest !== null && openMaze.state.maze?.goals.length === 1;
    return html`<div class="card">
      <table>
        <thead>
          <tr>
            <th scope="col">${msg('So far')}</th>
            <th scope="col">${msg('Cells marked')}</th>
            <th scope="col">${msg('Path length')}</th>
            <th scope="col">${msg('Largest frontier')}</th>
          </tr>
        </thead>
        <tbody>
          ${race.lanes.map((lane, index) => this.row(runs[index], lane, index, race.position))}
        </tbody>
      </table>
      <p class="hint"><small>${msg('The two lines are the frontiers along the timeline.')}</small></p>
      <p class="hint faint" ?hidden=${!hasOnePath}>
        ${msg('This maze has no loops, so there is only one path to find.')}
        ${button(msg('Add loops'), () => notices.attempt(raceWithLoops(this.workspace)), { look: 'small' })}
      </p>
    </div> `;
  }
}
