import type { GridId } from '../../worker/maze/ids.js';
import type { Layout } from './layout.js';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';
import { SquarePen } from './square/pen.js';

/** Importing `shapes/all.ts` adds the others. */
export const PENS = { square: SquarePen } as unknown as Record<
  GridId,
  new (scene: Scene, layout: Layout) => Pen
>;

export const penFor = (scene: Scene, layout: Layout): Pen => new PENS[scene.grid](scene, layout);
