import { msg, str } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { countDisputedWalls } from '../../../worker/maze/disputes.js';
import { dimensions, number } from '../../i18n/format.js';
import { isDetailed } from '../../state/run.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { ViewTask } from '../../ui/task.js';
import { viewLink } from '../shell/view-link.js';

/** Facts about the open maze, and the ways to do more with it. */
@customElement('clew-this-maze')
export class ThisMaze extends ClewElement {
  static override styles = css`
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
      font-size: 0.875rem;
    }
    .name {
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .row {
      gap: 0 12px;
    }
    a {
      display: inline-flex;
      align-items: center;
      min-width: 24px;
      min-height: 24px;
    }
  `;

  private readonly inspection = new ViewTask(
    this,
    () => [this.workspace.openMaze.state.maze],
    // A large maze is inspected only on request: it would hold up the worker.
    ([maze], signal) =>
      maze && isDetailed(maze)
        ? this.workspace.engine.ask((service) => service.inspect(maze), signal)
        : undefined,
  );

  constructor() {
    super();
    this.watch('openMaze', 'lab');
  }

  private verdict(): string {
    if (!this.inspection.fresh) return '';
    const { perfect, regions, loops } = this.inspection.fresh;
    const disputed = countDisputedWalls(this.workspace.openMaze.state.findings?.faults);
    if (perfect) return disputed > 0 ? msg(str`disputed walls: ${number(disputed)}`) : msg('perfect');
    if (regions > 1) return msg(str`${number(regions)} separate areas`);
    return loops === 1 ? msg('1 loop') : msg(str`${number(loops)} loops`);
  }

  protected override render() {
    const { lab, openMaze } = this.workspace;
    const { maze } = openMaze.state;
    // Until a large maze is finished, the open one is not the one on show.
    const { building } = lab;
    if (!maze || (building && !isDetailed(building))) return undefined;
    const facts = [dimensions(maze), this.verdict(), maze.recipe && msg(str`seed ${maze.recipe.seed}`)];
    return html`<section aria-labelledby="heading">
      <h2 id="heading" class="heading">${msg('This maze')}</h2>
      <p class="name" ?hidden=${!openMaze.name}>${openMaze.name}</p>
      <p class="faint">${facts.filter(Boolean).join(' · ')}</p>
      <div class="row">
        ${button(msg('Watch it built'), () => lab.replay(), { look: 'link' })}
        ${button(msg('New endpoints'), () => lab.drawNewEndpoints(), { look: 'link repeats' })}
      </div>
      <div class="row">
        ${viewLink('inspect', msg('Inspect'))} ${viewLink('edit', msg('Edit'))}
        ${viewLink('check', msg('Check my work'))}
      </div>
      <div class="row">${viewLink('practice', msg('Practice: you be the algorithm'))}</div>
    </section>`;
  }
}
