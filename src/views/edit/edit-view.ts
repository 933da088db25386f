import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { colOf, hasWall, isBlocked, NO_CELL, rowOf } from '../../../worker/maze/grid.js';
import { MAX_SIDE, MIN_GENERATED_SIDE } from '../../../worker/maze/limits.js';
import { closedWalls, openWalls } from '../../../worker/maze/walls.js';
import { ask } from '../../engine/engine.js';
import { pointsAlong, type Point } from '../../render/points.js';
import { sceneOf, type Scene } from '../../render/scene.js';
import { desk } from '../../state/desk.js';
import { dialogs } from '../../state/dialogs.js';
import { lab } from '../../state/lab.js';
import { isDetailed } from '../../state/run.js';
import { isWithin } from '../../state/stored-store.js';
import { button, checkbox } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { ARROW_WAYS, isTyping } from '../../ui/keys.js';
import { numberField } from '../../ui/number-field.js';
import { Task } from '../../ui/task.js';
import type { LegendEntry } from '../canvas/legend.js';
import type { CellEvent, MazeCanvas, StrokeEvent } from '../canvas/maze-canvas.js';
import { workbench, workbenchStyles } from '../canvas/workbench.js';
import { loopMarks, verdictOf, withSealedAreas } from '../inspect/faults.js';
import { viewLink } from '../shell/view-link.js';
import type { Editor, Refusal } from './editor.js';
import { currentEditor, publish } from './session.js';
import { beginStroke, TOOLS, type Tool } from './tools.js';

/** With more sealed areas than this the maze is being drawn, not mended, and hatching would be in the way. */
const MOST_AREAS_SHOWN = 30;
const SIDES = { min: MIN_GENERATED_SIDE, max: MAX_SIDE };

const toolWords = (): Record<Tool, [name: string, help: string]> => ({
  walls: [msg('Walls'), msg('Click or drag over walls to add or remove them.')],
  blocks: [msg('Blocks'), msg('Click or drag over squares to block or clear them.')],
  start: [msg('Start'), msg('Click or drag to move the start.')],
  goal: [msg('Goal'), msg('Click or drag to move a goal.')],
  goals: [msg('More goals'), msg('Click to add a goal, or to remove one of several.')],
});

const refusalWords = (): Record<Refusal, string> => ({
  'outer-wall': msg('The outer wall always stands. Its gaps follow the start and the goal.'),
  'wall-of-block': msg('That wall belongs to a block. Use Blocks to clear it.'),
  'block-on-endpoint': msg('The start and the goals cannot be blocked. Move them first.'),
  'endpoint-on-block': msg('That square is a block. The start and the goals need open squares.'),
  'last-goal': msg('A maze needs at least one goal.'),
});

@customElement('clew-edit')
export class EditView extends ClewElement {
  static override styles = [
    workbenchStyles,
    css`
      .tools {
        gap: 6px;
      }
      .tools button {
        flex: 1;
        padding: 0 8px;
        white-space: nowrap;
      }
    `,
  ];

  @state() private tool: Tool = desk.state.maze?.walls.some(isBlocked) ? 'blocks' : 'walls';
  @state() private marksLoops = false;
  @state() private blank = { rows: 10, cols: 10 };
  private stroke: { drag: (point: Point) => void; last: Point } | undefined;

  private readonly diagnosis = new Task(
    this,
    () => [desk.state.maze],
    ([maze], signal) =>
      maze && isDetailed(maze) ? ask((service) => service.diagnose(maze), signal) : undefined,
  );

