import { msg, str } from '@lit/localize';
import type { Maze } from '../../../worker/maze/maze.js';
import { cellName, type Spelt } from '../../i18n/cells.js';
import type { Findings } from '../../storage/findings.js';
import { passed, type Check } from './check-scene.js';

/** What to say where the maze's file did not settle the endpoints. It `decides` if a pass would rest on the answer's own. */
export function doubtAboutEnds(
  maze: Maze & Spelt,
  findings: Findings | undefined,
  check: Check,
  { isInFile = false, endsAreFree = false } = {},
): { text: string; decides: boolean } | undefined {
  if (!findings || endsAreFree) return undefined;
  const { endpointsAssumed, endsFromPath = endpointsAssumed && findings.pathMoves === null } = findings;
  const [start, goal] = [cellName(maze, maze.start), cellName(maze, maze.goals[0])];
  if (isInFile && endsFromPath) {
    return {
      text: msg(
        str`The file does not mark both ends, so the path itself chose ${start} and ${goal}. If those are right, tick “Take the start and the goal from the answer”.`,
      ),
      decides: passed(check),
    };
  }
  if (!endpointsAssumed) return undefined;
  return {
    text: msg(
      str`The file does not give both ends, so Clew assumed ${start} and ${goal}. If the task has others, move them in Edit, or tick “Take the start and the goal from the answer”.`,
    ),
    decides: false,
  };
}
