import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Assignment } from '../../../worker/assignments/assignment.js';
import { number } from '../../i18n/format.js';
import {
  mistakeNames,
  notAnExam,
  taskNames,
  titleOf,
  unreadableWords,
} from '../../i18n/words/assignments.js';
import { assignmentOf, type Folder } from '../../state/assignment-folder.js';
import { Assignments } from '../../state/assignments.js';
import type { Incoming } from '../../state/dialogs.js';
import { button, textField } from '../../ui/controls.js';
import { download, fileName } from '../../ui/download.js';
import { ClewElement } from '../../ui/element.js';
import { pickFiles } from '../../ui/pick-files.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { isNarrow } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import { incomingFile } from '../shell/intake.js';
import { classListField } from './class-list-field.js';
import {
  commonestMistakes,
  firstMistake,
  gradebookCsv,
  remarkOn,
  rowsOf,
  submissionsIn,
  sumOf,
  type Marked,
  type Row,
} from './gradebook.js';
import { markStyles } from './mark-styles.js';
import './review-card.js';
import { Desk, takeFiles } from './take-files.js';

const MARKED_AT_ONCE = 25;
const MOST_MISTAKES = 4;

/** The gradebook. */
@customElement('clew-mark-stage')
export class MarkStage extends ClewElement {
  static override styles = [refusalStyles, markStyles];

  @property() folderId = '';
  @property({ attribute: false }) folder!: Folder;
  @state() private opened: string | undefined;
  @state() private pasted = '';
  @state() private share = 0;

  private readonly marked = new ViewTask(
    this,
    () => [this.folder.assignment, this.folder.handIns.map(({ code }) => code).join()],
    async (_, signal) => {
      const [assignment, submissions] = [assignmentOf(this.folder), submissionsIn(this.folder.handIns)];
      const marked: Marked[] = [];
      while (marked.length < submissions.length) {
        const some = submissions.slice(marked.length, marked.length + MARKED_AT_ONCE);
        const marks = await this.workspace.engine.ask(
          (service) =>
            service.markHandIns(
              assignment,
              some.map(({ handIn }) => handIn),
            ),
          signal,
        );
        marked.push(...some.map((submission, at) => ({ ...submission, marks: marks[at] })));
        this.share = marked.length / submissions.length;
      }
      return marked;
    },
  );

  constructor() {
    super();
    this.watch(Desk);
  }

  private take(files: Incoming[]): void {
    this.workspace.notices.attempt(takeFiles(this.workspace, files));
  }

  private change(changes: Partial<Folder>): void {
    this.workspace.own(Assignments).change(this.folderId, (folder) => ({ ...folder, ...changes }));
  }

  private choose(rows: Row[], codes: string[]): void {
    const rivals = new Set(rows.map(({ id }) => id));
    const dropped = (this.marked.value ?? [])
      .filter(({ handIn }) => rivals.has(handIn.student))
      .map(({ code }) => code);
    this.change({ chosen: [...this.folder.chosen.filter((code) => !dropped.includes(code)), ...codes] });
  }

  private async open({ id, versions }: Row): Promise<void> {
    if (versions.length === 0) return;
    this.opened = id;
    await this.updateComplete;
    this.renderRoot.querySelector('clew-review')?.scrollIntoView({ block: isNarrow() ? 'start' : 'nearest' });
  }

  private intake(assignment: Assignment, rows: Row[]) {
    const { pending } = this.marked;
    const pick = (folder: boolean) => () =>
      pickFiles((files) => this.take(files.map(incomingFile)), { folder, multiple: true });
    const delivery = this.workspace.own(Desk).state[this.folderId]?.delivery;
    const handedIn = rows.filter(({ versions }) => versions.length > 0);
    const listed = rows.filter(({ isUnlisted }) => !isUnlisted);
    const undecided = handedIn.filter(({ counted }) => !counted);
    const { skipped } = this.folder;
    const hasList = this.folder.classList.trim() !== '';
    const addPasted = () => {
      this.take([{ name: msg('Pasted text'), content: this.pasted }]);
      this.pasted = '';
    };
    return html`<div class="card stack">
      <div class="row">
        ${button(msg('Add hand-ins'), pick(false), { sign: 'plus', look: handedIn.length > 0 ? '' : 'primary' })}
        ${button(msg('Choose a folder'), pick(true), { sign: 'open' })}
        ${button(msg('Gradebook CSV'), () => download(fileName(titleOf(assignment), 'csv'), gradebookCsv(assignment, rows)), { sign: 'export', look: handedIn.length > 0 ? 'primary' : '', disabled: pending || rows.length === 0 })}
      </div>
      <p role="status" aria-busy=${pending}>
        ${
          pending
            ? html`${msg('Marking…')} <progress aria-label=${msg('Progress')} value=${this.share}></progress>`
            : handedIn.length === 0
              ? msg('Drop the hand-ins here: files, a folder, or the zip from Moodle or Canvas.')
              : html`<b
                    >${hasList ? msg(str`${number(listed.filter((row) => handedIn.includes(row)).length)} of ${number(listed.length)} handed in.`) : msg(str`Handed in: ${number(handedIn.length)}.`)}</b
                  >
                  ${listed.length < rows.length ? msg(str`Not on the class list: ${number(rows.length - listed.length)}.`) : nothing}`
        }
        ${delivery && !pending ? html`<small>${msg(str`Last added: ${number(delivery.added)} new, ${number(delivery.known)} here already.`)}</small>` : nothing}
      </p>
      ${
        undecided.length > 0
          ? html`<p class="problem">
              ${msg(str`Students with several hand-ins, and no marks until you choose: ${number(undecided.length)}.`)}
              ${button(
                msg('Count the latest of each'),
                () =>
                  this.choose(
                    undecided,
                    undecided.map(({ versions }) => versions[0].code),
                  ),
                { look: 'link' },
              )}
            </p>`
          : nothing
      }
      ${
        skipped.length > 0
          ? html`<details open>
              <summary class="problem">
                ${msg(str`Files that were not marked: ${number(skipped.length)}`)}
              </summary>
              <ul class="plain skipped faint" tabindex="0">
                ${skipped.map(({ file, problem }) => html`<li>${file || msg('Pasted text')}: ${(unreadableWords as Partial<typeof unreadableWords>)[problem]?.()}</li>`)}
              </ul>
              ${button(msg('Clear this list'), () => this.change({ skipped: [] }), { look: 'link' })}
            </details>`
          : nothing
      }
      <details>
        <summary>${msg('Class list, and codes to paste')}</summary>
        <div class="stack">
          ${classListField(this.folder.classList, (classList) => this.change({ classList }))}
          ${textField({ id: 'codes', label: msg('Hand-in codes'), lines: 3, value: this.pasted, onInput: (pasted) => (this.pasted = pasted) })}
          <div class="row">
            ${button(msg('Add these codes'), addPasted, { disabled: this.pasted.trim() === '' })}
          </div>
        </div>
      </details>
    </div>`;
  }

