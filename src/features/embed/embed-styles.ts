import { css } from 'lit';

export const embedStyles = css`
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    box-sizing: border-box;
    height: 100dvh;
    min-height: 15rem;
    padding: 0 var(--space-2);
    font-size: clamp(var(--text-1), min(1.5vw, 2.6vh), 1.5rem);
    --heading-size: 1.1em;
    --help-display: none;
  }
  .top {
    display: flex;
    gap: 0.7em;
    align-items: center;
    height: 2.6em;
    line-height: 1.2;
  }
  .top h1 {
    max-width: 40%;
    font: 600 1.1em/1.1 var(--serif);
  }
  .said {
    flex: 1;
    max-height: 2.4em;
    overflow: hidden;
  }
  .top a {
    margin-inline-start: auto;
    padding-block: 0.45em;
    white-space: nowrap;
  }
  strong {
    color: var(--thread);
  }
  .panes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .pane {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .pane h2 {
    overflow: hidden;
    font-size: 1em;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  clew-canvas {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .pane:not(:only-child) clew-structure {
    font-size: 0.88em;
  }
  .pane.beside {
    flex-direction: row;
    gap: var(--space-2);
  }
  .beside clew-structure {
    width: max(15em, 25%);
    overflow: hidden;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    justify-content: center;
    padding: 3px 0 0;
    color: var(--faint);
    list-style: none;
  }
  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
  li .picture {
    width: 1.1em;
    height: 1.1em;
  }
  clew-transport {
    padding-bottom: 3px;
    font-size: var(--text-3);
  }
  main.empty {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: var(--space-4);
    font-size: var(--text-3);
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media (max-width: 459px) {
    .top {
      display: grid;
      grid-template: 2.4em 2.4em / minmax(0, 1fr) auto;
      gap: 0;
      height: auto;
    }
    .top h1 {
      max-width: none;
    }
    .said {
      grid-area: 2 / 1 / 3 / 3;
    }
    .top a {
      grid-area: 1 / 2;
    }
  }
  @media (orientation: portrait) {
    .panes {
      grid-template-columns: minmax(0, 1fr);
      grid-auto-flow: row;
    }
  }
`;
