import { msg, str } from '@lit/localize';
import type { Maze } from '../../../worker/maze/maze.js';
import { desk, type Opening } from '../../state/desk.js';
import { lab } from '../../state/lab.js';
import { keepOpenMaze } from '../../state/shelf.js';
import { Editor } from './editor.js';

interface Session {
  editor: Editor;
  /** The open maze, as long as nothing but this editor has changed it. */
  published: Maze;
  /** The original's record and findings, to which undoing everything returns. */
  original?: Pick<Opening, 'summary' | 'findings'>;
}

/** It outlives the screen, so undo survives a trip to Inspect. */
let session: Session | undefined;

export function currentEditor(): Editor | undefined {
  const { maze } = desk.state;
  if (maze !== session?.published) {
    session = maze && { editor: new Editor(maze), published: maze };
  }
  return session?.editor;
}

/** Opens the edited maze, which saves it. The first edit adds it beside the original; later ones replace it. */
export function publish(): void {
  if (!session) return;
  const { editor } = session;
  if (session.published === editor.original) {
    session.original = { summary: desk.state.summary, findings: desk.state.findings };
    // If storage fails, saving the edit fails too, and says so.
    keepOpenMaze().catch(() => undefined);
  }
  session.published = editor.toMaze(desk.nameForCopy((name) => msg(str`${name} (edited)`), true));
  const original = session.published === editor.original ? session.original : undefined;
  lab.open(session.published, { keep: true, numbered: true, author: editor, ...original });
}
