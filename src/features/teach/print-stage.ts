import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Assignment } from '../../../worker/exercises/assignment.js';
import type { Student } from '../../../worker/exercises/class-list/read.js';
import type { KeyedHomeworkQuestion } from '../../../worker/exercises/questions.js';
import { getLocale } from '../../i18n/language.js';
import { promptOf, taskNames } from '../../../worker/exercises/tasks/wording.js';
import { anyShortestPath, structureLabel, assignmentTitle } from '../../i18n/words/assignments.js';
import { pageError } from '../../i18n/words/problems.js';
import { ruleOf } from '../../i18n/words/rules.js';
import { PRINT } from '../../render/palette.js';
import { assignmentOf, type Folder } from '../../state/saves/assignment-folder.js';
import { Assignments } from '../../state/saves/assignments.js';
import { button, checkbox, optionsOf, select } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { ViewTask } from '../../ui/task.js';
import { classListField, classListTaskInputs, readList } from '../../kit/class-list/class-list-field.js';
import { cellsText } from '../../kit/question/question-scene.js';
import { pageStyles } from '../../kit/sheet/page-styles.js';
import { setsPaperSize } from '../../kit/sheet/paper-size.js';
import { MOST_SHEETS, PAPERS, PrintSetup } from '../../kit/sheet/setup.js';
import { questionFigure } from '../../kit/question/question-figure.js';

const QUESTIONS_A_PAGE = 4;
const IN_GREY = { ...PRINT, done: '#eee', frontier: '#ddd', frontierMark: '#000', pointer: '#000' };

function block(
  assignment: Assignment,
  { id, name }: Student,
  question: KeyedHomeworkQuestion,
  at: number,
  isKey: boolean,
) {
  const { kind, task, rules, structure, key } = question;
  const heading = `${at + 1}. ${taskNames[task]()}`;
  return html`<article class="sheet">
    <header>
      <h2>${isKey ? msg(str`Key: ${heading}`) : heading}</h2>
      <span>${msg(str`Points: ${question.points}`)}</span>
      <p class="who"><b class="code">${id}</b><span>${name}</span></p>
    </header>
    <div class="task">
      <div class="figure">${questionFigure(question, isKey ? key : [], IN_GREY)}</div>
      <div class="text">
        <p><b>${promptOf(question)}</b></p>
        ${kind === 'path' || isKey ? nothing : html`<p>${ruleOf(rules)}</p>`}
        ${structure ? html`<p>${structureLabel(question)}: <span class="cells">${cellsText(question, structure)}</span></p>` : nothing}
        ${
          isKey
            ? html`<p class="cells key">${cellsText(question, key)}</p>
                ${kind === 'path' ? html`<p>${anyShortestPath()}</p>` : nothing}`
            : html`<p>
                  ${rules.textbook === 'cs188' ? msg('Write cells as x,y.') : msg('Write cells as row,column.')}
                </p>
                ${Array.from({ length: kind === 'trace' ? 3 : kind === 'path' ? 2 : 1 }, () => html`<p class="line"></p>`)}`
        }
      </div>
    </div>
    <small class="origin">${assignmentTitle(assignment)}</small>
  </article>`;
}

/** An assignment on paper: each student's own questions, and then the keys. */
@customElement('clew-print-stage')
export class PrintStage extends ClewElement {
  static override styles = [
    pageStyles,
    refusalStyles,
    css`
      .line {
        height: calc(6 * var(--mm));
        border-bottom: calc(0.2 * var(--mm)) solid;
      }
      @media screen {
        .preview {
          display: grid;
          grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
          gap: var(--space-4);
          margin-top: var(--space-4);
        }
        .controls {
          max-width: 38rem;
        }
        .controls .row {
          align-items: end;
        }
        .paper {
          box-shadow: 0 1px 6px #0004;
          content-visibility: auto;
        }
      }
      @media print {
        .controls {
          display: none;
        }
      }
    `,
  ];

  @property() folderId = '';
  @property({ attribute: false }) folder!: Folder;
  @state() private hasKeys = false;

  private readonly sets = new ViewTask(
    this,
    () => [this.folder.assignment, ...classListTaskInputs(this.folder)],
    async (_, signal) => {
      const assignment = assignmentOf(this.folder);
      const { students: roster } = await readList(this.workspace, 'homework', this.folder, signal);
      if (roster.length > MOST_SHEETS) throw pageError('too-many-names', { most: MOST_SHEETS });
      const sets = [];
      for (const student of roster)
        sets.push({
          student,
          questions: await this.workspace.engine.ask(
            (service) => service.keyedQuestions(assignment, student.id),
            signal,
          ),
        });
      return sets;
    },
  );

  constructor() {
    super();
    this.watch(PrintSetup);
    setsPaperSize(this, () => this.workspace.part(PrintSetup).state.paper);
  }

  protected override render() {
    const { part } = this.workspace;
    const { folder, folderId, hasKeys } = this;
    const { paper } = part(PrintSetup).state;
    const { fresh: sets = [], error, pending } = this.sets;
    const assignment = assignmentOf(folder);
    const pages = (hasKeys ? [false, true] : [false]).flatMap((isKey) =>
      sets.flatMap(({ student, questions }) =>
        [...Map.groupBy(questions.entries(), ([at]) => Math.floor(at / QUESTIONS_A_PAGE)).values()].map(
          (some) => () => some.map(([at, question]) => block(assignment, student, question, at, isKey)),
        ),
      ),
    );
    const printAll = () => {
      part(Assignments).change(folderId, (old) => ({ ...old, isHandedOut: true }));
      print();
    };
    return html`<div class="controls card stack">
        ${classListField('homework', folder, (list) => part(Assignments).change(folderId, (old) => ({ ...old, ...list })))}
        <div class="row">
          ${select({ id: 'paper-size', label: msg('Paper'), value: paper, options: optionsOf(PAPERS, String), onChange: (chosen) => part(PrintSetup).change({ paper: chosen }) })}
          ${checkbox(msg('Answer keys'), hasKeys, (isOn) => (this.hasKeys = isOn))}
          ${button(msg('Print'), printAll, { look: 'primary', disabled: pages.length === 0 })}
          <span class="faint" role="status"
            >${pending ? msg('Making the mazes…') : pages.length > 0 || error ? msg(str`Pages: ${pages.length}`) : msg('Worksheets need the class list.')}</span
          >
        </div>
        ${error ? refusal(error) : nothing}
      </div>
      <section class="preview" aria-label=${msg('Preview')}>
        ${guard([this.sets.fresh, hasKeys, paper, getLocale()], () =>
          pages.map(
            (blocks) =>
              html`<div class="leaf">
                <div class="paper ${paper}"><div class="page per-4">${blocks()}</div></div>
              </div>`,
          ),
        )}
      </section>`;
  }
}
