import { msg } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import './save-state.js';
import { SCREENS } from './screens.js';
import { viewLink } from './view-link.js';

const SECTIONS = ['lab', 'play', 'print', 'library', 'help'] as const;

@customElement('clew-header')
export class Header extends ClewElement {
  static override styles = css`
    header {
      display: flex;
      gap: 8px;
      align-items: center;
      padding: 9px 20px;
      border-bottom: 1px solid var(--rule);
      background: var(--surface);
    }
    .name {
      margin-inline-end: 16px;
      font:
        700 1.4rem Georgia,
        'Times New Roman',
        serif;
    }
    .name span {
      color: var(--thread);
    }
    nav {
      display: flex;
      gap: 2px;
    }
    a {
      padding: 7px 13px;
      border-radius: var(--radius);
      color: var(--faint);
      text-decoration: none;
      white-space: nowrap;
    }
    a:hover {
      color: var(--ink);
    }
    a[aria-current] {
      background: var(--sunken);
      color: var(--ink);
      font-weight: 600;
    }
    clew-save-state {
      flex: 1;
      margin-inline-end: 6px;
    }
    button {
      white-space: nowrap;
    }
    @media ${NARROW} {
      header {
        gap: 6px;
        padding: 6px 12px;
        --control: 38px;
      }
      .name {
        margin: 0;
      }
      clew-save-state {
        margin: 0;
      }
      button {
        padding: 0 9px;
        font-size: 0.875rem;
      }
      nav {
        position: fixed;
        z-index: 1;
        inset: auto 0 0;
        justify-content: space-evenly;
        padding: 6px 4px max(6px, env(safe-area-inset-bottom));
        border-top: 1px solid var(--rule);
        background: var(--surface);
      }
      a {
        padding: 10px min(13px, 2.6vw);
      }
    }
    @media (forced-colors: active) {
      a[aria-current] {
        text-decoration: underline;
      }
    }
  `;

  constructor() {
    super();
    this.watch('navigation', 'openMaze');
  }

  protected override render() {
    const { dialogs, navigation, openMaze } = this.workspace;
    const { section } = SCREENS[navigation.state.view];
    const needsMaze = { disabled: !openMaze.state.maze || navigation.state.following };
    return html`<header>
      <span class="name" translate="no">Clew<span>.</span></span>
      <nav aria-label=${msg('Screens')}>
        ${SECTIONS.map((view) => viewLink(view, SCREENS[view].title(), { current: view === section }))}
      </nav>
      <clew-save-state></clew-save-state>
      ${button(msg('Open'), () => dialogs.show('open'))}
      ${button(msg('Export'), () => dialogs.show('export'), needsMaze)}
      ${button(msg('Share'), () => dialogs.show('share'), needsMaze)}
    </header>`;
  }
}
