import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { VisitCheck } from '../../../worker/analysis/check-visit-order.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { place } from '../../i18n/format.js';
import { noteText } from '../../i18n/words/problems.js';
import { sceneOf } from '../../render/scene.js';
import { Answers, type AnswerForm } from '../../state/answers.js';
import { button, select, textField } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { pickFiles } from '../../ui/pick-files.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { ViewTask } from '../../ui/task.js';
import type { LegendEntry } from '../canvas/legend.js';
import { workbench, workbenchStyles } from '../canvas/workbench.js';
import { incomingFile } from '../shell/intake.js';
import { checkOptions } from './check-options.js';
import { checkScene, passed, type Check } from './check-scene.js';
import { doubtAboutEnds } from './doubt.js';

/** A longer stack or queue shows this many cells of each end. */
const ENDS_LISTED = 20;

function frontierOf(maze: Maze, { frontier, variant }: VisitCheck) {
  const list = (cells: Uint32Array) => Array.from(cells, (cell) => place(maze, cell)).join(' ');
  const cells =
    frontier.length > 2 * ENDS_LISTED
      ? `${list(frontier.subarray(0, ENDS_LISTED))} … ${list(frontier.subarray(-ENDS_LISTED))}`
      : list(frontier);
  return html`<div>
    <h2 class="heading">
      ${variant.search === 'dfs' ? msg('The stack then, bottom first') : msg('The queue then, front first')}
    </h2>
    <code>${cells || '–'}</code>
  </div>`;
}

@customElement('clew-check')
export class CheckView extends ClewElement {
  static override styles = [
    workbenchStyles,
    refusalStyles,
    css`
      .verdict strong {
        margin-bottom: 4px;
      }
    `,
  ];

  private readonly result = new ViewTask(
    this,
    () => [this.workspace.openMaze.state.maze, this.workspace.own(Answers).state],
    ([maze], signal) =>
      maze && this.check(maze, signal)?.then((check) => ({ maze, check, scene: checkScene(maze, check) })),
  );

  constructor() {
    super();
    this.watch('openMaze', Answers);
  }

  private get answer(): AnswerForm {
    const { openMaze } = this.workspace;
    const { maze } = openMaze.state;
    return maze ? this.workspace.own(Answers).to(maze) : { kind: 'path', text: '', options: {} };
  }

  private change(changes: Partial<AnswerForm>): void {
    const { openMaze } = this.workspace;
    if (openMaze.state.maze) this.workspace.own(Answers).change(openMaze.state.maze, changes);
  }

  private get checksFile(): boolean {
    return (
      this.answer.kind === 'path' &&
      this.answer.text.trim() === '' &&
      Boolean(this.workspace.openMaze.state.findings?.pathCells.length)
    );
  }

  private check(maze: Maze, signal: AbortSignal): Promise<Check> | undefined {
    const { engine, openMaze } = this.workspace;
    const { kind, text, options } = this.answer;
    const { findings } = openMaze.state;
    if (findings && this.checksFile) {
      return engine.ask(
        (service) => service.checkPath(maze, findings.pathMoves ?? { marks: findings.pathCells }, options),
        signal,
      );
    }
    if (text.trim() === '') return undefined;
    return engine.ask<Check>(
      (service) =>
        kind === 'path'
          ? service.checkPath(maze, text, options)
          : service.checkVisitOrder(maze, text, options),
      signal,
    );
  }

  private verdict(check: Check | undefined) {
    const { openMaze } = this.workspace;
    if (!check)
      return html`<span class="faint"
        >${msg('Paste what your program printed. Help shows how to print it.')}</span
      >`;
    const doubt =
      openMaze.state.maze &&
      doubtAboutEnds(openMaze.state.maze, openMaze.state.findings, check, {
        isInFile: this.checksFile,
        endsAreFree: this.answer.options.endpoints === 'answer',
      });
    const isBest = passed(check) && (!('legal' in check) || check.shortest);
    return html`${doubt?.decides ? html`<strong>${msg('Not sure')}</strong> ${noteText(check.verdict)}` : html`<strong class=${isBest ? 'good' : 'problem'}>${noteText(check.verdict)}</strong>`}
      <ul class="plain">
        ${doubt ? html`<li>${doubt.text}</li>` : nothing}
        ${this.checksFile ? html`<li>${msg('This is the path that is in the file.')}</li>` : nothing}
        ${check.notes.map((note) => html`<li>${noteText(note)}</li>`)}
      </ul>`;
  }

  private legend(): LegendEntry[] {
    const wrong: LegendEntry = ['fault', msg('First wrong step')];
    if (this.answer.kind === 'path') return [['thread', msg('Your path')], wrong];
    return [['done', msg('Visited')], ['frontier', msg('Waiting')], wrong, ['outline', msg('Expected')]];
  }

  protected override render() {
    const { notices, openMaze } = this.workspace;
    const answers = this.workspace.own(Answers);
    const { maze } = openMaze.state;
    const { error } = this.result;
    const value = this.result.value?.maze === maze ? this.result.value : undefined;
    const check = value?.check;
    const earlier = maze && !answers.of(maze) ? answers.latest?.text : undefined;
    const stage = html`<clew-stage .legend=${this.legend()}>
      <clew-canvas .scene=${() => value?.scene ?? (maze && { ...sceneOf(maze), labels: true })}></clew-canvas>
    </clew-stage>`;
    const panel = html`${select<AnswerForm['kind']>({
        id: 'kind',
        label: msg('My answer is'),
        value: this.answer.kind,
        options: [
          ['path', msg('A path')],
          ['visits', msg('A visit order')],
        ],
        onChange: (kind) => this.change({ kind }),
      })}
      ${textField({
        id: 'answer',
        label: msg('Answer'),
        lines: 4,
        value: this.answer.text,
        placeholder:
          this.answer.kind === 'path'
            ? msg('Coordinates, UDLR or NESW letters, or the maze with its path marked')
            : '(0,3) (1,3) (1,2) …',
        onInput: (text) => this.change({ text }),
      })}
      <div class="row">
        ${button(msg('Choose an answer file'), () => pickFiles(([file]) => notices.attempt(answers.take(incomingFile(file)))), { look: 'link' })}
        ${earlier ? button(msg('Use my answer to the previous maze'), () => this.change({ text: earlier }), { look: 'link' }) : nothing}
      </div>
      ${error ? refusal(error) : nothing}
      <div class="card verdict" role="status" ?hidden=${Boolean(error)}>${this.verdict(check)}</div>
      ${maze && check && 'frontier' in check && !check.valid ? frontierOf(maze, check) : nothing}
      ${checkOptions(this.answer.options, this.answer.kind === 'visits', (changes) => this.change({ options: { ...this.answer.options, ...changes } }))}`;
    return workbench(msg('Check my work'), stage, panel);
  }
}
