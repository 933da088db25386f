/** What the user can do to the mazes in the library. */
import { msg, str } from '@lit/localize';
import type { Summary } from '../storage/database.js';
import { addMaze, deleteMaze, keepMaze, onLibraryChange, summaryOf } from '../storage/library.js';
import { copyName } from '../storage/names.js';
import { choices } from './choices.js';
import { desk, entryFor, fetchMaze } from './desk.js';
import { lab } from './lab.js';
import { navigation } from './navigation.js';
import { attempt, notices } from './notices.js';

export async function openStored(id: string): Promise<void> {
  const { maze, summary, findings } = await fetchMaze(id);
  lab.open(maze, { summary, findings, keep: !summary });
  choices.adopt(maze);
  navigation.go('lab');
}

export const keep = (summary: Summary, name?: string): Promise<Summary> => keepMaze(summary, name);

/** Makes sure that the open maze stays in the library. If it could not be saved, the user has been told. */
export async function keepOpenMaze(): Promise<void> {
  const summary = await desk.settled();
  if (summary && !summary.kept) await keepMaze(summary, undefined, summary.updated);
}

export async function duplicate(id: string, title: string): Promise<void> {
  const { maze, findings } = await fetchMaze(id);
  const name = copyName(title, (original) => msg(str`${original} (copy)`));
  await addMaze({ ...(await entryFor({ ...maze, name }, true, findings)), numbered: true });
}

/** Each delete that has not been undone or dismissed, oldest first. */
let undoable: { id: string; title: string; undo: () => Promise<void> }[] = [];

export async function remove(id: string, title: string): Promise<void> {
  if (!notices.state.list.some(({ topic }) => topic === 'undo')) undoable = [];
  undoable.push({ id, title, undo: await deleteMaze(id) });
  offerUndo();
}

/** A restore, in this tab or another, may bring back a maze that is waiting for Undo. */
async function forgetReturned(): Promise<void> {
  for (const deleted of undoable) {
    if (!(await summaryOf(deleted.id))) continue;
    undoable = undoable.filter((other) => other !== deleted);
    if (notices.state.list.some(({ topic }) => topic === 'undo')) offerUndo();
  }
}

onLibraryChange(() => void forgetReturned().catch(() => undefined));

function offerUndo(): void {
  const last = undoable.at(-1);
  if (!last) return notices.dismiss('undo');
  const undo = async () => {
    try {
      await last.undo();
      undoable = undoable.filter((deleted) => deleted !== last);
    } finally {
      offerUndo();
    }
  };
  notices.show({
    topic: 'undo',
    text: () => msg(str`Deleted “${last.title}”.`),
    action: { label: () => msg('Undo'), run: () => attempt(undo()) },
  });
}
