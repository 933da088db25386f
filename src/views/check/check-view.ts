import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OutputCheck } from '../../../worker/analysis/check-output.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { textbookNames } from '../../i18n/words/variants.js';
import { sceneOf } from '../../render/scene.js';
import { Answers, type AnswerForm } from '../../state/answers.js';
import { changesFor, COURSE_IDS, type CourseId } from '../../state/course.js';
import { button, checkbox, optionsOf, select, textField } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { pickFiles } from '../../ui/pick-files.js';
import { refusal, refusalStyles } from '../../ui/refusal.js';
import { NARROW } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import type { LegendEntry } from '../canvas/legend.js';
import '../canvas/stage.js';
import { diagonalsSelect } from '../lab/rules-fields.js';
import { incomingFile } from '../shell/intake.js';
import { cardTop } from '../shell/view-link.js';
import { checkOptions } from './check-options.js';
import { outputScene } from './check-scene.js';
import { demandedCourse, demandsOf } from './demands.js';
import { doubtAboutEnds } from './doubt.js';
import { understood, understoodStyles } from './understood.js';
import { verdictOf } from './verdict.js';

@customElement('clew-check')
export class CheckView extends ClewElement {
  static override styles = [
    refusalStyles,
    understoodStyles,
    css`
      /* It covers the last verdict, but only if the next is slow to come. */
      .verdicts {
        position: relative;
      }
      .busy {
        position: absolute;
        inset: 0;
        animation: wait 0.2s step-end;
      }
      @keyframes wait {
        from {
          visibility: hidden;
        }
      }
      .screen {
        display: grid;
        grid-template: minmax(0, 1fr) / clamp(21rem, 36vw, 36rem) minmax(0, 1fr);
        gap: var(--space-4);
        height: 100%;
        padding: var(--space-3) var(--space-4);
      }
      .result {
        display: grid;
        grid-template: fit-content(45%) minmax(0, 1fr) / minmax(0, 1fr);
        gap: var(--space-2);
      }
      .output,
      .verdicts {
        position: relative;
        grid-auto-rows: max-content;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      .verdict.is-problem {
        border-inline-start: 4px solid var(--thread);
      }
      .verdict.is-good {
        border-inline-start: 4px solid var(--good);
      }
      textarea {
        background: var(--paper);
      }
      @media ${NARROW} {
        .screen {
          grid-template: none / minmax(0, 1fr);
          gap: var(--space-2);
          height: auto;
          padding: var(--space-2);
        }
        /* The verdict comes right under the box, and the details after the maze. */
        .output,
        .result {
          display: contents;
        }
        .details {
          order: 1;
        }
      }
    `,
  ];

  private readonly result = new ViewTask(
    this,
    () => [
      this.workspace.openMaze.state.maze,
      this.workspace.own(Answers).state,
      this.workspace.choices.state.rules,
    ],
    ([maze], signal) => {
      const { text } = this.answer;
      return (
        maze &&
        this.check(maze, signal)?.then((output) => ({ maze, text, output, scene: outputScene(maze, output) }))
      );
    },
  );

  constructor() {
    super();
    this.watch('openMaze', 'choices', Answers);
  }

  private get answer(): AnswerForm {
    const { openMaze } = this.workspace;
    const { maze } = openMaze.state;
    return maze ? this.workspace.own(Answers).to(maze) : { text: '', options: {} };
  }

  private change(changes: Partial<AnswerForm>): void {
    const { openMaze } = this.workspace;
    if (openMaze.state.maze) this.workspace.own(Answers).change(openMaze.state.maze, changes);
  }

  private get checksFile(): boolean {
    return (
      this.answer.text.trim() === '' && Boolean(this.workspace.openMaze.state.findings?.pathCells.length)
    );
  }

  private check(maze: Maze, signal: AbortSignal): Promise<OutputCheck> | undefined {
    const { engine, openMaze } = this.workspace;
    const { text, chosen } = this.answer;
    const options = demandsOf(this.answer, this.workspace.choices.state.rules);
    const { findings } = openMaze.state;
    if (findings && this.checksFile) {
      return engine
        .ask(
          (service) => service.checkPath(maze, findings.pathMoves ?? { marks: findings.pathCells }, options),
          signal,
        )
        .then((path) => ({
          path,
          visits: null,
          warnings: { path: [], visits: [] },
          parts: [],
          taken: { path: null, visits: null },
        }));
    }
    if (text.trim() === '') return undefined;
    return engine.ask((service) => service.checkOutput(maze, text, options, chosen), signal);
  }

