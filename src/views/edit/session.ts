import { msg, str } from '@lit/localize';
import type { Maze } from '../../../worker/maze/maze.js';
import { Library } from '../../state/library.js';
import { type Opening } from '../../state/open-maze.js';
import type { Workspace } from '../../state/workspace.js';
import { Editor } from './editor.js';

/** The editing of the open maze. It outlives the screen, so undo survives a trip to Inspect. */
export class EditSession {
  private current: Editor | undefined;
  /** The open maze, as long as nothing but this editor has changed it. */
  private published: Maze | undefined;
  /** The original's record and findings, to which undoing everything returns. */
  private original: Pick<Opening, 'summary' | 'findings'> | undefined;

  constructor(private readonly workspace: Workspace) {}

  get editor(): Editor | undefined {
    const { maze } = this.workspace.openMaze.state;
    if (maze !== this.published) this.current = maze && new Editor(maze);
    this.published = maze;
    return this.current;
  }

  /** Opens the edited maze, which saves it. The first edit adds it beside the original; later ones replace it. */
  publish(): void {
    const { lab, openMaze, own } = this.workspace;
    const editor = this.current;
    if (!editor) return;
    if (this.published === editor.original) {
      this.original = { summary: openMaze.state.summary, findings: openMaze.state.findings };
      // If storage fails, saving the edit fails too, and says so.
      own(Library)
        .keepOpenMaze()
        .catch(() => undefined);
    }
    this.published = editor.toMaze(openMaze.nameForCopy((name) => msg(str`${name} (edited)`), true));
    const original = this.published === editor.original ? this.original : undefined;
    lab.open(this.published, { keep: true, numbered: true, author: editor, ...original });
  }
}
