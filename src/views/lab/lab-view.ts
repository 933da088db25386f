import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { NO_CELL } from '../../../worker/maze/grid.js';
import { resultHeadline } from '../../i18n/words/results.js';
import { solverWords } from '../../i18n/words/solvers.js';
import { overlayDistances, overlaysNeedDistances } from '../../state/distances.js';
import type { Run } from '../../state/run.js';
import { iconButton } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { runShortcut } from '../../ui/keys.js';
import { NARROW } from '../../ui/styles.js';
import { ViewTask } from '../../ui/task.js';
import type { CellEvent, MazeCanvas } from '../canvas/maze-canvas.js';
import '../canvas/stage.js';
import { viewLink } from '../shell/view-link.js';
import './code-panel.js';
import './counts.js';
import { labStyles } from './lab-styles.js';
import './maze-form.js';
import './now.js';
import './overlays.js';
import './race-report.js';
import { labScene, legendOf } from './run-scene.js';
import './search-form.js';
import { isStack } from './structure-panel.js';
import './this-maze.js';
import './transport.js';
import { linesOf, restingLines, wordsOf } from './words-of.js';

const isNarrow = () => matchMedia(NARROW.cssText).matches;

/** The Lab and, with `present`, the same without its controls, in type for the back row. */
@customElement('clew-lab')
export class LabView extends ClewElement {
  static override styles = labStyles;

  @property({ type: Boolean }) present = false;

  private readonly distances = new ViewTask(
    this,
    () => [this.workspace.openMaze.state.maze, overlaysNeedDistances(this.workspace)],
    ([maze], signal) => overlayDistances(this.workspace, maze, signal),
  );

  constructor() {
    super();
    this.watch('lab', 'openMaze', 'player', 'settings', 'pointer', 'choices');
    this.watchSize();
    this.listenToWindow('keydown', (event) =>
      runShortcut(this.workspace, event, {
        p: () => this.workspace.navigation.go(this.present ? 'lab' : 'present'),
        f: () => this.toggleFollow(),
        ...(this.present && {
          Escape: () => this.workspace.navigation.go('lab'),
          g: () => this.workspace.lab.generate(),
          s: () => this.workspace.lab.solve(),
        }),
      }),
    );
  }

  private toggleFollow(): void {
    const { lab, settings } = this.workspace;
    const follow = !settings.state.follow;
    settings.change({ follow });
    this.renderRoot.querySelectorAll<MazeCanvas>('clew-canvas').forEach((canvas, index) => {
      const current = lab.state.runs.at(index)?.cursor.current ?? NO_CELL;
      if (follow && current !== NO_CELL) canvas.reveal(current);
    });
  }

  private scene(run: Run | undefined) {
    const { openMaze, pointer, settings } = this.workspace;
    const scene = labScene(openMaze.state.maze, run, settings.state, this.distances.fresh);
    const { cell } = pointer.state;
    if (!scene || cell === NO_CELL) return scene;
    return { ...scene, marks: [...(scene.marks ?? []), { kind: 'outline', cell } as const] };
  }

  private pane(run: Run | undefined, racing: boolean) {
    const { lab, pointer, settings } = this.workspace;
    const result = run?.kind === 'search' && run.cursor.atEnd ? run.result : undefined;
    return html`<div class="pane">
      ${racing && run ? html`<h2>${wordsOf(run).name} <span>${result && resultHeadline(result)}</span></h2>` : nothing}
      <clew-canvas
        .scene=${() => this.scene(run)}
        ?follows=${settings.state.follow}
        @cell-hover=${({ detail }: CellEvent) => pointer.pointAt(detail)}
        @cell-press=${({ detail }: CellEvent) => run && lab.jumpToMark(run, detail)}
      ></clew-canvas>
      ${racing ? html`<clew-structure compact ?wraps=${isNarrow()} .cursor=${run?.cursor}></clew-structure>` : nothing}
    </div>`;
  }

  /** The panels of a run or, with none, a look at the solver that is chosen. */
  private inside(run: Run | undefined) {
    const { present } = this;
    const solver = this.workspace.choices.state.rules.algorithm;
    const { name, note } = run ? wordsOf(run) : solverWords[solver]();
    const structure = run?.cursor.recording.about.structure ?? 'none';
    const upright = isStack(structure) && !present;
    return html`<section class="inside stack" aria-label=${msg('Inside the algorithm')} tabindex="0">
      <div class="state stack ${upright ? 'upright' : ''}" ?hidden=${!run}>
        <clew-structure
          ?hidden=${structure === 'none'}
          ?compact=${present && isNarrow()}
          room=${isStack(structure) ? (present ? 4 : 8) : present ? 9 : 11}
          .cursor=${run?.cursor}
        ></clew-structure>
        ${present ? nothing : html`<clew-counts ?upright=${upright} .run=${run}></clew-counts>`}
      </div>
      <clew-code .name=${name} .lines=${run ? linesOf(run) : restingLines(solver)}></clew-code>
      ${present ? nothing : html`<clew-overlays></clew-overlays><small>${note}</small>`}
    </section>`;
  }

  protected override render() {
    const { lab, settings } = this.workspace;
    const { runs } = lab.state;
    const racing = runs.length > 1;
    const { present } = this;
    // On a phone the buttons are below the maze, which is what the user now wants to see.
    const forms = html`<div class="forms stack" @run-started=${() => scrollTo({ top: 0 })}>
      <clew-maze-form></clew-maze-form>
      <clew-search-form></clew-search-form>
      <clew-this-maze></clew-this-maze>
      ${racing ? html`<clew-overlays></clew-overlays>` : nothing}
    </div>`;
    return html`<div class="screen ${racing ? 'race' : ''} ${present ? 'present' : ''}">
      <h1 class="unseen">${present ? msg('Present') : msg('Lab')}</h1>
      ${present ? nothing : forms}
      <clew-stage .legend=${legendOf(runs, settings.state)}>
        ${(racing ? runs : [runs.at(0)]).map((run) => this.pane(run, racing))}
        <div slot="tools">
          ${iconButton('follow', msg('Follow the current cell'), () => this.toggleFollow(), { look: 'quiet', pressed: settings.state.follow })}
          ${present ? viewLink('lab', msg('Leave')) : viewLink('present', msg('Present'))}
        </div>
      </clew-stage>
      <clew-transport></clew-transport>
      <clew-now></clew-now>
      ${racing ? (present ? nothing : html`<clew-race-report></clew-race-report>`) : this.inside(runs.at(0))}
    </div>`;
  }
}
