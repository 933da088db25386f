/** Makes what Export shows and downloads. */
import type { Maze } from '../../../worker/maze/maze.js';
import { ask } from '../../engine/engine.js';
import { sceneOf, sceneWithPath, type Scene } from '../../render/scene.js';
import { overlayDistances } from '../../state/distances.js';
import { lab } from '../../state/lab.js';
import type { SearchPlan } from '../../state/run.js';
import { settings } from '../../state/settings.js';
import { solutionOf } from '../../state/solution.js';
import { fileName } from '../../ui/download.js';
import { planOfLane, whyNoPath } from '../lab/chosen-search.js';
import { labScene } from '../lab/run-scene.js';
import { stemOf } from './download-maze.js';
import { takesMarks, type TextFile } from './kinds.js';

export interface TextOutput {
  name: string;
  text: string;
}

export type PictureOf = 'maze' | 'path' | 'step';

/** Each output comes with a `remark`, which says why a path that was asked for is not in it. */
export async function textOutputs(
  maze: Maze,
  files: readonly TextFile[],
  marked: SearchPlan | undefined,
  cellSize: number,
  signal: AbortSignal,
) {
  const marks = marked && files.some(takesMarks) ? await solutionOf(maze, marked, signal) : undefined;
  const path = marks?.outcome === 'solved' ? marks.path : undefined;
  const outputs: TextOutput[] = [];
  for (const { format, style, extension } of files) {
    const text = await ask(
      (service) => service.write(maze, format, { style, path, visited: marks?.visited, cellSize }),
      signal,
    );
    outputs.push({ name: fileName(stemOf(maze), extension), text });
  }
  const losses = await ask(
    (service) =>
      service.lossesOf(
        maze,
        outputs.map(({ text }) => text),
      ),
    signal,
  );
  return { outputs, losses, remark: marks && whyNoPath(marks.outcome) };
}

export async function pictureOutput(
  maze: Maze,
  shows: PictureOf,
  lane: number,
  signal: AbortSignal,
): Promise<{ scene: Scene | undefined; remark?: string }> {
  if (shows === 'maze') return { scene: sceneOf(maze) };
  if (shows === 'step')
    return {
      scene: labScene(maze, lab.state.runs.at(lane), settings.state, await overlayDistances(maze, signal)),
    };
  const { path, outcome } = await solutionOf(maze, planOfLane(lane), signal);
  return { scene: sceneWithPath(maze, path), remark: whyNoPath(outcome) };
}
