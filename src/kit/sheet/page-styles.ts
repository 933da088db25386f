import { css } from 'lit';

/**
 * The printed pages. All lengths are in `--mm`, a millimetre of the paper, which is worked out from the page's
 * width. So the preview is the same layout at a smaller size.
 */
export const pageStyles = css`
  .paper {
    container-type: inline-size;
    aspect-ratio: var(--paper-width) / var(--paper-height);
    background: #fff;
    color: #000;
    color-scheme: light;
    forced-color-adjust: none;
  }
  .A4 {
    --paper-width: 210;
    --paper-height: 296;
  }
  .Letter {
    --paper-width: 215.9;
    --paper-height: 278.4;
  }
  .page {
    --mm: calc(100cqw / var(--paper-width));
    display: grid;
    grid-template: repeat(var(--down, 1), minmax(0, 1fr)) / repeat(var(--across, 1), minmax(0, 1fr));
    gap: calc(7 * var(--mm));
    height: calc(var(--paper-height) * var(--mm));
    padding: calc(12 * var(--mm));
    font-size: calc(var(--type, 3.7) * var(--mm));
    line-height: 1.3;
  }
  .per-2 {
    --down: 2;
    --type: 3.2;
  }
  .per-4 {
    --down: 2;
    --across: 2;
    --type: 2.7;
  }
  .per-6 {
    --down: 3;
    --across: 2;
    --type: 2.3;
  }

  .sheet {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
  }
  .sheet header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3em 1em;
    align-items: baseline;
  }
  .sheet h2 {
    font:
      700 1.35em/1.2 Georgia,
      'Times New Roman',
      serif;
    overflow-wrap: anywhere;
  }
  .code,
  .cells {
    font-family: var(--mono);
  }
  .caveats {
    grid-column: 1 / -1;
  }
  .who {
    grid-column: 1 / -1;
    display: flex;
    gap: 0.5em;
    padding-top: 0.3em;
    overflow-wrap: anywhere;
  }
  .who > :first-child {
    flex: none;
  }
  .who .rule {
    flex: 0 1 22em;
    border-bottom: calc(0.25 * var(--mm)) solid;
  }
  /* In the gutter, so that it takes no room from the maze. */
  .origin {
    position: absolute;
    inset: 100% 0 auto auto;
    padding-top: calc(1 * var(--mm));
    color: inherit;
    font-size: calc(2.1 * var(--mm));
    line-height: 1.1;
  }
  .figure {
    position: relative;
    min-height: 0;
  }
  .picture {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .task {
    display: grid;
    grid-template: 'figure text' minmax(0, 1fr) 'room room' auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.8em 1.2em;
  }
  .per-2 .task.lined {
    grid-template: 'figure room' minmax(0, 1fr) 'text room' auto / minmax(0, 2fr) minmax(0, 3fr);
  }
  .per-4 .task {
    grid-template: 'figure' minmax(0, 1fr) 'text' auto 'room' auto / minmax(0, 1fr);
  }
  .task .figure {
    grid-area: figure;
  }
  .task .text {
    grid-area: text;
    display: grid;
    gap: 0.5em;
    align-content: start;
  }
  .task ol {
    grid-area: room;
    display: grid;
    padding: 0;
    list-style: none;
    font-size: 0.75em;
  }
  .lined ol {
    grid-auto-rows: minmax(0, 1fr);
  }
  .per-1 .lined ol {
    height: calc(145 * var(--mm));
  }
  .lined ol.two-columns {
    grid-auto-flow: column;
    grid-template: repeat(21, minmax(0, 1fr)) / 1fr 1fr;
    column-gap: 2em;
  }
  .lined li {
    display: flex;
    align-items: end;
    border-bottom: calc(0.2 * var(--mm)) solid;
  }
  .more-room {
    padding: 0;
    list-style: none;
    font-size: 0.75em;
  }
  .more-room li {
    display: grid;
    grid-template-rows: 1fr 1fr;
    align-items: end;
    height: calc(12 * var(--mm));
    border-bottom: calc(0.2 * var(--mm)) solid;
  }
  .more-room li::after {
    align-self: start;
    border-top: calc(0.2 * var(--mm)) dotted;
    content: '';
  }
  .boxed ol {
    grid-template-columns: repeat(var(--boxes, 11), 1fr);
    gap: calc(0.7 * var(--mm));
  }
  .boxed li {
    height: 3.7em;
    padding: 0 0.2em;
    border: calc(0.2 * var(--mm)) solid;
  }
  :is(.per-4, .per-6) .boxed li {
    height: 3.3em;
  }
  .per-4 .boxed ol {
    --boxes: 9;
  }

  .answer {
    display: grid;
    grid-template: minmax(0, 1fr) / calc(52 * var(--mm)) minmax(0, 1fr);
    gap: calc(4 * var(--mm));
    font-size: calc(2.6 * var(--mm));
  }
  .answer > div {
    display: grid;
    grid-template: calc(52 * var(--mm)) / minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }
  .page table {
    align-self: start;
    table-layout: fixed;
    font-size: calc(2.5 * var(--mm));
  }
  .page :is(th, td) {
    padding: calc(0.2 * var(--mm)) calc(1 * var(--mm));
    border: 0;
    color: inherit;
    font-size: inherit;
    vertical-align: top;
    overflow-wrap: anywhere;
  }
  .page thead th,
  .quick td {
    border-bottom: calc(0.2 * var(--mm)) solid !important;
  }
  .number {
    width: calc(9 * var(--mm));
  }
  .action,
  .short {
    width: calc(15 * var(--mm));
  }
  .long {
    width: calc(33 * var(--mm));
  }
  .quick caption {
    padding: 0 calc(1 * var(--mm));
    color: inherit;
    font: inherit;
    text-align: start;
  }
  .quick td {
    height: calc(7.4 * var(--mm));
    vertical-align: middle;
  }

  @media print {
    .paper {
      width: calc(var(--paper-width) * 1mm);
      break-inside: avoid;
    }
    .leaf:not(:last-child) {
      break-after: page;
    }
  }
`;
