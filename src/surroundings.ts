import { IS_SINGLE_FILE } from './single-file/edition.js';
import { Engine } from './engine/engine.js';
import { startWorker } from './engine/start-worker.js';
import { AddressBar } from './state/address/address.js';
import type { Surroundings } from './state/workspace.js';
import { MazeStorage } from './storage/maze-storage.js';
import { Preferences } from './storage/preferences.js';

/** This tab's worker, storage and address. */
export function browserSurroundings(): Surroundings {
  // Only secure origins have these.
  const { locks, storage } = navigator as Partial<Navigator>;
  return {
    // A file's worker need not share its locks, and would then be taken for dead.
    engine: new Engine(startWorker, IS_SINGLE_FILE ? undefined : locks),
    storage: new MazeStorage('clew', storage),
    preferences: new Preferences(() => localStorage, window),
    tabPreferences: new Preferences(() => sessionStorage),
    address: new AddressBar(window),
    requestFrame: (callback) => requestAnimationFrame(callback),
    prefersStillness: matchMedia('(prefers-reduced-motion: reduce)').matches,
    language: navigator.language,
  };
}
