import { html } from 'lit';

/** Paths on a 24 x 24 grid. */
const SOLID = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
  back: 'M6 6v12M18 6l-8 6 8 6z',
  forward: 'M18 6v12M6 6l8 6-8 6z',
  end: 'M21 6v12M3 7l6 5-6 5zM12 7l6 5-6 5z',
};
const OUTLINE = {
  landmark: 'M3 12h8l4-6h6M11 12l4 6h6M18 3l3 3-3 3M18 15l3 3-3 3',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  follow: 'M12 2v4M12 18v4M2 12h4M18 12h4M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0',
  up: 'M6 15l6-6 6 6',
  right: 'M9 6l6 6-6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  close: 'M6 6l12 12M18 6L6 18',
  arrow: 'M12 19V5M6 11l6-6 6 6',
  undo: 'M4 5v6h6M5 11a8 8 0 1 1 2 7',
  redo: 'M20 5v6h-6M19 11a8 8 0 1 0-2 7',
  lab: 'M4 20V4h16v16H9V9h6v6',
  learn: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14',
  check: 'M4 13l5 5L20 7',
  teach: 'M3 5h18v11H3zM8 20h8M12 16v4',
  library: 'M5 4v16M10 4v16M14 5l5 15',
  help: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01',
  open: 'M3 19V5h6l2 3h10v11z',
  export: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  print: 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z',
  share: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  overlays: 'M12 4l9 5-9 5-9-5zM3 14l9 5 9-5',
};
export type IconName = keyof typeof SOLID | keyof typeof OUTLINE;

export const icon = (name: IconName) =>
  html`<svg class="icon ${name in SOLID ? 'solid' : ''}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${{ ...SOLID, ...OUTLINE }[name]}></path>
  </svg>`;
