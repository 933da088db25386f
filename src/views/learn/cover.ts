import { css, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { closeUpShapes } from '../../render/close-up.js';
import { wholeLayout } from '../../render/layout.js';
import { distancesOf } from '../../state/distances.js';
import { settingsFor } from '../../state/sharing.js';
import type { Workspace } from '../../state/workspace.js';
import { ClewElement } from '../../ui/element.js';
import { picture } from '../../ui/picture.js';
import { ViewTask } from '../../ui/task.js';
import { labScene } from '../lab/run-scene.js';
import { mazeOf, runsOf } from './facts.js';
import type { Figure } from './lesson.js';

/** Early enough to give no answer away. */
const SHARE_OF_RUN = 0.4;

async function sceneOf(workspace: Workspace, figure: Figure, signal: AbortSignal) {
  const maze = await mazeOf(workspace, figure, signal);
  const run = (await runsOf(workspace, figure, maze, signal)).at(0);
  run?.cursor.seek(Math.round(run.cursor.recording.length * SHARE_OF_RUN));
  const distances = await distancesOf(workspace, maze, run?.cursor.recording.diagonals ?? 'none', signal);
  return labScene(maze, run, settingsFor(figure.overlays ?? []), [distances]);
}

/** A still of a lesson's figure, in the middle of its run. */
@customElement('clew-lesson-cover')
export class Cover extends ClewElement {
  static override styles = css`
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    :host {
      position: relative;
      aspect-ratio: 16 / 9.5;
    }
  `;

  @property({ attribute: false }) figure!: Figure;

  private readonly scene = new ViewTask(
    this,
    () => [this.figure],
    ([figure], signal) => sceneOf(this.workspace, figure, signal),
  );

  constructor() {
    super();
    this.watch('theme');
  }

  protected override render() {
    const scene = this.scene.value;
    if (!scene) return nothing;
    const layout = wholeLayout(scene, 32);
    return picture(closeUpShapes(scene, layout, this.workspace.theme.state.palette), layout);
  }
}
