/** As much of a browser as a workspace takes: tabs that share their storage, each with its own history and worker. */
import 'fake-indexeddb/auto';
import { setMaxListeners } from 'node:events';
import { vi } from 'vitest';
import { Engine } from '../engine/engine.js';
import { startLocalWorker } from '../engine/worker.testing.js';
import { AddressBar } from './address/address.js';
import { MazeStorage } from '../storage/maze-storage.js';
import { Preferences } from '../storage/preferences.js';
import { createWorkspace } from './workspace.js';

export const until = (check) => vi.waitFor(check, { interval: 2, timeout: 20_000 });

function storageArea(onWrite) {
  const values = new Map();
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => (values.set(key, value), onWrite?.(key)),
  };
}

class TabWindow extends EventTarget {
  index = 0;
  sessionStorage = storageArea();

  constructor(public entries) {
    super();
  }

  get location() {
    return this.entries[this.index];
  }

  get history() {
    return {
      state: this.location.state,
      replaceState: (state, _, hash) => (this.entries[this.index] = { state, hash }),
      pushState: (state, _, hash) => this.entries.splice(++this.index, Infinity, { state, hash }),
    };
  }
}

export function newBrowser() {
  const database = crypto.randomUUID();
  const tabs = new EventTarget();
  setMaxListeners(100, tabs);
  const localStorage = storageArea((key) =>
    queueMicrotask(() => tabs.dispatchEvent(Object.assign(new Event('storage'), { key }))),
  );

  async function load(window) {
    const calls = [];
    const workspace = createWorkspace({
      engine: new Engine(() => startLocalWorker(calls)),
      storage: new MazeStorage(database),
      preferences: new Preferences(() => localStorage, tabs),
      tabPreferences: new Preferences(() => window.sessionStorage),
      address: new AddressBar(window),
      requestFrame: (callback) => setTimeout(() => callback(performance.now())),
      prefersStillness: true,
      language: 'en-GB',
    });
    const tab = {
      ...workspace,
      calls,
      window,
      said: () => workspace.notices.state.list.map(({ text }) => text()),
      /** Waits until the maze is open and saved, and the address is up to date. */
      async rest() {
        await until(() => {
          if (workspace.navigation.state.following || workspace.app.isPending || workspace.lab.state.working)
            throw new Error('Still busy');
        });
        await workspace.app.settled();
        await workspace.lab.recorded();
        await workspace.navigation.settle();
        return tab;
      },
      go(distance) {
        window.index += distance;
        window.dispatchEvent(new Event('popstate'));
        return tab.rest();
      },
      follow(hash) {
        window.entries.splice(window.index + 1, Infinity, { state: null, hash });
        return tab.go(1);
      },
      reload: () =>
        load(Object.assign(new TabWindow([window.location]), { sessionStorage: window.sessionStorage })),
    };
    workspace.navigation.start();
    return tab.rest();
  }

  return { newTab: (hash = '') => load(new TabWindow([{ state: null, hash }])) };
}
