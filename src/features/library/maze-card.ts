import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { TO_THE_END } from '../../engine/engine.js';
import { moment } from '../../i18n/format.js';
import { closeUpShapes } from '../../render/close-up.js';
import { wholeLayout } from '../../render/layout.js';
import type { Scene } from '../../render/scene.js';
import { Library } from './library.js';
import { fetchMaze } from '../../state/saves/stored-mazes.js';
import type { Workspace } from '../../state/workspace.js';
import type { Summary } from '../../storage/database.js';
import { button } from '../../ui/controls.js';
import { download, fileName } from '../../ui/download.js';
import { ClewElement } from '../../ui/element.js';
import { picture } from '../../ui/picture.js';
import { downloadMaze } from '../../kit/files/download-maze.js';
import { mazeDetails, titleOf } from './titles.js';

/** Downloads a stored maze or, if it cannot be read, its text just as it is. */
async function downloadStored(workspace: Workspace, id: string, title: string): Promise<void> {
  try {
    await downloadMaze(workspace, (await fetchMaze(workspace, id, TO_THE_END)).maze);
  } catch (error) {
    const { text } = await workspace.storage.load(id);
    if (text === undefined) throw error;
    download(fileName(title, 'maze'), text);
  }
}

/** One record of the library. Without a summary it is a damaged one, which can still be tried, downloaded or deleted. */
@customElement('clew-maze-card')
export class MazeCard extends ClewElement {
  static override styles = css`
    .card {
      display: grid;
      grid-template: 1fr auto / minmax(0, 1fr);
      gap: var(--space-1);
      height: 100%;
      padding: 8px 10px;
    }
    .card.current {
      border-color: var(--thread);
    }
    button.opener {
      display: grid;
      grid-template-columns: 5.5rem minmax(0, 1fr);
      gap: 10px;
      align-items: start;
      padding: 2px;
      border: 0;
      text-align: start;
    }
    .picture {
      width: 5.5rem;
      height: 5.5rem;
    }
    strong {
      display: -webkit-box;
      overflow: hidden;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
    small {
      display: block;
    }
    .row {
      gap: 0;
      color: var(--faint);
    }
    .row > button {
      padding-inline: 6px;
    }
    form {
      display: flex;
      gap: 6px;
    }
    input {
      flex: 1;
      min-width: 0;
    }
  `;

  @property() recordId = '';
  @property({ attribute: false }) summary: Summary | undefined;
  /** The summary as it was when renaming began. A change since then, in another tab, is not overwritten. */
  @state() private renaming: Summary | undefined;

  constructor() {
    super();
    this.watch('theme', 'openMaze');
  }

  private async setRenaming(summary: Summary | undefined): Promise<void> {
    this.renaming = summary;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(summary ? 'input' : '.opener')?.focus();
    this.renderRoot.querySelector('input')?.select();
  }

  private renameForm(summary: Summary) {
    const { notices } = this.workspace;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      notices.attempt(
        this.workspace.part(Library).keep(summary, this.renderRoot.querySelector('input')?.value.trim()),
      );
      void this.setRenaming(undefined);
    };
    return html`<form
      @submit=${submit}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.setRenaming(undefined)}
    >
      <input aria-label=${msg('Name')} autocomplete="off" .value=${summary.name} />
      <button class="primary">${msg('Save')}</button>
    </form>`;
  }

  private thumbnail({ thumbnail, grid = 'square' }: Summary) {
    const { palette } = this.workspace.theme.state;
    return guard([this.recordId, palette.paper], () => {
      const scene: Scene = { grid, ...thumbnail, cells: thumbnail.walls };
      const layout = { ...wholeLayout(scene, 8), wall: 2 };
      return picture(closeUpShapes(scene, layout, palette), layout);
    });
  }

  private actions(title: string) {
    const { notices, part } = this.workspace;
    const library = part(Library);
    const { recordId: id, summary } = this;
    const action = (label: string, run: () => Promise<unknown>) =>
      button(label, () => notices.attempt(run()), { look: 'quiet small' });
    const deleteIt = () => {
      this.emit('card-leaving');
      return library.remove(id, title);
    };
    return html`<div class="row">
      ${summary?.kept === false ? action(msg('Keep'), () => this.workspace.part(Library).keep(summary)) : nothing}
      ${summary ? action(msg('Rename'), () => this.setRenaming(summary)) : nothing}
      ${summary?.kept ? action(msg('Duplicate'), () => library.duplicate(id, title)) : nothing}
      ${action(msg('Download'), () => downloadStored(this.workspace, id, title))}
      ${action(msg('Delete'), deleteIt)}
    </div>`;
  }

  protected override render() {
    const { openMaze, part } = this.workspace;
    const { recordId: id, summary, renaming } = this;
    const title = summary ? titleOf(summary) : msg('Damaged record');
    const isOpen = openMaze.state.summary?.id === id;
    return html`<div class="card ${isOpen ? 'current' : ''}" role="group" aria-label=${title}>
      <button
        class="opener"
        aria-current=${isOpen ? 'true' : nothing}
        @click=${() => part(Library).open(id, summary)}
      >
        ${summary ? this.thumbnail(summary) : html`<span></span>`}
        <span>
          <strong>${title}</strong>
          <small>${summary ? mazeDetails(summary) : msg('Its text may still be sound.')}</small>
          <small>${summary && moment(summary.updated)}</small>
        </span>
      </button>
      ${renaming ? this.renameForm(renaming) : this.actions(title)}
    </div>`;
  }
}
