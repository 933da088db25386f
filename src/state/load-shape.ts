import { isSquare, type Grid } from '../../worker/maze/grid.js';

/** Gives a maze or a grid back once the page has the code for its shape. The first screen has only the square's. */
export async function withShapeLoaded<Shaped extends Grid>(shaped: Shaped): Promise<Shaped> {
  if (!isSquare(shaped)) await import('../render/shapes/all.js');
  return shaped;
}
