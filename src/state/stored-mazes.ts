/** From a maze to its record in the library, and back. */
import { MazeError } from '../../worker/maze/errors.js';
import type { Maze } from '../../worker/maze/maze.js';
import { maskOf } from '../../worker/maze/walls.js';
import { pageError } from '../i18n/words/problems.js';
import type { Summary } from '../storage/database.js';
import type { Findings } from '../storage/findings.js';
import { newSummary, type MazeRecord } from '../storage/records.js';
import { withShapeLoaded } from './load-shape.js';
import { isRecipeTrusted } from './recipes.js';
import type { Workspace } from './workspace.js';

export const isGone = (error: unknown): boolean => error instanceof MazeError && error.code === 'maze-gone';

export async function recordFor(
  { engine }: Pick<Workspace, 'engine'>,
  maze: Maze,
  keep: boolean,
  findings?: Findings,
): Promise<MazeRecord> {
  const { text, description } = await engine.ask((service) => service.pack(maze));
  const summary = newSummary(description, maze.name ?? '', keep);
  // A link by recipe must not find a maze that also has costs or an outline.
  const recipeHolds = isRecipeTrusted(maze) && !maze.costs && !maskOf(maze);
  return { text, findings, summary: recipeHolds ? { ...summary, recipeHolds: true } : summary };
}

/** A maze from the library. Rejects with a MazeError if it is gone or its text cannot be read. */
export async function fetchMaze(
  { engine, storage }: Pick<Workspace, 'engine' | 'storage'>,
  id: string,
  signal?: AbortSignal,
): Promise<{ maze: Maze; summary?: Summary; findings?: Findings }> {
  const { text, summary, findings } = await storage.load(id);
  if (text === undefined) throw pageError('maze-gone', undefined);
  const maze = await engine.ask((service) => service.unpack(text), signal).then(withShapeLoaded);
  return { maze: summary ? { ...maze, name: summary.name || undefined } : maze, summary, findings };
}
