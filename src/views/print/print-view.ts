import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { listOf } from '../../i18n/format.js';
import { choices } from '../../state/choices.js';
import { desk } from '../../state/desk.js';
import { lab } from '../../state/lab.js';
import { navigation } from '../../state/navigation.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { NARROW } from '../../ui/styles.js';
import { Task } from '../../ui/task.js';
import { pageStyles } from './page-styles.js';
import { paginate, type Page } from './pages.js';
import './print-form.js';
import { numbersInUse, setup } from './setup.js';
import { makeSet, sheetsWithOneKey, type Sheet, type SheetSet } from './sheets.js';

function openInLab({ maze, code }: Sheet, { task }: SheetSet): void {
  lab.open({ ...maze, name: msg(str`Maze ${code}`) });
  if (task) {
    choices.change({ solver: task.solver, order: task.order, compare: undefined });
    void lab.solve(choices.state, 0);
  }
  navigation.go('lab');
}

/** The settings that decide the mazes. The others only change how they are laid out. */
function mazeSettings() {
  const { kind, generator, solver, order, method, names } = setup.state;
  const numbers = numbersInUse(setup.state).map((name) => setup.state[name]);
  const openMaze = kind === 'current' ? [desk.state.maze, desk.name] : [];
  return [kind, generator, solver, order, method, names, numbers.join(), ...openMaze];
}

function equalKeys(set: SheetSet) {
  const groups = sheetsWithOneKey(set).map((group) =>
    group.map(({ code, name }) => name || code).join(' = '),
  );
  if (groups.length === 0) return nothing;
  return html`<p class="refusal card" role="alert">
    ${msg(str`These sheets have the same key: ${listOf(groups)}. Try a new seed, or a longer trace.`)}
  </p>`;
}

@customElement('clew-print')
export class PrintView extends ClewElement {
  static override styles = [
    pageStyles,
    refusalStyles,
    css`
      @media screen {
        .screen {
          display: grid;
          grid-template: minmax(0, 1fr) / 22rem minmax(0, 1fr);
          height: 100%;
        }
        .controls,
        .preview {
          position: relative;
          padding: 16px 20px;
          overflow-y: auto;
          scrollbar-width: thin;
        }
        .controls > .row {
          justify-content: space-between;
        }
        .preview {
          display: grid;
          grid-template-columns: repeat(auto-fit, min(26.5rem, 100%));
          gap: 12px 20px;
          align-content: start;
          justify-content: center;
          background: var(--sunken);
          outline-offset: -2px;
        }
        .paper {
          box-shadow: 0 1px 6px #0004;
          content-visibility: auto;
        }
        .leaf > .row {
          gap: 0 10px;
          justify-content: center;
          padding-top: 4px;
          font-size: 0.8125rem;
        }
      }
      @media screen and ${NARROW} {
        .screen {
          display: block;
          height: auto;
        }
        .controls,
        .preview {
          padding: 12px;
        }
      }
      @media print {
        :host {
          height: auto !important;
        }
        .controls,
        .preview[aria-busy='true'],
        .leaf > .row {
          display: none;
        }
      }
    `,
  ];

  /** A shadow root cannot set the paper's size, so this sheet is lent to the document. */
  private readonly paperRule = new CSSStyleSheet();
  private readonly set = new Task(this, mazeSettings, (_, signal) =>
    makeSet(setup.state, desk.namedMaze, signal),
  );

  constructor() {
    super();
    this.watch(setup, desk);
    this.whileConnected(() => {
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.paperRule];
      return () =>
        (document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
          (sheet) => sheet !== this.paperRule,
        ));
    });
  }

  protected override updated(): void {
    this.paperRule.replaceSync(`@page { size: ${setup.state.paper} portrait; margin: 0; }`);
  }

  private leaf({ perPage, blocks, sheets }: Page, set: SheetSet) {
    const links = sheets.map((sheet) => button(sheet.code, () => openInLab(sheet, set), { look: 'link' }));
    return html`<div class="leaf">
      <div class="paper ${setup.state.paper}"><div class="page per-${perPage}">${blocks}</div></div>
      ${set.origin && links.length > 0 ? html`<div class="row"><span class="faint">${msg('See in the Lab:')}</span>${links}</div>` : nothing}
    </div>`;
  }

  protected override render() {
    const { value: set, error, pending } = this.set;
    const pages = set ? paginate(set, setup.state) : [];
    return html`<div class="screen">
      <div class="controls stack">
        <div class="row">
          <h1>${msg('Print')}</h1>
          <span class="faint" role="status"
            >${pending ? msg('Making the mazes…') : msg(str`Pages: ${pages.length}`)}</span
          >
          ${button(msg('Print'), () => print(), { look: 'primary', disabled: pending || pages.length === 0 })}
        </div>
        ${error ? refusal(error) : set && !pending ? equalKeys(set) : nothing}
        <clew-print-form></clew-print-form>
      </div>
      <section class="preview" aria-label=${msg('Preview')} aria-busy=${pending} tabindex="0">
        ${set && pages.map((page) => this.leaf(page, set))}
      </section>
    </div>`;
  }
}
