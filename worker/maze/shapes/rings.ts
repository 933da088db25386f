import type { Size } from '../grid.js';

/** How many cells each ring has, from the centre outwards. */
export function ringSizes(rings: number): number[] {
  const sizes = [1];
  for (let ring = 1; ring < rings; ring++)
    sizes.push(sizes[ring - 1] * Math.round((2 * Math.PI * ring) / sizes[ring - 1]));
  return sizes;
}

export const polarSize = (rings: number): Size => ({ rows: rings, cols: ringSizes(rings)[rings - 1] });
