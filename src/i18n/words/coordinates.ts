import { msg } from '@lit/localize';
import type { Coordinates } from '../../../worker/maze/coordinates.js';

export const coordinateNames = (): Record<Coordinates, string> => ({
  'row-col-0': msg('(row, column) from 0'),
  'x-y-0': msg('(x, y) from 0'),
  'row-col-1': msg('(row, column) from 1'),
  'x-y-1': msg('(x, y) from 1'),
  'cell-0': msg('Cell numbers from 0'),
  'cell-1': msg('Cell numbers from 1'),
  'x-y-up-0': msg('(x, y) from 0, y upwards'),
  'tiles-row-col': msg('(row, column) of the tiles'),
  'tiles-x-y': msg('(x, y) of the tiles'),
});
