import { expect, it } from 'vitest';
import { distancesFromStart } from '../../../worker/solvers/explore.js';
import { tileMaze } from '../../../worker/testing/reference.js';
import { DONE } from '../../playback/board.js';
import { searchOf } from '../../playback/recordings.testing.js';
import { NO_TINT } from '../../render/scene.js';
import { overlayDistances } from '../../state/distances.js';
import { newSearchRuns } from '../../state/run.js';
import { labScene } from './run-scene.js';

const MAZE = tileMaze('.A..B', '#.###');

/** What an overlay gives each cell of the top row, once three of them are marked. */
function topRow(settings, overlay) {
  const cursor = searchOf(MAZE, { algorithm: 'bfs' });
  cursor.seek(5);
  const scene = labScene(MAZE, { kind: 'search', cursor }, settings, [
    { diagonals: 'none', moves: distancesFromStart(MAZE), farthest: 3 },
  ]);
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

const ROOM = tileMaze('A..', '...', '..B');

/** The distance that each pane writes on B, once its search has got there. */
async function distancesAtGoal(runs, chosen) {
  const settings = { numbers: 'distance' };
  const workspace = {
    engine: { ask: async (call) => call({ distancesFromStart }) },
    choices: { state: { rules: chosen } },
    lab: { state: { runs } },
    settings: { state: settings },
  };
  const distances = await overlayDistances(workspace, ROOM);
  for (const { cursor } of runs) cursor.board.cells[8] |= DONE;
  return (runs.length > 0 ? runs : [undefined]).map((run) =>
    labScene(ROOM, run, settings, distances).text(8),
  );
}

it('distances count the diagonal moves of each lane, or with no search those chosen', async () => {
  const [straight, slanting] = [{ algorithm: 'bfs' }, { algorithm: 'bfs', diagonals: 'clear' }];
  const race = newSearchRuns(ROOM, { rules: straight, rival: slanting });
  expect(await distancesAtGoal(race, straight)).toEqual(['4', '2']);
  expect(await distancesAtGoal([], slanting)).toEqual(['2']);
  expect(await distancesAtGoal([], straight)).toEqual(['4']);
});
