import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAX_COST } from '../../../worker/maze/costs.js';
import { BLOCKED_CELL, NO_CELL } from '../../../worker/maze/grid.js';
import { MAX_SIDE, MIN_GENERATED_SIDE } from '../../../worker/maze/limits.js';
import { geometryOf } from '../../render/geometry.js';
import { wayFacing } from '../../render/pointing.js';
import { pointsAlong, type Point } from '../../render/points.js';
import { sceneOf, type Scene } from '../../render/scene.js';
import { isDetailed } from '../../state/run.js';
import { isWithin } from '../../state/stored-store.js';
import { button, checkbox, iconButton } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { ARROWS, isTyping } from '../../ui/keys.js';
import { numberField } from '../../ui/number-field.js';
import { NARROW } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import type { LegendEntry } from '../canvas/legend.js';
import type { CellEvent, MazeCanvas, StrokeEvent } from '../canvas/maze-canvas.js';
import { loopMarks, verdictOf, withSealedAreas } from '../inspect/faults.js';
import { workbench, workbenchStyles } from '../lab/workbench.js';
import { cardTop } from '../shell/view-link.js';
import { blankMaze } from './blank.js';
import type { Editor, Refusal } from './editor.js';
import { EditSession } from './session.js';
import { beginStroke, TOOLS, type Tool } from './tools.js';

/** With more sealed areas than this the maze is being drawn, not mended, and hatching would be in the way. */
const MOST_AREAS_SHOWN = 30;
const SIDES = { min: MIN_GENERATED_SIDE, max: MAX_SIDE };

const toolWords = (): Record<Tool, [name: string, help: string]> => ({
  walls: [msg('Walls'), msg('Click or drag over walls to add or remove them.')],
  blocks: [msg('Blocks'), msg('Click or drag over squares to block or clear them.')],
  costs: [
    msg('Costs'),
    msg('Click or drag over squares to set what it costs to enter them. A plain square costs 1.'),
  ],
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
  'cost-of-block': msg('That square is a block, which cannot be entered at any cost.'),
  'no-cost': msg('Choose a cost to paint first.'),
});

@customElement('clew-edit')
export class EditView extends ClewElement {
  static override styles = [
    workbenchStyles,
    css`
      .tools {
        flex-wrap: nowrap;
        gap: var(--space-1);
      }
      @media ${NARROW} {
        .tools {
          flex: 1;
          gap: 2px;
          min-width: 0;
        }
        .tools button {
          flex: 1 1 auto;
          min-width: 0;
          padding: 0 2px;
          font-size: var(--text-1);
          line-height: 1.1;
        }
      }
    `,
  ];

  @state() private tool: Tool = 'walls';
  @state() private cost = 5;
  @state() private marksLoops = false;
  @state() private blank = { rows: 10, cols: 10 };
  private stroke: { drag: (point: Point) => void; last: Point } | undefined;

  private readonly diagnosis = new ViewTask(
    this,
    () => [this.workspace.openMaze.state.maze],
    ([maze], signal) =>
      maze && isDetailed(maze)
        ? this.workspace.engine.ask((service) => service.diagnose(maze), signal)
        : undefined,
  );

  constructor() {
    super();
    this.watch('openMaze');
    this.listenToWindow('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (this.workspace.dialogs.state.shown || isTyping(event)) return;
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      this.edit((editor) => (key === 'y' || event.shiftKey ? editor.redo() : editor.undo()));
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.workspace.openMaze.state.maze?.walls.includes(BLOCKED_CELL)) this.tool = 'blocks';
  }

  /** Runs an action, and opens the result if the action says that the maze changed. */
  private edit(action: (editor: Editor) => boolean): void {
    const { editor } = this.workspace.own(EditSession);
    if (editor && action(editor)) {
      editor.refusal = undefined;
      this.workspace.own(EditSession).publish();
    }
    this.requestUpdate();
  }

  private onStroke({ detail: { phase, ...point } }: StrokeEvent): void {
    this.edit((editor) => {
      if (phase === 'start' || phase === 'cancel') editor.refusal = undefined;
      if (phase === 'start')
        this.stroke = { drag: beginStroke(editor, this.tool, point, this.cost), last: point };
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
      beginStroke(editor, this.tool, geometryOf(editor).centre(cell), this.cost);
      return editor.commit();
    });
  }