  constructor() {
    super();
    this.watch(desk);
    this.listenToWindow('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (dialogs.state.shown || isTyping(event)) return;
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      this.edit((editor) => (key === 'y' || event.shiftKey ? editor.redo() : editor.undo()));
    });
  }

  /** Runs an action, and opens the result if the action says that the maze changed. */
  private edit(action: (editor: Editor) => boolean): void {
    const editor = currentEditor();
    if (editor && action(editor)) {
      editor.refusal = undefined;
      publish();
    }
    this.requestUpdate();
  }

  private onStroke({ detail: { phase, ...point } }: StrokeEvent): void {
    this.edit((editor) => {
      if (phase === 'start' || phase === 'cancel') editor.refusal = undefined;
      if (phase === 'start') this.stroke = { drag: beginStroke(editor, this.tool, point), last: point };
      if (phase === 'cancel') editor.rollBack();
      if (phase === 'move' && this.stroke) {
        pointsAlong(this.stroke.last, point).forEach(this.stroke.drag);
        this.stroke.last = point;
      }
      if (phase === 'end' || phase === 'cancel') this.stroke = undefined;
      return phase === 'end' && editor.commit();
    });
  }

  private onEnter({ detail: cell }: CellEvent): void {
    if (this.tool === 'walls') return;
    this.edit((editor) => {
      beginStroke(editor, this.tool, { row: rowOf(editor, cell), col: colOf(editor, cell) });
      return editor.commit();
    });
  }

  private onKey(event: KeyboardEvent): void {
    const way = ARROW_WAYS[event.key];
    const { explored } = event.target as MazeCanvas;
    if (!event.shiftKey || way === undefined || explored === NO_CELL) return;
    event.preventDefault();
    this.edit((editor) => {
      editor.setWall(explored, way, !hasWall(editor.walls[explored], way));
      return editor.commit();
    });
  }

  private startBlank(wallsFor: typeof openWalls): void {
    const { rows, cols } = this.blank;
    lab.open({ rows, cols, walls: wallsFor(this.blank), start: 0, goals: [rows * cols - 1] });
  }

  private sideField(side: 'rows' | 'cols', label: string) {
    return numberField({
      id: side,
      label,
      value: this.blank[side],
      ...SIDES,
      onValue: (value) => (this.blank = { ...this.blank, [side]: value }),
    });
  }

  private scene(): Scene | undefined {
    const editor = currentEditor();
    if (!editor) return undefined;
    const scene = { ...sceneOf(editor), labels: true, posts: true, revision: editor.revision };
    const diagnosis = this.diagnosis.fresh;
    if (!diagnosis) return scene;
    const marks = this.marksLoops ? loopMarks(editor, diagnosis) : [];
    if (diagnosis.sealedAreas > MOST_AREAS_SHOWN) return { ...scene, marks };
    return { ...withSealedAreas({ ...scene, cells: scene.cells.slice() }, diagnosis), marks };
  }

  protected override render() {
    const editor = currentEditor();
    const words = toolWords();
    const diagnosis = this.diagnosis.value;
    const refusal = this.stroke ? undefined : editor?.refusal;
    const needsSize = { disabled: !isWithin(this.blank.rows, SIDES) || !isWithin(this.blank.cols, SIDES) };
    const legend: LegendEntry[] = [
      ['start', msg('Start')],
      ['goal', msg('Goal')],
      ...(this.marksLoops ? [['fault', msg('Closes a loop')] as const] : []),
      ['filled', msg('Sealed')],
    ];
    const stage = html`<clew-stage .legend=${legend}>
      <clew-canvas
        draws
        .scene=${() => this.scene()}
        @cell-stroke=${this.onStroke}
        @cell-press=${this.onEnter}
        @keydown=${this.onKey}
      ></clew-canvas>
    </clew-stage>`;
    const panel = html`<div class="row tools" role="group" aria-label=${msg('Tool')}>
        ${TOOLS.map((tool) => button(words[tool][0], () => (this.tool = tool), { pressed: tool === this.tool }))}
      </div>
      <div class="row">
        ${button(msg('Undo'), () => this.edit((own) => own.undo()), { look: 'repeats', disabled: !editor?.canUndo })}
        ${button(msg('Redo'), () => this.edit((own) => own.redo()), { look: 'repeats', disabled: !editor?.canRedo })}
        ${viewLink('inspect', msg('Inspect'), { look: 'button' })}
      </div>
      <p class="card verdict" role="status" ?hidden=${!diagnosis && !refusal}>
        ${refusal ? refusalWords()[refusal] : diagnosis && verdictOf(diagnosis, desk.state.findings, { loopsAreFaults: false })}
      </p>
      ${diagnosis ? checkbox(msg('Mark each loop'), this.marksLoops, (on) => (this.marksLoops = on)) : nothing}
      <p class="faint">${words[this.tool][1]} ${msg('Two fingers, or the right mouse button, pan.')}</p>
      <p class="faint">
        ${msg('By keyboard: Tab to the maze and move with the arrows. Shift and an arrow toggles that wall; Enter uses the other tools.')}
      </p>
      <p class="faint">${msg('Edits are saved as a copy. The original stays in the library.')}</p>
      <h2 class="heading">${msg('Start from blank')}</h2>
      <div class="pair">
        ${this.sideField('rows', msg('Rows'))} ${this.sideField('cols', msg('Columns'))}
        ${button(msg('Empty room'), () => this.startBlank(openWalls), needsSize)}
        ${button(msg('All walls'), () => this.startBlank(closedWalls), needsSize)}
      </div>`;
    return workbench(msg('Edit'), stage, panel);
  }
}
