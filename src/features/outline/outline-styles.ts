import { css } from 'lit';
import { NARROW } from '../../ui/styles.js';

export const outlineStyles = css`
  :host {
    --dialog-width: 60rem;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem;
    gap: var(--space-4);
    align-items: start;
  }
  .view {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: min(31rem, 100dvh - 12rem);
  }
  .view > p {
    place-self: center;
    max-width: 22rem;
    text-align: center;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .figures button {
    aspect-ratio: 1;
    height: auto;
    padding: 7px;
  }
  .figures svg {
    width: 100%;
    height: 100%;
    fill: currentColor;
    fill-rule: evenodd;
    stroke: none;
  }
  textarea {
    font: inherit;
    font-size: var(--text-4);
    resize: none;
  }
  .remedies {
    display: grid;
    gap: var(--space-1);
  }
  @media ${NARROW} {
    .columns {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-2);
    }
    .view {
      height: min(15rem, 32dvh);
    }
  }
`;
