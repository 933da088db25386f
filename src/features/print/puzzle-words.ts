import { msg } from '@lit/localize';
import { shapeName } from '../../i18n/words/shapes.js';
import type { Setup } from '../../kit/sheet/setup.js';

export const setShapeName = (shape: Setup['shape']): string =>
  shape === 'mixed' ? msg('Mixed shapes') : shapeName(shape);

export const difficultyName = (difficulty: Setup['difficulty']): string =>
  ({ any: msg('Any difficulty'), easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[difficulty];
