import type { Engine } from '../engine/engine.js';
import type { AddressBar } from './address/address.js';
import type { MazeStorage } from '../storage/maze-storage.js';
import type { Preferences } from '../storage/preferences.js';
import { App } from './app.js';
import { initialState } from './app-state.js';
import { ChoicesStore, rememberedCourse } from './choices.js';
import { Dialogs } from './dialogs.js';
import { Installation } from './installation.js';
import { Jobs } from './jobs.js';
import { Lab } from './lab.js';
import { Navigation } from './address/navigation.js';
import { Notices } from './notices.js';
import { OpenMaze } from './saves/open-maze.js';
import { Player } from './player.js';
import { Pointer } from './pointer.js';
import { Saves } from './saves/saves.js';
import { SettingsStore } from './settings.js';
import { Theme } from './theme.js';

/** All that a workspace takes from outside. */
export interface Surroundings {
  readonly engine: Engine;
  readonly storage: MazeStorage;
  /** Shared by all tabs. */
  readonly preferences: Preferences;
  /** One tab's, which outlive a reload. */
  readonly tabPreferences: Preferences;
  readonly address: AddressBar;
  readonly requestFrame: (callback: (now: number) => void) => unknown;
  readonly prefersStillness: boolean;
  /** The user's first, as a tag such as `en-GB`. */
  readonly language: string;
}

export interface Stores {
  readonly notices: Notices;
  readonly jobs: Jobs;
  readonly dialogs: Dialogs;
  readonly pointer: Pointer;
  readonly theme: Theme;
  readonly saves: Saves;
  readonly app: App;
  readonly choices: ChoicesStore;
  readonly settings: SettingsStore;
  readonly player: Player;
  readonly openMaze: OpenMaze;
  readonly lab: Lab;
  readonly navigation: Navigation;
  readonly installation: Installation;
}

/** State that only one screen has. Its code loads with that screen. */
export type WorkspacePart<T> = new (workspace: Workspace) => T;

/** The open maze, its runs, and the stores around them. */
export interface Workspace extends Surroundings, Stores {
  /** This workspace's one instance of a part, made when it is first asked for. */
  readonly part: <T>(kind: WorkspacePart<T>) => T;
  /** Where several share a page, the window's shortcuts go only to the one in use. */
  readonly isInUse?: () => boolean;
}

/** Each store is given only those made before it. Nothing happens until `navigation.start()`, or a call to a store. */
export function createWorkspace(surroundings: Surroundings): Workspace {
  const basics = {
    ...surroundings,
    notices: new Notices(),
    jobs: new Jobs(),
    dialogs: new Dialogs(),
    pointer: new Pointer(),
    theme: new Theme(),
    saves: new Saves(),
    settings: new SettingsStore(surroundings),
  };
  const app = new App(basics, initialState(rememberedCourse(surroundings, 'course').state));
  const withApp = { ...basics, app };
  const withMaze = {
    ...withApp,
    choices: new ChoicesStore(withApp),
    player: new Player(withApp),
    openMaze: new OpenMaze(withApp),
  };
  const withLab = { ...withMaze, lab: new Lab(withMaze) };
  const routed = { ...withLab, navigation: new Navigation(withLab) };

  const parts = new Map<WorkspacePart<unknown>, unknown>();
  const workspace: Workspace = {
    ...routed,
    installation: new Installation(routed),
    part<T>(kind: WorkspacePart<T>): T {
      if (!parts.has(kind)) parts.set(kind, new kind(workspace));
      return parts.get(kind) as T;
    },
  };
  return workspace;
}
