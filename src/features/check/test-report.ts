import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Example, Finding, Report, Task } from '../../../worker/programs/protocol.js';
import type { TestId } from '../../../worker/programs/wording.js';
import { dimensions, number, percent } from '../../i18n/format.js';
import { noteText } from '../../i18n/words/problems.js';
import { testNames } from '../../../worker/programs/wording.js';
import { searchNames } from '../../../worker/answers/wording.js';
import { ProgramTests } from './program-tests.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { icon } from '../../ui/icons.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { isNarrow, NARROW } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import '../../kit/replay/replay-view.js';
import { causeTitle, hintFor } from './cause.js';
import { resultStyles } from './check-styles.js';
import { protocolCard } from './protocol-card.js';

/** In characters, of each text that is shown. */
const LONGEST_SHOWN = 5000;

const evidenceOf = ({ maze, symptom }: Example) =>
  symptom ? msg(str`On this ${dimensions(maze)} maze ${noteText(symptom)}.`) : '';

/** What the tests made of the program in the editor. */
@customElement('clew-test-report')
export class TestReport extends ClewElement {
  static override styles = [
    refusalStyles,
    resultStyles,
    css`
      .result {
        height: 100%;
        grid-template-rows: fit-content(42%) minmax(0, 1fr) auto;
      }
      .verdicts {
        gap: var(--space-1);
      }
      .headline {
        display: flex;
        flex-wrap: wrap;
        gap: 0 var(--space-3);
        align-items: center;
        justify-content: space-between;
      }
      .score,
      .tests button {
        padding: 2px 10px;
        border-radius: 99px;
        background: var(--sunken);
        font-size: var(--text-1);
        font-weight: 600;
        white-space: nowrap;
      }
      .tests {
        gap: 5px;
        padding: 0;
        list-style: none;
      }
      .tests button {
        --control: 26px;
        gap: 3px;
        border-color: transparent;
      }
      .tests svg.icon {
        width: 13px;
      }
      .tests .failed,
      .score.failed {
        background: var(--thread-wash);
        color: var(--thread);
      }
      .tests .passed,
      .score.passed {
        background: var(--good-wash);
        color: var(--good);
      }
      .texts {
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        gap: var(--space-2);
      }
      progress {
        width: 100%;
        accent-color: var(--thread);
      }
      .protocol {
        align-self: start;
      }
      .protocol pre {
        max-height: none;
      }
      .link {
        justify-self: start;
        text-align: start;
      }
      @media ${NARROW} {
        .result {
          grid-template-rows: none;
        }
        .texts {
          grid-auto-flow: row;
        }
        .tests button {
          --control: 32px;
        }
      }
    `,
  ];

  /** As it is chosen now, which may not be what was tested. */
  @property({ attribute: false }) task: Task = {};
  @state() private chosen: { report: Report; example: Example } | undefined;
  private scrolledTo: unknown;

  private readonly shown = new ViewTask(
    this,
    () => [this.example],
    ([example], signal) => {
      const { report, task = {} } = this.tests.state;
      return (
        example &&
        report &&
        this.workspace.engine
          .ask((service) => service.replayOfExample(example, task, report.format), signal)
          .then((replay) => ({ maze: example.maze, replay, coordinates: report.format.spelling.visits }))
      );
    },
  );

  constructor() {
    super();
    this.watch(ProgramTests);
  }

  private get tests(): ProgramTests {
    return this.workspace.part(ProgramTests);
  }

  /** The one that the user picked, or the likeliest cause's, or a maze that shows a right search at work. */
  private get example(): Example | undefined {
    const { report } = this.tests.state;
    if (this.chosen?.report === report) return this.chosen?.example;
    return report?.findings.at(0) ?? report?.tests.find(({ id }) => id === 'loops')?.example;
  }

  /** On a phone the report is below the editor. */
  protected override updated(): void {
    const { report, task } = this.tests.state;
    if ((report ?? task) !== this.scrolledTo && isNarrow()) this.scrollIntoView({ block: 'start' });
    this.scrolledTo = report ?? task;
  }

  private progress() {
    const { status, share, done, count, stage } = this.tests.state;
    const [text, value] =
      status === 'loading'
        ? share === undefined || share >= 1
          ? [msg('Starting…')]
          : [msg(str`Fetching Python, once only: ${percent(share)}`), share]
        : stage === 'diagnosing'
          ? [msg('Looking for the cause…')]
          : stage === 'shrinking'
            ? [msg('Shrinking the maze…')]
            : [msg('Running the tests…'), done / Math.max(1, count)];
    return html`<p class="title">${text}</p>
      <progress aria-label=${text} value=${value ?? nothing}></progress>`;
  }

