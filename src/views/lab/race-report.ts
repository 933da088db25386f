import { msg, str } from '@lit/localize';
import { css, html, nothing, svg } from 'lit';
import { customElement } from 'lit/decorators.js';
import { number } from '../../i18n/format.js';
import type { Lane } from '../../playback/race.js';
import { polyline } from '../../render/shapes.js';
import { raceWithLoops } from '../../state/add-loops.js';
import type { Run } from '../../state/run.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import { wordsOf } from './words-of.js';

const [WIDTH, HEIGHT] = [400, 100];

/** The table and the plot under a race. */
@customElement('clew-race-report')
export class RaceReport extends ClewElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
      gap: 12px;
    }
    .card {
      padding: 4px 8px;
    }
    th,
    td {
      padding: 3px 6px;
    }
    td,
    thead th:not(:first-child) {
      text-align: end;
    }
    figure {
      display: grid;
      grid-template-rows: auto minmax(0, 1fr);
    }
    figure > div {
      position: relative;
      min-height: 58px;
      margin-block: 4px;
    }
    .plot {
      position: absolute;
      width: 100%;
      height: 100%;
      overflow: visible;
      border: solid var(--edge);
      border-width: 0 0 1px 1px;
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
    .now {
      stroke-width: 8;
      stroke-linecap: round;
      stroke-dasharray: none;
    }
    .hint {
      padding: 0 6px;
    }
    @media ${NARROW} {
      :host {
        grid-template-columns: minmax(0, 1fr);
      }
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

  private row(run: Run, lane: Lane, index: number) {
    const path = run.kind === 'search' ? run.result?.path : undefined;
    return html`<tr>
      <th scope="row">
        <svg class="key" aria-hidden="true"><path class="lane-${index}" d="M0 5h22"></path></svg
        >${wordsOf(run).name}
      </th>
      <td>${number(lane.markedAt.length)}</td>
      <td>${path?.length ? number(path.length - 1) : '–'}</td>
      <td>${number(lane.largestFrontier)}</td>
    </tr>`;
  }

  private plot(lanes: readonly Lane[]) {
    const steps = Math.max(...lanes.map(({ cursor }) => cursor.recording.length));
    const highest = Math.max(1, ...lanes.map((lane) => lane.largestFrontier));
    const point = (step: number, size: number) =>
      [(step * WIDTH) / steps, HEIGHT - (size * HEIGHT) / highest] as const;
    const caption = msg(str`Frontier size (0 to ${number(highest)}) over steps (0 to ${number(steps)})`);
    return html`<figure class="card">
      <figcaption class="faint">${caption}</figcaption>
      <div>
        <svg
          class="plot"
          viewBox="0 0 ${WIDTH} ${HEIGHT}"
          preserveAspectRatio="none"
          role="img"
          aria-label=${caption}
        >
          ${lanes.map(({ cursor, frontierPlot }, index) => {
            const line = frontierPlot.map((size, at) =>
              point(((at + 1) * cursor.recording.length) / frontierPlot.length, size),
            );
            const now = point(cursor.position, cursor.board.frontier);
            return svg`<path class="lane-${index}" d=${polyline(...line)}></path><path class="lane-${index} now" d="${polyline(now)}h0.01"></path>`;
          })}
        </svg>
      </div>
    </figure>`;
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
              <th scope="col">${msg('In the end')}</th>
              <th scope="col">${msg('Cells marked')}</th>
              <th scope="col">${msg('Path length')}</th>
              <th scope="col">${msg('Largest frontier')}</th>
            </tr>
          </thead>
          <tbody>
            ${race.lanes.map((lane, index) => this.row(runs[index], lane, index))}
          </tbody>
        </table>
        <p class="hint faint" ?hidden=${!hasOnePath}>
          ${msg('This maze has no loops, so there is only one path to find.')}
          ${button(msg('Add loops'), () => notices.attempt(raceWithLoops(this.workspace)), { look: 'link' })}
        </p>
      </div>
      ${this.plot(race.lanes)}`;
  }
}
