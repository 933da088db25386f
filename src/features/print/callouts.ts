/**
 * Where cells are too small for A and B to be read, each is repeated in large beside the maze, on a grey line to its
 * cell. A large letter on the cell itself would hide the corridors around it.
 */
import { isBlocked, NO_CELL } from '../../../worker/maze/grid.js';
import { geometryOf } from '../../render/geometry.js';
import type { Layout } from '../../render/layout.js';
import { endBadge } from '../../render/markers.js';
import { drawsOutline } from '../../render/outline.js';
import { PRINT } from '../../render/palette.js';
import { distance, partWay, type Point } from '../../render/points.js';
import type { Scene } from '../../render/scene.js';
import { polyline, type Shape } from '../../render/shapes.js';

/** In millimetres: the narrowest corridor whose own letter can be read, and the room that a callout takes. */
const READABLE_CORRIDOR = 4.2;
const CALLOUT_WIDTH = 7.5;
/** The lines of more would cover the maze. */
const MOST_GOALS = 12;
/** As turns clockwise from the right. Up and down come first, since the doors open that way. */
const DIRECTIONS = [18, 6, 0, 12, 3, 9, 15, 21, ...Array.from({ length: 8 }, (_, at) => 1.5 + 3 * at)].map(
  (hour) => hour / 24,
);

/** In the units of the maze's geometry. */
export interface Callout {
  letter: 'A' | 'B';
  cell: Point;
  centre: Point;
  radius: number;
}

const pointFrom = ({ x, y }: Point, turn: number, reach: number): Point => ({
  x: x + reach * Math.cos(2 * Math.PI * turn),
  y: y + reach * Math.sin(2 * Math.PI * turn),
});

/** Each takes the nearest blank paper. `cellWidth` is in millimetres. */
export function calloutsOf(scene: Scene, cellWidth: number): Callout[] {
  const geometry = geometryOf(scene);
  if (cellWidth * geometry.room >= READABLE_CORRIDOR) return [];
  const radius = CALLOUT_WIDTH / 2 / cellWidth;
  const blocksAreBlank = drawsOutline(scene);
  const callouts: Callout[] = [];

  const isBlank = (point: Point) => {
    const cell = geometry.cellUnder(point);
    return cell === NO_CELL || (blocksAreBlank && isBlocked(scene.cells[cell]));
  };
  const isFree = (centre: Point) =>
    [0, 0.35, 0.7, 1].every((share) =>
      DIRECTIONS.every((turn) => isBlank(pointFrom(centre, turn, share * radius))),
    ) && callouts.every((other) => distance(other.centre, centre) >= 2 * radius);
  const add = (letter: Callout['letter'], end: number) => {
    const cell = geometry.centre(end);
    let centre: Point | undefined;
    for (let reach = radius; !centre; reach += 0.25)
      centre = DIRECTIONS.map((turn) => pointFrom(cell, turn, reach)).find(isFree);
    callouts.push({ letter, cell, centre, radius });
  };

  const { start, goals = [] } = scene;
  if (start !== undefined) add('A', start);
  if (goals.length <= MOST_GOALS) for (const goal of goals) add('B', goal);
  return callouts;
}

/** The layout with its margins widened to hold the callouts. */
export function withRoomFor(callouts: readonly Callout[], layout: Layout): Layout {
  const span = (axis: 'x' | 'y', before: number, length: number) => {
    const edges = callouts.flatMap(({ centre, radius }) =>
      [centre[axis] - radius, centre[axis] + radius].map((at) => at * layout.cell),
    );
    const margin = Math.ceil(Math.max(before, ...edges.map((edge) => -edge)));
    return [margin, margin + Math.ceil(Math.max(length - before, ...edges))];
  };
  const [[left, width], [top, height]] = [
    span('x', layout.left, layout.width),
    span('y', layout.top, layout.height),
  ];
  return { ...layout, left, width, top, height };
}

export function calloutShapes(callouts: readonly Callout[], { left, top, cell: unit }: Layout): Shape[] {
  const at = ({ x, y }: Point): [number, number] => [left + x * unit, top + y * unit];
  const lines = callouts.map(({ cell, centre, radius }) => ({
    // It stops short of the small letter.
    d: polyline(at(centre), at(partWay(cell, centre, 0.4 / distance(cell, centre)))),
    stroke: '#00000066',
    width: radius * unit * 0.16,
  }));
  return [
    ...lines,
    ...callouts.flatMap(({ letter, centre, radius }) =>
      endBadge(letter, at(centre), 2 * radius * unit, PRINT),
    ),
  ];
}
