import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LONGEST_TITLE, SIDES, TASK_IDS, type Assignment } from '../../../worker/exercises/assignment.js';
import { TEXTBOOK_IDS } from '../../../worker/solvers/textbooks.js';
import { dimensions } from '../../i18n/format.js';
import { promptOf, taskNames } from '../../../worker/exercises/tasks/wording.js';
import { anyShortestPath } from '../../i18n/words/assignments.js';
import { textbookNames } from '../../i18n/words/variants.js';
import { cardStyles } from '../../ui/card-styles.js';
import { button, checkbox, optionsOf, select, textField } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import { questionFigure } from '../../kit/question/question-figure.js';

export type EditEvent = CustomEvent<Partial<Assignment>>;

/** Choosing an assignment's tasks, beside what one student would get. Sends `assignment-edited`. */
@customElement('clew-set-stage')
export class SetStage extends ClewElement {
  static override styles = [
    cardStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: 20rem minmax(0, 1fr);
        gap: var(--space-4);
        align-items: start;
        --card-width: 15rem;
      }
      fieldset {
        margin: 0;
        padding: 0;
        border: 0;
      }
      .cards {
        gap: var(--space-3);
      }
      .picture {
        width: 100%;
        height: auto;
      }
      @media ${NARROW} {
        :host {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @property({ attribute: false }) assignment!: Assignment;
  @property({ type: Boolean }) isHandedOut = false;
  @state() private sample = 1;
  @state() private showsKey = true;

  private readonly preview = new ViewTask(
    this,
    () => [JSON.stringify({ ...this.assignment, title: '' }), this.sample],
    // No ID has a space, so the preview is nobody's.
    (_, signal) =>
      this.workspace.engine.ask(
        (service) => service.keyedQuestions(this.assignment, `sample ${this.sample}`),
        signal,
      ),
  );

  constructor() {
    super();
    this.watch('theme');
  }

  protected override render() {
    const { title, textbook, side, tasks } = this.assignment;
    const edit = (changes: Partial<Assignment>) => this.emit('assignment-edited', changes);
    const questions = this.preview.value ?? [];
    const { palette } = this.workspace.theme.state;
    return html`<div class="card stack">
        ${this.isHandedOut ? html`<p><b>${msg('This one has been handed out. A change makes a new assignment, with a new link and new mazes.')}</b></p>` : nothing}
        ${textField({ id: 'title', label: msg('Title'), value: title, onInput: (text) => edit({ title: Array.from(text).slice(0, LONGEST_TITLE).join('').toWellFormed() }) })}
        <fieldset>
          <legend class="label">${msg('Tasks')}</legend>
          ${TASK_IDS.map((id) => checkbox(taskNames[id](), tasks.includes(id), (isOn) => edit({ tasks: TASK_IDS.filter((own) => (own === id ? isOn : tasks.includes(own))) })))}
        </fieldset>
        <div class="pair">
          ${select({ id: 'textbook', label: msg('Textbook'), value: textbook ?? 'clew', options: optionsOf(['clew', ...TEXTBOOK_IDS] as const, (id) => textbookNames[id]()), onChange: (id) => edit({ textbook: id === 'clew' ? undefined : id }) })}
          ${select({ id: 'side', label: msg('Size'), value: side, options: optionsOf(SIDES, (own) => dimensions({ rows: own, cols: own })), onChange: (own) => edit({ side: own }) })}
        </div>
        <p class=${tasks.length > 0 ? 'faint' : 'problem'} role="status">
          ${tasks.length > 0 ? msg(str`Questions: ${questions.length}. Points: ${questions.reduce((sum, { points }) => sum + points, 0)}.`) : msg('Choose at least one task.')}
        </p>
        <slot></slot>
      </div>
      <section class="stack" aria-labelledby="preview">
        <div class="row">
          <h2 id="preview" class="heading">${msg('What one student gets')}</h2>
          ${button(msg('Another student'), () => this.sample++, { look: 'small repeats' })}
          ${checkbox(msg('Show the answers'), this.showsKey, (isOn) => (this.showsKey = isOn))}
        </div>
        <div class="cards">
          ${questions.map(
            (question, at) =>
              html`<div class="card">
                <h3 class="heading">${at + 1}. ${taskNames[question.task]()}</h3>
                ${questionFigure(question, this.showsKey ? question.key : [], palette)}
                <p class="faint">${promptOf(question)}</p>
                ${this.showsKey && question.kind === 'path' ? html`<p>${anyShortestPath()}</p>` : ''}
              </div>`,
          )}
        </div>
      </section>`;
  }
}
