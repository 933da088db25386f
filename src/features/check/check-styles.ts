import { css } from 'lit';
import { NARROW } from '../../ui/styles.js';

/** The verdict above the maze, for either way into Check. */
export const resultStyles = css`
  .result {
    display: grid;
    grid-template: fit-content(36%) minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
  }
  .verdicts {
    position: relative;
    grid-auto-rows: max-content;
    overflow-y: auto;
    scrollbar-width: thin;
    outline-offset: -2px;
  }
  .verdicts.is-problem {
    border-inline-start: 4px solid var(--thread);
  }
  .verdicts.is-good {
    border-inline-start: 4px solid var(--good);
  }
  .verdicts .title {
    font: 600 var(--text-5) / 1.25 var(--serif);
  }
  .verdicts p {
    overflow-wrap: anywhere;
  }
  pre {
    max-height: 7.5em;
    padding: 6px 10px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.3;
    scrollbar-width: thin;
  }
  @media ${NARROW} {
    .result {
      grid-template-rows: none;
    }
  }
`;

export const checkStyles = css`
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(22rem, 35vw, 40rem) minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
    padding: var(--space-3) var(--space-4);
  }
  .input {
    position: relative;
    grid-auto-rows: max-content;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .input.run {
    grid-auto-rows: minmax(0, 1fr);
  }
  .input.run > .card {
    grid-template-rows: auto minmax(0, 1fr);
  }
  .top {
    justify-content: space-between;
  }

  .offer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: end;
  }
  textarea {
    background: var(--paper);
  }
  .verdict + .verdict {
    padding-top: var(--space-2);
    border-top: 1px solid var(--rule);
  }
  .cause ~ .verdict strong {
    font: inherit;
  }
  /* It covers the last verdict, but only if the next is slow to come. */
  .busy {
    position: absolute;
    inset: 0;
    padding: inherit;
    background: inherit;
    animation: wait 0.2s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }

  @media ${NARROW} {
    .screen {
      grid-template: none / minmax(0, 1fr);
      gap: var(--space-2);
      height: auto;
      padding: var(--space-2);
    }
    /* The verdict comes right under the box, and the details after the maze. */
    .input {
      display: contents;
    }
    .details {
      order: 1;
    }
    [role='tablist'] {
      flex: 1 0 100%;
    }
  }
`;