  private verdicts(maze: Maze | undefined, output: OutputCheck | undefined) {
    const checks = [output?.path, output?.visits].flatMap((check) => check ?? []);
    if (!maze || checks.length === 0)
      return html`<div class="card verdict">
        <strong>${msg('Is your program right?')}</strong>
        <p class="faint">
          ${msg('Run it on this maze, and paste all that it printed. Export gives the maze as text, and Open takes your own.')}
        </p>
      </div>`;
    const { checksFile: isInFile } = this;
    const endsAreFree = this.answer.options.endpoints === 'answer';
    return checks.map((check, at) => {
      const doubt = doubtAboutEnds(maze, this.workspace.openMaze.state.findings, check, {
        isInFile,
        endsAreFree,
      });
      const hasTriples = /\(\d+, ?\d+, ?\d+\)/.test(this.answer.text);
      const remarks = [
        at === 0 && doubt?.text,
        hasTriples && msg('A cell’s third number, such as d, is not checked.'),
        isInFile && msg('This is the path that is in the file.'),
      ];
      return verdictOf(
        maze,
        check,
        remarks.filter((text) => typeof text === 'string'),
        doubt?.decides ?? false,
        output?.warnings[check === output.path ? 'path' : 'visits'],
      );
    });
  }

  private courseFields() {
    const { choices } = this.workspace;
    const { rules } = choices.state;
    const choose = (id: CourseId | 'any') => {
      if (id !== 'any') choices.changeRules(changesFor(id, rules));
      this.change({ followsCourse: id !== 'any' });
    };
    return html`<div class="pair">
      ${select({ id: 'textbook', label: msg('Textbook'), value: demandedCourse(this.answer, rules), options: [['any', msg('Any variant')], ...optionsOf(COURSE_IDS, (id) => textbookNames[id]())], onChange: choose })}
      ${diagonalsSelect(rules.diagonals ?? 'none', (diagonals) => choices.changeRules({ diagonals }))}
    </div>`;
  }

  private legend(output: OutputCheck | undefined): LegendEntry[] {
    const { path, visits } = output ?? {};
    const entries: [unknown, LegendEntry][] = [
      [true, ['start', msg('Start')]],
      [true, ['goal', msg('Goal')]],
      [path && visits?.valid !== false, ['thread', msg('Your path')]],
      [visits, ['done', msg('Visited')]],
      [visits?.valid === false, ['frontier', msg('Waiting')]],
      [visits?.valid === false || path?.legal === false, ['fault', msg('First wrong step')]],
      [visits?.valid === false, ['outline', msg('Expected')]],
    ];
    return entries.filter(([isShown]) => isShown).map(([, entry]) => entry);
  }

  protected override render() {
    const { notices, openMaze } = this.workspace;
    const [answers, { answer }] = [this.workspace.own(Answers), this];
    const { maze } = openMaze.state;
    const { error, pending } = this.result;
    const value = this.result.value?.maze === maze && !error ? this.result.value : undefined;
    const earlier = maze && !answers.of(maze) ? answers.latest?.text : undefined;
    const hasText = answer.text.trim() !== '';
    return html`<div class="screen">
      <h1 class="unseen">${msg('Check')}</h1>
      <div class="output stack">
        <section class="card stack" aria-labelledby="heading-check">
          ${cardTop(msg('Your program’s output'), 'check')}
          ${textField({
            id: 'answer',
            label: msg('Answer'),
            lines: 7,
            value: answer.text,
            placeholder: msg('A path, a visit order or both: as coordinates, as moves, or drawn on the maze'),
            onInput: (text) => this.change({ text }),
          })}
          <div class="row">
            ${button(msg('Choose an answer file'), () => pickFiles(([file]) => notices.attempt(answers.take(incomingFile(file)))), { sign: 'open' })}
            ${earlier ? button(msg('Use my answer to the previous maze'), () => this.change({ text: earlier })) : nothing}
          </div>
        </section>
        <div class="details card stack">
          ${
            hasText
              ? html`<h2 class="heading">${msg('What was understood')}</h2>
                  ${understood({ ...answer, text: value?.text ?? answer.text }, value?.output, (changes) => this.change(changes))}`
              : nothing
          }
          ${this.courseFields()}
          ${checkbox(
            msg('Take the start and the goal from the answer'),
            answer.options.endpoints === 'answer',
            (free) => this.change({ options: { ...answer.options, endpoints: free ? 'answer' : 'maze' } }),
          )}
          <details
            ?open=${Boolean(answer.options.search ?? answer.options.marking ?? answer.options.stop ?? answer.options.order)}
          >
            <summary>${msg('What the task demands')}</summary>
            <div class="stack">
              ${checkOptions(answer.options, (changes) => this.change({ options: { ...answer.options, ...changes } }))}
            </div>
          </details>
        </div>
      </div>
      <div class="result">
        <section class="verdicts stack" aria-label=${msg('Verdict')} tabindex="0">
          ${error ? refusal(error) : nothing}
          <p class="busy card" ?hidden=${!pending}>${msg('Checking…')}</p>
          <div class="stack" role="status" aria-busy=${pending} ?hidden=${Boolean(error)}>
            ${this.verdicts(maze, value?.output)}
          </div>
        </section>
        <clew-stage .legend=${this.legend(value?.output)}>
          <clew-canvas
            .scene=${() => value?.scene ?? (maze && { ...sceneOf(maze), labels: true })}
          ></clew-canvas>
        </clew-stage>
      </div>
    </div>`;
  }
}
