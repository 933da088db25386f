import { css, html, nothing } from 'lit';
import { MazeError } from '../../worker/maze/errors.js';
import { problemText } from '../i18n/words/problems.js';

export const refusalStyles = css`
  .refusal.card {
    border-inline-start: 4px solid var(--thread);
    overflow-wrap: anywhere;
  }
  .refusal pre {
    margin-top: 6px;
    padding: 6px 8px;
    border-radius: 6px;
    background: var(--sunken);
    white-space: pre-wrap;
  }
`;

/** Why something was refused, with the line at fault if there is one. */
export function refusal(error: unknown) {
  const excerpt = error instanceof MazeError ? error.excerpt : undefined;
  return html`<div class="refusal card" role="alert">
    <p>${problemText(error)}</p>
    ${excerpt ? html`<pre>${excerpt}</pre>` : nothing}
  </div>`;
}
