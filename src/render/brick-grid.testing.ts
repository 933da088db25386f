/** A grid that is not square, as one Topology and one Geometry: bricks, each course shifted by half. A brick has six neighbours. */
import { TableTopology } from '../../worker/maze/shapes/table-topology.js';
import { TOPOLOGIES } from '../../worker/maze/topology.js';
import { GEOMETRIES } from './geometry.js';

/** Clockwise from the top right, as steps between centres. */
const STEPS = [
  [0.5, -1],
  [1, 0],
  [0.5, 1],
  [-0.5, 1],
  [-1, 0],
  [-0.5, -1],
];
const CORNERS = [
  [0, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [0, 0.5],
  [-0.5, 0.5],
  [-0.5, -0.5],
];

GEOMETRIES.brick = ({ rows, cols }) => {
  const centre = (cell) => {
    const row = Math.floor(cell / cols);
    return { x: (cell % cols) + 0.5 + (row % 2) / 2, y: row + 0.5 };
  };
  return {
    width: cols + 0.5,
    height: rows,
    centre,
    wall: (cell, way) =>
      [CORNERS[way], CORNERS[(way + 1) % 6]].map(([x, y]) => ({
        x: centre(cell).x + x,
        y: centre(cell).y + y,
      })),
    cellUnder({ x, y }) {
      const [row, col] = [Math.floor(y), Math.floor(x - (Math.floor(y) % 2) / 2)];
      return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
    },
    windowOver: () => ({ firstRow: 0, endRow: rows, firstCol: 0, endCol: cols }),
  };
};

TOPOLOGIES.brick = (size) => {
  const { centre, cellUnder } = GEOMETRIES.brick(size);
  return new TableTopology({
    cells: size.rows * size.cols,
    ways: 6,
    sidesOf: () => 63,
    neighbour: (cell, way) =>
      cellUnder({ x: centre(cell).x + STEPS[way][0], y: centre(cell).y + STEPS[way][1] }),
    wallBit: (_, way) => (way < 3 ? 1 << way : 0),
    distance(from, to) {
      const [across, down] = ['x', 'y'].map((axis) => Math.abs(centre(from)[axis] - centre(to)[axis]));
      return down + Math.max(0, across - down / 2);
    },
  });
};
