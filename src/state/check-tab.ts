import { choiceField, StoredStore } from './stored-store.js';
import type { Workspace } from './workspace.js';

export const CHECK_TABS = ['paste', 'run'] as const;
export type CheckTabId = (typeof CHECK_TABS)[number];

/** Which way into Check is on show. It outlives a reload of the browser's tab. */
export class CheckTab extends StoredStore<{ tab: CheckTabId }> {
  constructor({ tabPreferences }: Workspace) {
    super(tabPreferences, 'check-tab', { tab: choiceField(CHECK_TABS) });
  }

  choose(tab: CheckTabId): void {
    this.change({ tab });
  }
}
