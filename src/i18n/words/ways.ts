import { msg, str } from '@lit/localize';
import { hasWay, type Grid } from '../../../worker/maze/grid.js';
import { SECOND_OUT } from '../../../worker/maze/shapes/polar.js';
import { isTunnel } from '../../../worker/maze/shapes/weave.js';
import { topologyOf } from '../../../worker/maze/topology.js';
import { wayName } from './structures.js';

/** Each way, as the square's way that points most nearly as it does. */
const HEX_BEARINGS = [0, 4, 5, 2, 6, 7];
const CENTRE_BEARINGS = [4, 1, 5, 6, 3, 7];

/** A way out of a cell, on any grid. */
export function wayNameAt(grid: Grid, cell: number, way: number): string {
  switch (grid.grid) {
    case 'hex':
      return wayName(HEX_BEARINGS[way]);
    case 'weave':
      return isTunnel(way) ? msg(str`${wayName(way >> 1)} through a tunnel`) : wayName(way >> 1);
    case 'polar':
      if (cell === 0) return wayName(CENTRE_BEARINGS[way]);
      return [
        hasWay(topologyOf(grid).sidesOf(cell), SECOND_OUT)
          ? msg('outwards by the first fork')
          : msg('outwards'),
        msg('outwards by the second fork'),
        msg('clockwise'),
        msg('inwards'),
        msg('anticlockwise'),
      ][way];
    default:
      return wayName(way);
  }
}
