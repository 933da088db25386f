/** The maze's colours, as `#rrggbb`. The canvas, the legend and exported pictures all take them from here. */
export interface Palette {
  paper: string;
  ink: string;
  faint: string;
  /** Cells that a generator has not reached. */
  uncarved: string;
  done: string;
  frontier: string;
  frontierMark: string;
  filled: string;
  thread: string;
  pointer: string;
  /** Mixed into a cell's colour, the more the dearer the cell. */
  terrain: string;
  /** The heat map's colours, near to far, then those that tell sets apart, and then CLRS's. */
  tints: readonly string[];
  /** With only black to draw in, the thread is dotted to tell it from the walls. */
  monochrome?: true;
}

export const HEAT_TINTS = 24;
export const SET_TINTS = 13;
/** CLRS's three colours, as far apart as the walls allow. */
export const [WHITE, GREY, BLACK] = [37, 38, 39];

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + (target[index] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A colour as one pixel of an ImageData, read as a little-endian word. */
export function toPixel(colour: string): number {
  const [red, green, blue] = channels(colour);
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

function ramp(near: string, middle: string, far: string): string[] {
  return Array.from({ length: HEAT_TINTS }, (_, index) => {
    const along = (2 * index) / (HEAT_TINTS - 1);
    return along < 1 ? mix(near, middle, along) : mix(middle, far, along - 1);
  });
}

const SET_HUES = [
  '#4e9ad6',
  '#e8a020',
  '#4caf7d',
  '#b47bd6',
  '#e0796b',
  '#3fb8c0',
  '#b5b53a',
  '#e084b4',
  '#5560e0',
  '#7fd13a',
  '#f2dc30',
  '#a0693a',
  '#d62f7a',
];

export const LIGHT: Palette = {
  paper: '#fffefb',
  ink: '#22252e',
  faint: '#5f636d',
  uncarved: '#ddd8cb',
  done: '#cfe2f2',
  frontier: '#fbd587',
  frontierMark: '#855400',
  filled: '#c9c3b5',
  thread: '#c9342b',
  pointer: '#1763b8',
  terrain: '#7d7436',
  tints: [
    ...ramp('#fdf3b8', '#86d0b6', '#7f8fe0'),
    ...SET_HUES.map((hue) => mix(hue, '#ffffff', 0.55)),
    '#fffefb',
    '#d8d9dc',
    '#9a9da4',
  ],
};

export const DARK: Palette = {
  paper: '#1b1e25',
  ink: '#e6e3da',
  faint: '#a4a8b2',
  uncarved: '#393d47',
  done: '#274563',
  frontier: '#6e5217',
  frontierMark: '#ffcf6b',
  filled: '#484c56',
  thread: '#ff7263',
  pointer: '#7db9ff',
  terrain: '#878050',
  tints: [
    ...ramp('#756617', '#17614f', '#33308a'),
    ...SET_HUES.map((hue) => mix(hue, '#1b1e25', 0.55)),
    '#5f636d',
    '#393d47',
    '#000000',
  ],
};

/** For slides and files, which sit on white whatever the theme. */
export const PICTURE: Palette = { ...LIGHT, paper: '#ffffff' };

/** For printers: black on white, with no grey. */
export const PRINT: Palette = {
  ...PICTURE,
  ink: '#000000',
  faint: '#000000',
  thread: '#000000',
  monochrome: true,
};
