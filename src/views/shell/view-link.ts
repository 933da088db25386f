import { html, nothing } from 'lit';
import { formatLink, type View } from '../../routing/link.js';

/** A link to another screen, which keeps the maze and the run. It sends `view-chosen`. */
export function viewLink(view: View, label: string, { current = false, look = '' } = {}) {
  const go = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget?.dispatchEvent(
      new CustomEvent('view-chosen', { detail: view, bubbles: true, composed: true }),
    );
  };
  return html`<a
    class=${look}
    href=${formatLink({ view })}
    aria-current=${current ? 'page' : nothing}
    @click=${go}
    >${label}</a
  >`;
}
