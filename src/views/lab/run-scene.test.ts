import { expect, it } from 'vitest';
import { distancesFromStart } from '../../../worker/analysis/explore.js';
import { tileMaze } from '../../../worker/testing/reference.js';
import { searchOf } from '../../playback/recordings.testing.js';
import { NO_TINT } from '../../render/scene.js';
import { labScene } from './run-scene.js';

const MAZE = tileMaze('.A..B', '#.###');

/** What an overlay gives each cell of the top row, once three of them are marked. */
function topRow(settings, overlay) {
  const cursor = searchOf(MAZE, { algorithm: 'bfs' });
  cursor.seek(5);
  const scene = labScene(MAZE, { kind: 'search', cursor }, settings, {
    moves: distancesFromStart(MAZE),
    farthest: 3,
  });
  return [0, 1, 2, 3, 4].map(scene[overlay]);
}

it.each([
  ['visit numbers', { numbers: 'visit' }, 'text', ['3', '1', '4', '', '']],
  ['distances', { numbers: 'distance' }, 'text', ['1', '0', '1', '', '']],
  ['the heat map', { heat: true }, 'tint', [6, 0, 6, NO_TINT, NO_TINT]],
  ['parent arrows', { arrows: true }, 'arrow', [1, 8, 3, 8, 8]],
])('%s show only what the search has reached', (_, settings, overlay, expected) => {
  expect(topRow(settings, overlay)).toEqual(expected);
});