  private onKey(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    const { explored } = event.target as MazeCanvas;
    if (!event.shiftKey || !direction || explored === NO_CELL) return;
    event.preventDefault();
    this.edit((editor) => {
      const way = wayFacing(editor, explored, direction);
      editor.setWall(explored, way, !editor.hasWall(explored, way));
      return editor.commit();
    });
  }

  private startBlank(isOpen: boolean): void {
    this.workspace.lab.open(blankMaze({ grid: 'square', ...this.blank }, isOpen));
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
    const { editor } = this.workspace.own(EditSession);
    if (!editor) return undefined;
    const scene = { ...sceneOf(editor), labels: true, posts: true, revision: editor.revision };
    const diagnosis = this.diagnosis.fresh;
    if (!diagnosis) return scene;
    const marks = this.marksLoops ? loopMarks(diagnosis) : [];
    if (diagnosis.sealedAreas > MOST_AREAS_SHOWN) return { ...scene, marks };
    return { ...withSealedAreas({ ...scene, cells: scene.cells.slice() }, diagnosis), marks };
  }

  protected override render() {
    const { editor } = this.workspace.own(EditSession);
    const words = toolWords();
    const diagnosis = this.diagnosis.value;
    const refusal = this.stroke ? undefined : editor?.refusal;
    const needsSize = { disabled: !isWithin(this.blank.rows, SIDES) || !isWithin(this.blank.cols, SIDES) };
    const legend: LegendEntry[] = [
      ['start', msg('Start')],
      ['goal', msg('Goal')],
      ...(this.marksLoops ? [['fault', msg('Closes a loop')] as const] : []),
      ['filled', msg('Sealed')],
      ...(this.workspace.openMaze.state.maze?.costs ? [['cost', msg('Cost')] as const] : []),
    ];
    const stage = html`<clew-stage .legend=${legend}>
      <clew-canvas
        staged
        draws
        .scene=${() => this.scene()}
        @cell-stroke=${this.onStroke}
        @cell-press=${this.onEnter}
        @keydown=${this.onKey}
      ></clew-canvas>
    </clew-stage>`;
    const bar = html`<div class="row tools" role="group" aria-label=${msg('Tool')}>
      ${TOOLS.map((tool) => button(words[tool][0], () => (this.tool = tool), { pressed: tool === this.tool }))}
    </div>`;
    const tools = html`${iconButton('undo', msg('Undo'), () => this.edit((own) => own.undo()), { look: 'quiet', disabled: !editor?.canUndo })}
    ${iconButton('redo', msg('Redo'), () => this.edit((own) => own.redo()), { look: 'quiet', disabled: !editor?.canRedo })}`;
    const panel = html`<p class="card verdict" role="status" ?hidden=${!diagnosis && !refusal}>
        ${refusal ? refusalWords()[refusal] : diagnosis && verdictOf(diagnosis, this.workspace.openMaze.state.findings, { loopsAreFaults: false })}
      </p>
      <div class="card stack">
        ${cardTop(words[this.tool][0], 'edit')}
        ${this.tool === 'costs' ? numberField({ id: 'cost', label: msg('Cost to paint'), value: this.cost, min: 0, max: MAX_COST, onValue: (cost) => (this.cost = cost) }) : nothing}
        <p>${words[this.tool][1]} ${msg('Two fingers, or the right mouse button, pan.')}</p>
        <small
          >${msg('By keyboard: Tab to the maze and move with the arrows. Shift and an arrow toggles that wall; Enter uses the other tools.')}</small
        >
        <small>${msg('Edits are saved as a copy. The original stays in the library.')}</small>
        ${diagnosis ? checkbox(msg('Mark each loop'), this.marksLoops, (on) => (this.marksLoops = on)) : nothing}
      </div>`;
    const forms = html`<div class="card stack">
        <h2 class="heading">${msg('Start from blank')}</h2>
        <div class="pair">
          ${this.sideField('rows', msg('Rows'))} ${this.sideField('cols', msg('Columns'))}
        </div>
        ${button(msg('Empty room'), () => this.startBlank(true), needsSize)}
        ${button(msg('All walls'), () => this.startBlank(false), needsSize)}
      </div>
      <clew-this-maze></clew-this-maze>`;
    return workbench('edit', { forms, tools, stage, panel, bar });
  }
}
