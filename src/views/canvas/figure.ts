import { css, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { closeUpShapes } from '../../render/close-up.js';
import { wholeLayout } from '../../render/layout.js';
import type { Scene } from '../../render/scene.js';
import { parseLink } from '../../routing/link.js';
import { distancesOf } from '../../state/distances.js';
import { withShapeLoaded } from '../../state/load-shape.js';
import { newBuildRun, recordAside, type Run } from '../../state/run.js';
import { settingsFor } from '../../state/sharing.js';
import type { Workspace } from '../../state/workspace.js';
import { ClewElement } from '../../ui/element.js';
import { picture } from '../../ui/picture.js';
import { ViewTask } from '../../ui/task.js';
import { withWorkings } from '../lab/workings.js';
import { labScene } from '../lab/run-scene.js';

async function sceneOfLink(
  workspace: Workspace,
  hash: string,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  const { engine } = workspace;
  const { source, rules, step, overlays = [] } = parseLink(hash);
  if (!source || 'packed' in source) return undefined;
  const { recipe, ...grid } = await withShapeLoaded(source);
  const maze = await engine.ask(
    (service) => service.generate({ ...grid, ...recipe, algorithm: recipe.generator }),
    signal,
  );
  let run: Run | undefined;
  if (rules?.algorithm)
    run = await recordAside(workspace, maze, { ...rules, algorithm: rules.algorithm }, signal);
  else if (step !== undefined) {
    const { recording } = (run = newBuildRun(grid, recipe)).cursor;
    await engine.askForSteps(
      (service, sink) => service.build(grid, recipe, true, sink),
      signal,
      (batch) => recording.append(batch),
    );
  }
  run?.cursor.seek(typeof step === 'number' ? step : Infinity);
  const settings = { ...settingsFor(overlays), labels: false };
  const distances = await distancesOf(workspace, maze, run?.cursor.recording.diagonals ?? 'none', signal);
  return withWorkings(labScene(maze, run, settings, [distances]), run, settings);
}

/** A still picture of what a link shows. The engine draws it, so it cannot go out of date. */
@customElement('clew-figure')
export class Figure extends ClewElement {
  static override styles = css`
    :host {
      aspect-ratio: var(--figure-shape, 16 / 10);
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
    }
  `;

  @property() link = '';

  private readonly scene = new ViewTask(
    this,
    () => [this.link],
    ([link], signal) => sceneOfLink(this.workspace, link, signal),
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