  private verdict(report: Report, example: Example | undefined) {
    const { isStale, task } = this.tests.state;
    const { tests, findings, passed, notes } = report;
    const [count, all] = [tests.filter(({ outcome }) => outcome === 'passed').length, tests.length].map(
      number,
    );
    const finding: Finding | undefined = findings.find((own) => own === example) ?? findings.at(0);
    const name = task?.search && searchNames[task.search]?.();
    const title = finding
      ? causeTitle(finding.cause)
      : name
        ? msg(str`Your ${name} is right on every test`)
        : msg('Your program is right on every test');
    const test = tests.find((own) => own.example === example);
    const isOutdated = isStale || task?.search !== this.task.search || task?.textbook !== this.task.textbook;
    return html`<div class="headline">
        <p class="title">${title}</p>
        <span class="score ${passed ? 'passed' : 'failed'}">${msg(str`${count} of ${all} tests pass`)}</span>
      </div>
      ${isOutdated ? html`<p><b>${msg('This was before your last change. Run the tests again.')}</b></p>` : nothing}
      ${
        finding && example
          ? html`<p>
              ${test && !example.symptom ? msg(str`It passes this test: ${testNames[test.id as TestId]()}.`) : evidenceOf(example)}
              ${finding === example ? hintFor(finding.cause) : ''}
            </p>`
          : nothing
      }
      ${notes.length > 0 ? html`<p class=${passed ? '' : 'faint'}>${notes.map(noteText).join(' ')}</p>` : nothing}`;
  }

  private more(report: Report, example: Example | undefined) {
    const { output = '', errors = '' } = example?.execution ?? {};
    const texts = [
      [msg('Input'), example?.input],
      [msg('Output'), output || '–'],
      [msg('Errors'), errors.slice(-LONGEST_SHOWN)],
    ].filter(([, text]) => text);
    const others = report.findings.filter((finding) => finding !== example);
    const labelOf = (finding: Finding) =>
      finding === report.findings[0]
        ? msg(str`Smallest maze: ${causeTitle(finding.cause)}`)
        : msg(str`Also: ${causeTitle(finding.cause)}`);
    return html`${others.map((finding) => button(labelOf(finding), () => (this.chosen = { report, example: finding }), { look: 'link' }))}
      <details
        ?open=${example?.symptom?.code === 'crashes' || example?.symptom?.code === 'no-answer-printed'}
      >
        <summary>${msg('What went in and what came out')}</summary>
        <div class="texts">
          ${texts.map(
            ([label, text]) =>
              html`<div>
                <span class="label">${label}</span>
                <pre role="group" aria-label=${label ?? ''} tabindex="0">
${text?.slice(0, LONGEST_SHOWN)}</pre>
              </div>`,
          )}
        </div>
      </details>`;
  }

  private chips(report: Report) {
    const outcomes = { passed: msg('passes'), failed: msg('fails'), skipped: msg('skipped') };
    return html`<ul class="tests row" aria-label=${msg('Tests')}>
      ${report.tests.map(
        ({ id, outcome, example }) =>
          html`<li>
            <button
              class=${outcome}
              aria-label="${testNames[id as TestId]()}: ${outcomes[outcome]}"
              ?disabled=${!example}
              aria-pressed=${example !== undefined && example === this.example}
              @click=${() => (this.chosen = example && { report, example })}
            >
              ${icon(outcome === 'passed' ? 'check' : outcome === 'failed' ? 'close' : 'minus')}${testNames[id as TestId]()}
            </button>
          </li>`,
      )}
    </ul>`;
  }

  protected override render() {
    const { report, error } = this.tests.state;
    const { example } = this;
    const { value } = this.shown;
    const idle = html`<p class="title">${msg('Is your program right?')}</p>
      <p class="faint">
        ${msg('Run tests tries it on mazes that are chosen to break it. If one does, Clew names the cause, and replays the smallest maze that shows it.')}
      </p>`;
    return html`<div class="result">
      ${error ? refusal(error) : nothing}
      <section
        class="verdicts card stack ${report ? (report.passed ? 'is-good' : 'is-problem') : ''}"
        aria-label=${msg('Verdict')}
        tabindex="0"
        ?hidden=${Boolean(error)}
      >
        <div role="status">
          ${report ? this.verdict(report, example) : this.tests.isBusy ? this.progress() : idle}
        </div>
        ${report ? this.more(report, example) : nothing}
      </section>
      ${report ? html`${value && (example?.execution.output || example?.symptom?.code !== 'crashes') ? html`<clew-replay .shown=${value}></clew-replay>` : html`<div></div>`}${this.chips(report)}` : protocolCard(this.task)}
    </div>`;
  }
}
