import { css, html } from 'lit';

export const tabStyles = css`
  [role='tablist'] {
    display: flex;
    padding: 3px;
    border-radius: 11px;
    background: var(--sunken);
  }
  [role='tab'] {
    --control: 30px;
    flex: auto;
    border: 0;
    background: none;
    color: var(--faint);
  }
  [role='tab'][aria-selected='true'] {
    background: var(--surface) !important;
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    [role='tab'][aria-selected='true'] {
      text-decoration: underline;
    }
  }
`;

/** Each tab's id is `tab-` and its own, for its panel to be labelled by. */
export function tabs<Id extends string>(
  label: string,
  names: Record<Id, string>,
  chosen: Id,
  choose: (id: Id) => unknown,
) {
  const ids = Object.keys(names) as Id[];
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const at = (ids.indexOf(chosen) + step + ids.length) % ids.length;
    choose(ids[at]);
    ((event.currentTarget as HTMLElement).children[at] as HTMLElement).focus();
  };
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>
    ${ids.map((id) => html`<button role="tab" id="tab-${id}" aria-selected=${id === chosen} tabindex=${id === chosen ? 0 : -1} @click=${() => choose(id)}>${names[id]}</button>`)}
  </div>`;
}
