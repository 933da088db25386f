/** Importing this adds the grids that are not square. */
import type { Size } from '../grid.js';
import type { GridId } from '../ids.js';
import { TOPOLOGIES, type Topology } from '../topology.js';
import { HexTopology } from './hex.js';
import { polarTopology } from './polar.js';
import { triangleTopology } from './triangle.js';
import { WeaveTopology } from './weave.js';

const SHAPES: Record<Exclude<GridId, 'square'>, (size: Size) => Topology> = {
  hex: (size) => new HexTopology(size),
  triangle: triangleTopology,
  polar: polarTopology,
  weave: (size) => new WeaveTopology(size),
};

Object.assign(TOPOLOGIES, SHAPES);