  private line({ tasks }: Assignment, row: Row) {
    const { id, name, versions, counted } = row;
    const score = (task: string) => {
      const own = counted?.marks.filter((mark) => mark.task === task) ?? [];
      return html`<td>
        <span class="score ${own.some(({ mistake }) => mistake) ? 'short' : ''}"
          >${sumOf(own)} / ${sumOf(own, 'outOf')}</span
        >
      </td>`;
    };
    const kind = firstMistake(counted?.marks ?? [])?.mistake?.kind;
    const remarks = [kind && mistakeNames[kind](), remarkOn(row)].filter(Boolean).join(' · ');
    return html`<tr
      class="${versions.length > 0 ? 'opens' : ''} ${id === this.opened ? 'open' : ''}"
      @click=${() => this.open(row)}
    >
      <th scope="row">
        ${versions.length > 0 ? html`<button class="link">${id}</button>` : html`<code>${id}</code>`}<small
          >${name}</small
        >
      </th>
      ${
        counted
          ? html`${tasks.map(score)}
              <td><b>${sumOf(counted.marks)}</b></td>
              <td class="faint">${remarks}</td>`
          : html`<td colspan=${tasks.length + 2} class=${versions.length > 0 ? 'problem' : 'faint'}>
              ${remarks}
            </td>`
      }
    </tr>`;
  }

  private mistakes(rows: Row[]) {
    const mistakes = commonestMistakes(rows).slice(0, MOST_MISTAKES);
    if (mistakes.length === 0) return nothing;
    return html`<section class="card stack" aria-labelledby="mistakes">
      <div class="card-top">
        <h2 id="mistakes" class="heading">${msg('Commonest mistakes')}</h2>
        <small>${msg('students')}</small>
      </div>
      <dl class="mistakes">
        ${mistakes.map(
          ([kind, count]) =>
            html`<dt>${mistakeNames[kind]()}</dt>
              <dd>
                <svg aria-hidden="true">
                  <rect width="${(100 * count) / mistakes[0][1]}%" height="9" rx="4.5"></rect></svg
                >${number(count)}
              </dd>`,
        )}
      </dl>
    </section>`;
  }

  protected override render() {
    const assignment = assignmentOf(this.folder);
    const { fresh, error } = this.marked;
    const rows = fresh ? rowsOf(this.folder, fresh) : [];
    const opened = rows.find(({ id, versions }) => id === this.opened && versions.length > 0);
    return html`<div class="side">
        ${this.intake(assignment, rows)} ${error ? refusal(error) : nothing}
        <div
          class="book card"
          role="region"
          aria-label=${msg('Gradebook')}
          tabindex="0"
          ?hidden=${rows.length === 0}
        >
          <table>
            <thead>
              <tr>
                ${[msg('Student ID'), ...assignment.tasks.map((id) => taskNames[id]()), msg('Total'), msg('First mistake')].map((heading) => html`<th scope="col">${heading}</th>`)}
              </tr>
            </thead>
            <tbody>
              ${repeat(
                rows,
                ({ id }) => id,
                (row) => this.line(assignment, row),
              )}
            </tbody>
          </table>
        </div>
      </div>
      <div class="side">
        ${this.mistakes(rows)}
        ${
          opened
            ? html`<clew-review
                class="card"
                .assignment=${assignment}
                .row=${opened}
                @version-chosen=${({ detail }: CustomEvent<string>) => this.choose([opened], [detail])}
              ></clew-review>`
            : html`<div class="card stack">
                <p>
                  ${msg('Marks are worked out here, from the answers and your own assignment. An answer gets credit for the part before its first mistake. Open a row to see that mistake.')}
                </p>
                <p class="faint">${notAnExam()}</p>
              </div>`
        }
      </div>`;
  }
}
