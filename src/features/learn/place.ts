import type { Size } from '../../../worker/maze/grid.js';
import { cellName } from '../../i18n/cells.js';

/** A lesson's figure has no textbook, so its axes and its words both count rows and columns from 0. */
export const place = ({ rows, cols }: Size, cell: number): string =>
  cellName({ rows, cols, coordinates: 'row-col-0' }, cell);
