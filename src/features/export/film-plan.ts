/** The size and the timing of a run's animation. */
import type { Grid } from '../../../worker/maze/grid.js';
import { wholeLayout, type Layout } from '../../render/layout.js';

export const FILM_SECONDS = [5, 15, 30] as const;
export const [CAPTION_HEIGHT, LEGEND_HEIGHT, MARGIN] = [44, 36, 12];
/** A 720p slide. */
const [MOST_WIDTH, MOST_HEIGHT] = [1280, 720];
/** Room for a caption and the legend, however narrow the maze. */
const [LEAST_LANE_WIDTH, LEAST_WIDTH] = [480, 640];
const [SMALLEST_CELL, LARGEST_CELL] = [2, 64];
const FRAMES_A_SECOND = 10;
const LONGEST_DELAY = 500;
const LAST_DELAY = 3000;

export interface FilmSize {
  width: number;
  height: number;
  /** Of one lane's maze. */
  layout: Layout;
}

export interface Shot {
  position: number;
  /** In milliseconds. */
  delay: number;
}

/** With the largest cells that fit a slide. Undefined if even the smallest do not. */
export function filmSize(grid: Grid, lanes: number, labels: boolean): FilmSize | undefined {
  for (let cell = LARGEST_CELL; cell >= SMALLEST_CELL; cell--) {
    const layout = wholeLayout(grid, cell, labels);
    const width = Math.max(LEAST_WIDTH, lanes * Math.max(LEAST_LANE_WIDTH, layout.width + 2 * MARGIN));
    const height = CAPTION_HEIGHT + layout.height + LEGEND_HEIGHT;
    if (width <= MOST_WIDTH && height <= MOST_HEIGHT) return { width, height, layout };
  }
  return undefined;
}

/** Every step of a short run, and even strides through a long one. It rests on the last. */
export function shotsOf(length: number, seconds: number): Shot[] {
  const strides = Math.min(length, seconds * FRAMES_A_SECOND);
  // A GIF counts in hundredths of a second.
  const delay = Math.min(LONGEST_DELAY, 10 * Math.floor((100 * seconds) / strides));
  return [
    ...Array.from({ length: strides }, (_, at) => ({ position: Math.round((at * length) / strides), delay })),
    { position: length, delay: LAST_DELAY },
  ];
}
