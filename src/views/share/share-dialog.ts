import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { listOf, place } from '../../i18n/format.js';
import { isLocalOnly, urlWith } from '../../routing/address.js';
import { formatLink, type Link } from '../../routing/link.js';
import { linkToMaze, linkToRun } from '../../state/sharing.js';
import { copyText } from '../../ui/clipboard.js';
import { button } from '../../ui/controls.js';
import { ClewDialog } from '../../ui/dialog.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { ViewTask } from '../../ui/task.js';
import { downloadMaze } from '../export/download-maze.js';
import { lostFindings } from '../export/losses.js';
import { laneSelect, rulesOfLane, whyNoPath } from '../lab/chosen-search.js';

/** A longer list of cells is more than a clipboard, or a reader, wants. */
const MOST_COPIED_CELLS = 1_000_000;

/** Copies a link to what is on show, and offers the search as text. */
@customElement('clew-share')
export class ShareDialog extends ClewDialog {
  static override styles = [
    ClewDialog.styles,
    refusalStyles,
    css`
      .warning {
        border-inline-start: 4px solid var(--frontier-mark);
        font-size: var(--text-3);
      }
    `,
  ];

  @state() private said = '';
  @state() private cellsText = '';
  @state() private lane = 0;
  @state() private checked: number | undefined;
  private maze: Maze | undefined;
  /** A maze that is still being built has its link already. */
  private building: Link['source'];

  /** Empty if the maze is too large for a link. */
  private readonly url = new ViewTask(
    this,
    () => [this.maze],
    ([maze], signal) => this.copyLink(maze, signal),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    const { lab, openMaze, player } = this.workspace;
    this.maze = openMaze.namedMaze;
    this.building = lab.building;
    player.pause();
  }

  private async copyLink(maze: Maze | undefined, signal: AbortSignal): Promise<string> {
    const { building } = this;
    const link = building
      ? { source: building }
      : maze && (await linkToMaze(this.workspace, maze, signal, (share) => (this.checked = share)));
    if (!link?.source) return '';
    const { view } = this.workspace.navigation.state;
    const url = urlWith(
      formatLink({
        ...link,
        ...linkToRun(this.workspace, view === 'library' || view === 'help' ? 'lab' : view),
      }),
    );
    void this.copy(url, msg('Link copied.'));
    return url;
  }

  private async copy(text: string, done?: string): Promise<void> {
    this.said = await copyText(text, done);
  }

  private async copyCells(maze: Maze, which: 'path' | 'visited'): Promise<void> {
    const { outcome, [which]: cells } = await this.workspace.engine.ask((service) =>
      service.solve(maze, rulesOfLane(this.workspace, this.lane)),
    );
    if (cells.length > MOST_COPIED_CELLS || (which === 'path' && outcome !== 'solved')) {
      this.cellsText = '';
      this.said = cells.length === 0 ? whyNoPath(outcome) : msg('That is too many cells to copy.');
      return;
    }
    this.cellsText = Array.from(cells, (cell) => place(maze, cell)).join(' ');
    await this.copy(this.cellsText);
  }

  private link(maze: Maze, url: string) {
    if (!url) {
      return html`<p>${msg('This maze is too large for a link. Send it as a file instead.')}</p>
        <div class="row">
          ${button(msg('Download the file'), () => this.workspace.notices.attempt(downloadMaze(this.workspace, maze)), { look: 'primary' })}
        </div>`;
    }
    const lost = this.building ? [] : lostFindings(this.workspace.openMaze.state.findings);
    return html`<div class="field">
        <label for="url">${msg('Link to this maze, search and step')}</label>
        <input
          id="url"
          readonly
          .value=${url}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
      </div>
      <div class="row">
        ${button(msg('Copy the link'), () => this.copy(url, msg('Link copied.')), { look: 'primary' })}
      </div>
      ${lost.length > 0 ? html`<p class="problem">${msg(str`The link holds the maze as Clew read it. It loses: ${listOf(lost)}. To keep that, send the original file.`)}</p>` : nothing}
      <p class="card warning" ?hidden=${!isLocalOnly()}>
        ${msg('This address works only on this computer. For others, export the maze as a file, or put Clew on a web server.')}
      </p>`;
  }

  private waiting() {
    if (this.checked === undefined) return nothing;
    return html`<p>${msg('Checking that the maze’s seed makes its walls…')}</p>
      <progress aria-label=${msg('Progress')} value=${this.checked}></progress>`;
  }

  protected heading(): string {
    return msg('Share this maze');
  }

  protected body() {
    const { lab, notices } = this.workspace;
    const { maze, cellsText } = this;
    const { value: url, error } = this.url;
    if (!maze) return nothing;
    const needsSearch = { disabled: !lab.state.plan };
    return html`${error ? refusal(error) : url === undefined ? this.waiting() : this.link(maze, url)}
      <h3 class="heading">${msg('The search as text')}</h3>
      ${laneSelect(this.workspace, this.lane, (lane) => Object.assign(this, { lane, cellsText: '', said: '' }))}
      <div class="row">
        ${button(msg('Copy the path'), () => notices.attempt(this.copyCells(maze, 'path')), needsSearch)}
        ${button(msg('Copy the visit order'), () => notices.attempt(this.copyCells(maze, 'visited')), needsSearch)}
      </div>
      <small
        >${lab.state.plan ? msg('Cells are (row,column), counted from 0.') : msg('Solve the maze first.')}</small
      >
      ${cellsText && cellsText.length < 200_000 ? html`<textarea readonly rows="4" aria-label=${msg('The search as text')} .value=${cellsText}></textarea>` : nothing}`;
  }

  protected buttons() {
    return html`<p class="faint" aria-live="polite">${this.said}</p>
      ${button(msg('Done', { id: 'done-button', desc: 'closes a dialog' }), () => this.close())}`;
  }
}
