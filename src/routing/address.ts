/** The address bar and the browser's history. */

export interface Address {
  hash: string;
  /** The open maze's id in the library. It is kept with the history entry, and is no part of a link. */
  mazeId?: string;
}

/** Whether Clew wrote this history entry, where a link that was followed has no state. */
export const isOwnEntry = (): boolean => history.state !== null;

export function readAddress(): Address {
  const { mazeId } = (history.state ?? {}) as { mazeId?: unknown };
  return { hash: location.hash, mazeId: typeof mazeId === 'string' ? mazeId : undefined };
}

export function writeAddress({ hash, mazeId }: Address, how: 'push' | 'replace'): void {
  // Safari throws after a hundred writes in half a minute, so none is wasted.
  const now = readAddress();
  if (how === 'replace' && isOwnEntry() && now.hash === hash && now.mazeId === mazeId) return;
  history[`${how}State`]({ mazeId }, '', hash);
}

/** Calls back on Back, on Forward, and when a link or the user changes the hash. */
export function onAddressChange(listener: () => void): void {
  addEventListener('popstate', listener);
}

export const urlWith = (hash: string): string => new URL(hash, location.href).href;

/** Whether this copy of Clew has an address that no other computer can reach. */
export const isLocalOnly = (): boolean =>
  /^(|(.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
