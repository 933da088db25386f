import { Preferences } from '../../storage/preferences.js';
import { App } from '../../state/app.js';
import { initialState, type Opened } from '../../state/app-state.js';
import { ChoicesStore } from '../../state/choices.js';
import { Jobs } from '../../state/jobs.js';
import { Lab } from '../../state/lab.js';
import { Notices } from '../../state/notices.js';
import { OpenMaze } from '../../state/saves/open-maze.js';
import { Player } from '../../state/player.js';
import { Pointer } from '../../state/pointer.js';
import { SettingsStore } from '../../state/settings.js';
import type { WorkspacePart, Workspace } from '../../state/workspace.js';

class UnsavedMaze extends OpenMaze {
  protected override follow({ maze }: Opened): void {
    this.set({ maze });
  }
}

/**
 * A workspace within the page's, with a maze, runs and settings of its own, none of which is stored or reaches the
 * address. It shares the page's worker, theme and dialogs, and listens to the page for as long as that lives.
 */
export function nestedWorkspace(page: Workspace, isInUse: () => boolean): Workspace {
  const preferences = new Preferences(() => ({ getItem: () => null, setItem: () => undefined }));
  const forgetful = { ...page, preferences, tabPreferences: preferences };
  const basics = {
    ...forgetful,
    // With the page's own, each new run here would dismiss what the page has to say.
    notices: new Notices(),
    jobs: new Jobs(),
    pointer: new Pointer(),
    settings: new SettingsStore(forgetful),
  };
  basics.notices.subscribe(() => basics.notices.state.list.forEach((notice) => page.notices.show(notice)));
  const followLetterKeys = () => basics.settings.borrow({ letterKeys: page.settings.state.letterKeys });
  page.settings.subscribe(followLetterKeys);
  followLetterKeys();

  const withApp = { ...basics, app: new App(basics, initialState({})) };
  const withMaze = {
    ...withApp,
    choices: new ChoicesStore(withApp),
    player: new Player(withApp),
    openMaze: new UnsavedMaze(withApp),
  };
  const parts = new Map<WorkspacePart<unknown>, unknown>();
  const workspace: Workspace = {
    ...withMaze,
    lab: new Lab(withMaze),
    isInUse,
    part<T>(part: WorkspacePart<T>): T {
      if (!parts.has(part)) parts.set(part, new part(workspace));
      return parts.get(part) as T;
    },
  };
  return workspace;
}
