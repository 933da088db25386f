/** Hands the student a maze in the form that the program reads. */
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { isSquare } from '../../../worker/maze/grid.js';
import { isOneOf } from '../../../worker/maze/ids.js';
import type { Maze } from '../../../worker/maze/maze.js';
import { sameWalls } from '../../../worker/maze/walls.js';
import type { Offer } from '../../../worker/programs/next-maze.js';
import type { PastedRun } from '../../../worker/programs/pasted.js';
import { MOST_REPLAYED_CELLS, PROGRAM_SEARCHES, type Task } from '../../../worker/programs/protocol.js';
import { testNames } from '../../../worker/programs/wording.js';
import { CheckTab, INPUT_FORMS } from '../../state/check-tab.js';
import { copyText } from '../../ui/clipboard.js';
import { button, optionsOf, select } from '../../ui/controls.js';
import type { ClewElement } from '../../ui/element.js';
import { ViewTask } from '../../ui/task.js';

const formNames = () => ({
  letters: msg('Its size, then A, B and #'),
  'letters-only': msg('A, B and # alone'),
  matrix: msg('Its size, then a matrix'),
  'matrix-only': msg('A matrix alone'),
});

const isSameMaze = (a: Maze, b: Maze) =>
  sameWalls(a, b) && a.goals.join() === b.goals.join() && a.costs?.join() === b.costs?.join();

export class MazeOffer {
  private readonly offer: ViewTask<readonly [Maze | undefined, string], Offer>;
  /** What became of the last copy, and of which text. */
  private copied = { input: '', said: '' };

  constructor(private readonly host: ClewElement) {
    this.offer = new ViewTask(
      host,
      () => [host.workspace.openMaze.state.maze, JSON.stringify(this.task)],
      ([maze], signal) => {
        const canBeSaid =
          maze &&
          isSquare(maze) &&
          maze.walls.length <= MOST_REPLAYED_CELLS &&
          maze.goals.length > 0 &&
          maze.goals[0] !== maze.start;
        return canBeSaid
          ? host.workspace.engine.ask((service) => service.offerOf(maze, this.task), signal)
          : undefined;
      },
    );
  }

  get task(): Task {
    const { search, state } = this.host.workspace.part(CheckTab);
    // With no search chosen, a maze keeps its costs.
    const otherwise =
      this.host.workspace.openMaze.state.maze?.costs && search !== 'flood' ? 'dijkstra' : undefined;
    return {
      search: isOneOf(PROGRAM_SEARCHES, search) ? search : otherwise,
      matrix: state.input.startsWith('matrix'),
      headless: state.input.endsWith('only'),
    };
  }

  /** The output will be judged on the maze as the program saw it, so that maze is opened. */
  private async hand({ maze, input }: Offer): Promise<void> {
    const { lab, openMaze } = this.host.workspace;
    const open = openMaze.state.maze;
    if (!open || !isSameMaze(open, maze)) lab.open(maze);
    this.copied = {
      input,
      said: await copyText(input, msg('Copied. Run your program on it, and paste what it prints below.')),
    };
    this.host.requestUpdate();
  }

  field() {
    const settings = this.host.workspace.part(CheckTab);
    const { value } = this.offer;
    if (!value) return nothing;
    const label = msg('The maze, as your program reads it');
    const { matrix, search } = this.task;
    const key =
      search === 'dijkstra' || search === 'astar'
        ? msg('0 is a wall. The last two lines are the start and the goal.')
        : msg('1 is a wall. The last two lines are the start and the goal.');
    return html`<div class="offer">
        ${select({ id: 'input-form', label, value: settings.state.input, options: optionsOf(INPUT_FORMS, (id) => formNames()[id]), onChange: (input) => settings.change({ input }) })}
        ${button(msg('Copy the maze'), () => this.hand(value))}
      </div>
      <pre role="group" aria-label=${msg('Input')} tabindex="0">${value.input}</pre>
      <small aria-live="polite"
        >${this.copied.input === value.input ? this.copied.said : matrix ? key : ''}</small
      >`;
  }

  next({ next, cleared, causes }: PastedRun, isRight: boolean) {
    const settings = this.host.workspace.part(CheckTab);
    if (!next)
      return isRight && cleared.length > 0
        ? html`<div class="row">
            <small>${msg('It has passed the mazes that are most likely to break it.')}</small
            >${button(msg('Start those again'), () => settings.change({ cleared: '' }), { look: 'link' })}
          </div>`
        : nothing;
    const tryIt = () => {
      settings.change({ cleared: cleared.join(' ') });
      return this.hand(next);
    };
    return html`<div class="row">
      ${button(msg(str`Copy the next maze: ${testNames[next.test]()}`), tryIt, { look: 'primary' })}
      <small
        >${isRight ? msg('One maze proves little. This one is the most likely to break it.') : causes.length > 1 ? msg('It tells these causes apart.') : msg('It may settle the doubt.')}</small
      >
    </div>`;
  }
}
