/** Thin walls, the same maze as tiles, scattered blocks, or one empty room. */
export const LAYOUTS = ['walls', 'blocks', 'obstacles', 'field'] as const;
export type MazeLayout = (typeof LAYOUTS)[number];

export const DEFAULT_DENSITY = 0.3;
export const MAX_DENSITY = 0.6;

/** Whether a generator, and its loops, have any say in a layout. */
export const isCarved = (layout: MazeLayout): boolean => layout === 'walls' || layout === 'blocks';
