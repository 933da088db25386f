/** Importing this adds the grids that are not square, and the pens that draw them. */
import type { Size } from '../../../worker/maze/grid.js';
import type { GridId } from '../../../worker/maze/ids.js';
import '../../../worker/maze/shapes/all.js';
import { GEOMETRIES } from '../geometry.js';
import { PENS } from '../pens.js';
import type { ShapeGeometry } from './geometry.js';
import { HexGeometry } from './hex.js';
import type { ShapePen } from './pen.js';
import { PolarPen } from './polar-pen.js';
import { PolarGeometry } from './polar.js';
import { HexPen, TrianglePen } from './polygon-pen.js';
import { TriangleGeometry } from './triangle.js';
import { WeavePen } from './weave-pen.js';
import { WeaveGeometry } from './weave.js';

type ForEachShape<T> = Record<Exclude<GridId, 'square'>, T>;

Object.assign(GEOMETRIES, {
  hex: (size) => new HexGeometry(size),
  triangle: (size) => new TriangleGeometry(size),
  polar: (size) => new PolarGeometry(size),
  weave: (size) => new WeaveGeometry(size),
} satisfies ForEachShape<(size: Size) => ShapeGeometry>);

Object.assign(PENS, {
  hex: HexPen,
  triangle: TrianglePen,
  polar: PolarPen,
  weave: WeavePen,
} satisfies ForEachShape<new (...given: ConstructorParameters<typeof ShapePen>) => ShapePen>);
