import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { NO_CELL } from '../../../worker/maze/grid.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { freshSeed } from '../../../worker/maze/random.js';
import { place } from '../../i18n/format.js';
import { problemText } from '../../i18n/words/problems.js';
import { ruleOf, TRACED_SOLVERS } from '../../i18n/words/rules.js';
import { solverWords } from '../../i18n/words/solvers.js';
import type { Mark } from '../../render/scene.js';
import { choices } from '../../state/choices.js';
import { desk } from '../../state/desk.js';
import { lab } from '../../state/lab.js';
import { PerMaze } from '../../state/per-maze.js';
import { pointer } from '../../state/pointer.js';
import { isDetailed, orderInUse, recordAside, type SearchPlan, type SearchRun } from '../../state/run.js';
import { settings } from '../../state/settings.js';
import { button, optionsOf, select } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { Task } from '../../ui/task.js';
import type { CellEvent } from '../canvas/maze-canvas.js';
import { workbench, workbenchStyles } from '../canvas/workbench.js';
import { ORDERS } from '../lab/menus.js';
import { labScene, legendOf } from '../lab/run-scene.js';
import '../lab/structure-panel.js';
import { explain } from './explain.js';
import { Quiz, type QuizProgress } from './quiz.js';

const buildSmallMaze = () =>
  lab.build({ rows: 5, cols: 5 }, { generator: 'wilson', seed: freshSeed(), loops: 0.6 }, Infinity);

interface Game {
  maze: Maze;
  /** The solver and the order. */
  rules: string;
  run: SearchRun;
  quiz: Quiz;
}

const progress = new PerMaze<Partial<Record<string, QuizProgress>>>('practice');

function keep({ maze, rules }: Game, reached: QuizProgress | undefined): void {
  progress.put(maze, { ...progress.of(maze), [rules]: reached });
}

async function gameFor(maze: Maze, plan: SearchPlan, signal: AbortSignal): Promise<Game> {
  const run = await recordAside(maze, plan, signal);
  const rules = `${run.algorithm} ${run.order ?? ''}`;
  return { maze, rules, run, quiz: new Quiz(run.cursor, progress.of(maze)?.[rules]) };
}

@customElement('clew-practice')
export class PracticeView extends ClewElement {
  static override styles = [
    workbenchStyles,
    css`
      :host {
        --cup-rows: 7;
      }
      .pair {
        grid-template-columns: 3fr 2fr;
      }
      .verdict {
        min-height: 7.2em;
      }
    `,
  ];

  @state() private attempt = 0;

  private readonly game = new Task(
    this,
    () => [desk.state.maze, choices.practice.solver, choices.practice.order, this.attempt],
    ([maze, solver, order], signal) =>
      maze && isDetailed(maze) ? gameFor(maze, { solver, order }, signal) : undefined,
  );

  constructor() {
    super();
    this.watch(desk, choices, pointer);
  }

  private startAgain(): void {
    if (this.game.fresh) keep(this.game.fresh, undefined);
    this.attempt++;
  }

  private act(action: (quiz: Quiz) => void): void {
    const game = this.game.fresh;
    if (!game) return;
    action(game.quiz);
    keep(game, game.quiz.progress);
    this.requestUpdate();
  }

  private scene() {
    const { maze = desk.state.maze, run, quiz } = this.game.value ?? {};
    const scene = labScene(maze, run, {
      ...settings.state,
      labels: true,
      graph: false,
      arrows: false,
      numbers: 'none',
    });
    const marks: Mark[] = [];
    if (quiz?.mistake) marks.push({ kind: 'fault', cell: quiz.mistake.pick });
    if (pointer.state.cell !== NO_CELL) marks.push({ kind: 'outline', cell: pointer.state.cell });
    return scene && { ...scene, marks };
  }

  private verdict() {
    const { value, error, pending } = this.game;
    if (!value)
      return error
        ? problemText(error)
        : pending
          ? ''
          : msg('Practice needs a maze of up to about 300 × 300.');
    const { maze, run, quiz } = value;
    if (quiz.over) {
      return html`<strong>${msg(str`Score: ${quiz.rightFirstTime} of ${quiz.questions}`)}</strong>
        ${msg('That is how many cells you picked right at the first try.')}
        ${quiz.asked < quiz.questions ? msg(str`Not attempted: ${quiz.questions - quiz.asked}.`) : ''}`;
    }
    if (quiz.mistake)
      return html`<strong class="problem">${msg('Not that one')}</strong>
        ${explain(maze, quiz.mistake, run.algorithm === 'dfs')}`;
    const last = place(maze, quiz.cursor.lastStep?.cell ?? maze.start);
    return html`<strong>${msg('Which cell is marked next?')}</strong>
      ${msg(str`${last} has just been marked.`)}`;
  }

  protected override render() {
    const { run, quiz } = this.game.value ?? {};
    const { solver } = choices.practice;
    const order = orderInUse(choices.practice) ?? '';
    const playing = { disabled: quiz?.over !== false };
    const stage = html`<clew-stage .legend=${legendOf(run ? [run] : [], { ...settings.state, heat: false })}>
      <clew-canvas
        .scene=${() => this.scene()}
        @cell-hover=${({ detail }: CellEvent) => pointer.pointAt(detail)}
        @cell-press=${({ detail }: CellEvent) => this.act((current) => current.pick(detail))}
      ></clew-canvas>
    </clew-stage>`;
    const panel = html`<p class="card verdict" role="status">${this.verdict()}</p>
      ${quiz ? html`<clew-structure room=${solver === 'dfs' ? 6 : 11} .cursor=${quiz.cursor} .position=${quiz.cursor.position}></clew-structure>` : nothing}
      <div class="row">
        ${button(msg('Show me'), () => this.act((current) => current.reveal()), playing)}
        ${button(msg('Finish'), () => this.act((current) => current.finish()), { disabled: playing.disabled || quiz?.asked === 0 })}
        ${button(msg('Start again'), () => this.startAgain())}
      </div>
      <p class="faint">${ruleOf(solver, order)}</p>
      <p class="faint">${msg('Click a cell, or Tab to the maze and use the arrow keys and Enter.')}</p>
      <div class="pair">
        ${select({ id: 'solver', label: msg('Solver'), value: solver, options: optionsOf(TRACED_SOLVERS, (id) => solverWords[id]().name), onChange: (id) => choices.change({ solver: id }) })}
        ${select({ id: 'order', label: msg('Neighbour order'), value: order, options: optionsOf(ORDERS, String), onChange: (chosen) => choices.change({ order: chosen }) })}
      </div>
      ${button(msg('Use a new small maze'), buildSmallMaze)}`;
    return workbench(msg('Practice'), stage, panel);
  }
}
