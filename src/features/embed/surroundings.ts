import { Engine } from '../../engine/engine.js';
import { startWorker } from '../../engine/start-worker.js';
import { AddressBar, type Address } from '../../state/address/address.js';
import type { Surroundings } from '../../state/workspace.js';
import { MazeStorage } from '../../storage/maze-storage.js';
import { Preferences } from '../../storage/preferences.js';

/** A frame shares its host's history, so this never writes to it. An embed has only one screen. */
class FixedAddress extends AddressBar {
  override read(): Address {
    return { hash: super.read().hash.replace(/(?<=[#&])view=[^&]*/, '') };
  }

  override write(): void {
    // The address stays as the host gave it.
  }
}

/** A worker and a clock. An embed is a guest on another's page, and neither reads nor keeps anything. */
export function embedSurroundings(): Surroundings {
  const forgetful = new Preferences(() => ({ getItem: () => null, setItem: () => undefined }));
  return {
    engine: new Engine(startWorker),
    storage: new MazeStorage(undefined),
    preferences: forgetful,
    tabPreferences: forgetful,
    address: new FixedAddress(window),
    requestFrame: (callback) => requestAnimationFrame(callback),
    prefersStillness: matchMedia('(prefers-reduced-motion: reduce)').matches,
    language: navigator.language,
  };
}
