/** The address bar and the browser's history. */

export interface Address {
  hash: string;
  /** The open maze's id in the library. It is kept with the history entry, and is no part of a link. */
  mazeId?: string;
}

export class AddressBar {
  constructor(private readonly tab: Pick<Window, 'history' | 'location' | 'addEventListener'>) {}

  /** Whether Clew wrote this history entry, where a link that was followed has no state. */
  isOwnEntry(): boolean {
    return this.tab.history.state !== null;
  }

  read(): Address {
    const { mazeId } = (this.tab.history.state ?? {}) as { mazeId?: unknown };
    return { hash: this.tab.location.hash, mazeId: typeof mazeId === 'string' ? mazeId : undefined };
  }

  write({ hash, mazeId }: Address, how: 'push' | 'replace'): void {
    // Safari throws after a hundred writes in half a minute, so none is wasted.
    const now = this.read();
    if (how === 'replace' && this.isOwnEntry() && now.hash === hash && now.mazeId === mazeId) return;
    this.tab.history[`${how}State`]({ mazeId }, '', hash);
  }

  /** Calls back on Back, on Forward, and when a link or the user changes the hash. */
  onChange(listener: () => void): void {
    this.tab.addEventListener('popstate', listener);
  }
}

export const asksForEmbed = (): boolean => /[#&]embed=1(&|$)/.test(location.hash);

export const isOpenedAsFile = (): boolean => location.protocol === 'file:';

export const urlWith = (hash: string): string => new URL(hash, location.href).href;

/** Whether this copy of Clew has an address that no other computer can reach. */
export const isLocalOnly = (): boolean =>
  isOpenedAsFile() || /^((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
