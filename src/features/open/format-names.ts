import { msg } from '@lit/localize';
import type { Role } from '../../../worker/maze/format-options.js';
import type { FormatId } from '../../../worker/maze/ids.js';

export const formatNames: Record<FormatId, () => string> = {
  clew: () => msg('Clew file'),
  'carve-list': () => msg('Carve list'),
  'wall-list': () => msg('Wall list'),
  tiles: () => msg('Tile grid'),
  'line-art': () => msg('Line art'),
  'wall-table': () => msg('Wall table'),
  movingai: () => msg('Moving AI map'),
  'cost-grid': () => msg('Cost grid'),
};

export const roleNames: Record<Role, () => string> = {
  wall: () => msg('Wall'),
  floor: () => msg('Floor'),
  path: () => msg('Path'),
  start: () => msg('Start'),
  goal: () => msg('Goal'),
};
