import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LONGEST_ANSWER } from '../../../worker/exercises/hand-in.js';
import type { Question } from '../../../worker/exercises/question.js';
import { promptOf } from '../../../worker/exercises/tasks/wording.js';
import { structureLabel } from '../../i18n/words/assignments.js';
import { ruleOf } from '../../i18n/words/rules.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import '../canvas/maze-canvas.js';
import type { CellEvent } from '../canvas/maze-canvas.js';
import { cellsText, questionScene } from './question-scene.js';

export type AnswerEvent = CustomEvent<readonly number[]>;

/** One question, answered by pressing cells. It takes any cell, and sends `answer-changed`. */
@customElement('clew-question')
export class QuestionCard extends ClewElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: 'maze prompt' auto 'maze answer' auto 'maze rule' 1fr / minmax(0, 3fr) minmax(
          16rem,
          2fr
        );
      gap: var(--space-3) var(--space-4);
      min-height: 0;
    }
    clew-canvas {
      grid-area: maze;
      min-height: 18rem;
    }
    .prompt {
      grid-area: prompt;
      font-size: var(--text-4);
    }
    .answer {
      grid-area: answer;
    }
    .rule {
      grid-area: rule;
    }
    @media (pointer: coarse) {
      .keys {
        display: none;
      }
    }
    code {
      min-height: 1.4em;
    }
    @media ${NARROW} {
      :host {
        grid-template: 'prompt' 'rule' 'maze' 'answer' / minmax(0, 1fr);
        gap: var(--space-2);
      }
      .prompt {
        font-size: inherit;
      }
      .rule {
        font-size: var(--text-2);
        gap: 0;
      }
      .rule h3 {
        display: none;
      }
      clew-canvas {
        min-height: 15rem;
        height: min(100vw - 24px, 100dvh - 29rem);
      }
    }
  `;

  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) answer: readonly number[] = [];

  private pick(cell: number): void {
    const { answer, question } = this;
    if (question.kind === 'next') return this.emit('answer-changed', [cell]);
    // A double click is one answer, and A is given already.
    const last = answer.at(-1) ?? (question.kind === 'frontier' ? undefined : question.maze.start);
    if (cell !== last && answer.length < LONGEST_ANSWER) this.emit('answer-changed', [...answer, cell]);
  }

  protected override render() {
    const { question, answer } = this;
    const { kind, structure, rules } = question;
    const disabled = answer.length === 0;
    return html`<p class="prompt">${promptOf(question)}</p>
      <clew-canvas
        .scene=${() => questionScene(question, answer)}
        @cell-press=${({ detail }: CellEvent) => this.pick(detail)}
      ></clew-canvas>
      <div class="answer card stack">
        ${structure ? html`<span class="label">${structureLabel(question)}</span><code>${cellsText(question, structure) || '–'}</code>` : nothing}
        <span class="label" id="yours">${msg('Your answer')}</span>
        <code role="log" aria-labelledby="yours">${cellsText(question, answer)}</code>
        <div class="row">
          ${button(msg('Undo'), () => this.emit('answer-changed', answer.slice(0, -1)), { disabled, sign: 'undo', look: 'repeats' })}
          <small class="keys"
            >${msg('Click a cell, or Tab to the maze and use the arrow keys and Enter.')}</small
          >
        </div>
      </div>
      <div class="rule stack">
        ${
          kind === 'path'
            ? nothing
            : html`<h3 class="heading">${msg('The rule')}</h3>
                <p>${ruleOf(rules)}</p>`
        }
        <small
          >${rules.textbook === 'cs188' ? msg('Cells are (x,y).') : msg('Cells are (row,column).')}</small
        >
      </div>`;
  }
}
