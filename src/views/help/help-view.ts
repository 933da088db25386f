import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Workspace } from '../../state/workspace.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import { features, installSteps, shortcuts, SNIPPETS } from './content.js';
import { EXAMPLES, type Example } from './examples.js';
import { preferences } from './preferences.js';

declare const CLEW_VERSION: string;

async function showExample(
  { choices, engine, lab, navigation }: Workspace,
  { rows, plan, title }: Example,
): Promise<void> {
  const { maze } = await engine.ask((service) => service.examineFiles([rows.join('\n')]));
  lab.open({ ...maze, name: title() });
  choices.change({ rival: undefined, ...plan });
  void lab.solve();
  navigation.go('lab');
}

const section = (heading: string, body: unknown) =>
  html`<section class="stack">
    <h2 class="heading">${heading}</h2>
    ${body}
  </section>`;

const definitions = (entries: readonly (readonly [unknown, unknown])[], look = '') =>
  html`<dl class="card ${look}">
    ${entries.map(
      ([term, meaning]) =>
        html`<dt>${term}</dt>
          <dd>${meaning}</dd>`,
    )}
  </dl>`;

@customElement('clew-help')
export class HelpView extends ClewElement {
  static override styles = css`
    .page {
      display: grid;
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      gap: 20px 32px;
      max-width: 76rem;
      margin: auto;
      padding: 20px min(20px, 3vw) 32px;
    }
    .page > .stack {
      gap: 20px;
    }
    dl.card {
      display: grid;
      grid-template-columns: 8rem minmax(0, 1fr);
      gap: 8px 12px;
      font-size: 0.875rem;
    }
    dl.keys {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    dt {
      font-weight: 600;
    }
    kbd {
      display: inline-block;
      margin: 0 4px 2px 0;
      padding: 0 5px;
      border: 1px solid var(--edge);
      border-radius: 4px;
      font-weight: 400;
    }
    pre {
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }
    .examples {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(13.5rem, 100%), 1fr));
      gap: 8px;
    }
    .examples button {
      flex-direction: column;
      gap: 2px;
      align-items: start;
      justify-content: start;
      padding: 10px 12px;
      text-align: start;
    }
    @media ${NARROW} {
      .page {
        grid-template-columns: minmax(0, 1fr);
      }
      dl.card:not(.keys) {
        grid-template-columns: minmax(0, 1fr);
        gap: 0;
      }
      dl:not(.keys) dd:not(:last-child) {
        margin-bottom: 8px;
      }
    }
  `;

  constructor() {
    super();
    this.watch('settings', 'installation');
  }

  private installing() {
    const { installation } = this.workspace;
    const { offlineReady, offer } = installation.state;
    return html`<p class=${offlineReady ? 'good' : ''}>
        ${offlineReady ? msg('This copy works without a network.') : msg('This copy is not yet stored for offline use. That needs HTTPS or localhost.')}
      </p>
      ${offer ? html`<p>${button(msg('Install'), () => installation.install(), { look: 'primary' })}</p>` : nothing}
      ${definitions(installSteps())}`;
  }

  protected override render() {
    const examples = Object.values<Example>(EXAMPLES).map(
      (example) =>
        html`<button @click=${() => this.workspace.notices.attempt(showExample(this.workspace, example))}>
          <strong>${example.title()}</strong><small>${example.point()}</small>
        </button>`,
    );
    return html`<div class="page">
      <div class="stack">
        <div class="stack">
          <h1>${msg('Help')}</h1>
          <p>
            ${msg('Clew is a maze lab for students and teachers of data structures, and for anyone who collects, prints or solves mazes. It shows every step of building and solving, and nothing leaves your device.')}
          </p>
          <p class="faint">
            ${msg('A clew is a ball of thread, like the one that led Theseus out of the labyrinth.')}
            ${msg(str`Version ${CLEW_VERSION}. Made by the Clew contributors, and free under the MIT licence.`)}
          </p>
        </div>
        ${section(msg('Examples'), html`<div class="examples">${examples}</div>`)}
        ${section(msg('What each part does'), definitions(features()))}
        ${section(
          msg('Printing an answer from your program'),
          html`<p>
              ${msg('Print the path, or each cell as it is visited, and paste the output into Check my work.')}
            </p>
            ${definitions(SNIPPETS.map(([language, code]) => [language, html`<pre>${code}</pre>`]))}`,
        )}
      </div>
      <div class="stack">
        ${section(msg('Settings'), preferences(this.workspace))}
        ${section(
          msg('Keyboard shortcuts'),
          definitions(
            shortcuts().map(([keys, meaning]) => [keys.map((key) => html`<kbd>${key}</kbd>`), meaning]),
            'keys',
          ),
        )}
        ${section(msg('Installing'), this.installing())}
      </div>
    </div>`;
  }
}
