import { Engine } from './engine/engine.js';
import { AddressBar } from './routing/address.js';
import type { Surroundings } from './state/workspace.js';
import { MazeStorage } from './storage/maze-storage.js';
import { Preferences } from './storage/preferences.js';

const startWorker = () => new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });

/** This tab's worker, storage and address. */
export function browserSurroundings(): Surroundings {
  // Only secure origins have these.
  const { locks, storage } = navigator as Partial<Navigator>;
  return {
    engine: new Engine(startWorker, locks),
    storage: new MazeStorage('clew', storage),
    preferences: new Preferences(() => localStorage, window),
    tabPreferences: new Preferences(() => sessionStorage),
    address: new AddressBar(window),
    requestFrame: (callback) => requestAnimationFrame(callback),
    prefersStillness: matchMedia('(prefers-reduced-motion: reduce)').matches,
    language: navigator.language,
  };
}
