import { isLocalOnly, urlWith } from './address.js';
import { StoredStore, textValue } from '../stored-store.js';
import type { Workspace } from '../workspace.js';

/** What people type for a site, as the address of its page. Undefined if it is none. */
export function siteAddress(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  const withScheme = /^[a-z]+:\/\//i.test(text) ? text : `https://${text}`;
  if (/\s/.test(text) || !URL.canParse(withScheme)) return undefined;
  const url = new URL(withScheme);
  if (!/^https?:$/.test(url.protocol) || url.username || (withScheme !== text && !url.hostname.includes('.')))
    return undefined;
  return url.origin + url.pathname + (/\/$|\.html?$/.test(url.pathname) ? '' : '/');
}

/** Where other people open Clew. Only the user can say, if this copy runs on their own computer. */
export class PublicAddress extends StoredStore<{ typed: string }> {
  constructor({ preferences }: Workspace) {
    super(preferences, 'public-address', { typed: textValue });
  }

  /** A link's hash goes after it. */
  get base(): string | undefined {
    return isLocalOnly() ? siteAddress(this.state.typed) : urlWith('#').slice(0, -1);
  }
}
