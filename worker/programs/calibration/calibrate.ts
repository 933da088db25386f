/** Learns how a program speaks, on mazes where only one answer is possible, before its search is tested. */
import { readOutput } from '../../answers/output.js';
import { COORDINATES } from '../../maze/coordinates.js';
import { fewestMovesIn } from '../../referee/paths.js';
import { isAccident } from '../accidents.js';
import type { Speech, StatedLength } from '../protocol.js';
import { drawnRoutesIn, listedRoutesIn } from '../routes.js';
import { placeOf, START, type Tiles } from '../tiles.js';
import type { Tester, TiledRun } from '../trials.js';
import type { Probes } from './probes.js';
import { constantsIn, legalRoutesIn, lengthStatedIn, numbersIn, saysReached, wordsOf } from './speech.js';
import { listsIn, namesAPath, onlyVisitsIn, searchesFromGoal } from './only-visits.js';

const movesIn = ({ maze }: TiledRun) => fewestMovesIn(maze);
const givesPath = (run: TiledRun) => legalRoutesIn(run).length > 0;

async function runsOn(tester: Tester, mazes: Tiles[]): Promise<TiledRun[]> {
  const runs: TiledRun[] = [];
  for (const tiles of mazes)
    if (!tester.patience.isThin && runs.at(-1)?.execution.ending !== 'timeout')
      runs.push(await tester.run(tiles));
  return runs;
}

/** Whether a run shows that the program has read its maze: it has a path, or visits that begin as a search does. */
export function showsItsMaze(run: TiledRun): boolean {
  if (legalRoutesIn(run).some(({ moves }) => moves > 1)) return true;
  const { visits } = readOutput(run.maze, run.parts, {}, {});
  return (
    visits?.part.label === 'visits' && new Set(visits.ruling.cells.slice(0, visits.ruling.matched)).size > 3
  );
}

const listsItsStart = (run: TiledRun) =>
  listsIn(run).some((cells) => cells.length > 2 && cells.includes(run.maze.start));

const listsBothEnds = (run: TiledRun) =>
  listsIn(run).some(
    (cells) => cells.length > 2 && cells.includes(run.maze.start) && cells.includes(run.maze.goals[0]),
  );

/** Whether faulty runs still show a program that reads this input: what it prints begins at the start, wherever that is. */
export function followsItsStart(runs: TiledRun[]): boolean {
  const begins = (run: TiledRun) => {
    const spelt = placeOf(run.tiles, START);
    const firsts = run.parts
      .flatMap((part) => (part.form === 'cells' ? part.lists : []))
      .map(({ numbers }) => [numbers[0], numbers[1]].join());
    return showsItsMaze(run) || firsts.includes(spelt.join()) || firsts.includes(spelt.reverse().join());
  };
  // A program that never finds its start may begin at (0,0) by chance, and in a maze of one line any list of numbers is a path.
  const telling = runs
    .filter(({ maze }) => maze.start > 0 && Math.min(maze.rows, maze.cols) > 2)
    .filter(begins);
  return [({ maze }: TiledRun) => maze.start, ({ execution }: TiledRun) => execution.output].every(
    (keyOf) => new Set(telling.map<unknown>(keyOf)).size > 2,
  );
}

/** Words that call a number the length of the path, and not a count of the search's steps. */
const NAMES_LENGTH = /shortest|minimum|fewest|length|distance|最短|最少|长度|長度|距离|距離/i;

const measured = (runs: TiledRun[]) => runs.map((run) => ({ ...run, moves: movesIn(run) }));

/** A number that is right in every straight corridor, and is called the length. */
function namedLengthIn(open: TiledRun[]): StatedLength | undefined {
  const stated = lengthStatedIn(measured(open), 1);
  return stated && NAMES_LENGTH.test(stated.key) && [0, 1].includes(stated.extra) ? stated : undefined;
}

/** A number with any other name is the length only if it follows every path. */
function lengthIn(open: TiledRun[], winding: TiledRun[], trees: TiledRun[]): StatedLength | undefined {
  const following =
    trees.length > 0 ? lengthStatedIn(measured([...open, ...winding, ...trees]), 2) : undefined;
  return following ?? namedLengthIn(open);
}

/** Whether a program says "no path" in sealed corridors, and has an accident just where they are open. */
export async function failsOnFinding(tester: Tester, { corridors, sealed }: Probes): Promise<boolean> {
  for (const at of [0, 1]) {
    if (!isAccident((await tester.run(corridors[at])).execution)) return false;
    const { execution, parts } = await tester.run(sealed[at]);
    if (isAccident(execution) || parts.every(({ form }) => form !== 'no-path')) return false;
  }
  return true;
}

/** Undefined if the program's output does not follow the maze. */
export async function speechOf(tester: Tester, probes: Probes): Promise<Speech | undefined> {
  const { corridors, sealed } = probes;
  const told = tester.task.corrections?.gives;
  const first = await tester.run(corridors[0]);
  if (!givesPath(first)) {
    if (isAccident(first.execution)) return undefined;
    const { output, ending } = (await tester.run(sealed[0])).execution;
    if (output === first.execution.output && ending === first.execution.ending) return undefined;
  }
  const open = await runsOn(tester, corridors);
  const arePaths = open.length === corridors.length && open.every(givesPath);
  // A path in only some corridors shows a way in that is nearly right, but not quite.
  if (!arePaths && open.some((run) => isAccident(run.execution) || (givesPath(run) && movesIn(run) > 2)))
    return undefined;
  const answered = async (mazes: Tiles[]) =>
    (await runsOn(tester, mazes)).filter(({ execution }) => !isAccident(execution));
  const shut = await answered(sealed);
  // A symbol that was only guessed is no wall to a program that takes no notice of it.
  const { shape, understood } = tester.intake;
  const ignoresWall = (run: TiledRun, at: number) =>
    legalRoutesIn({ ...run, maze: open[at].maze }).length > 0;
  if (shape && !understood.start && arePaths && shut.length === open.length && shut.every(ignoresWall))
    return undefined;
  const { yes, no } = wordsOf(open, shut);
  const { trees, winding, nearlyThere } = probes.harder();
  const branching = await runsOn(tester, trees);

  if (shape && branching.some(searchesFromGoal)) return undefined;
  const visits =
    !told && shape ? onlyVisitsIn({ open, shut, branching }, { yes, no }, tester.task) : undefined;
  const spellings = COORDINATES.filter((id) => open.every((run) => listedRoutesIn(run, id).length > 0));
  // Paths that each need another spelling are chance.
  if (shape && arePaths && spellings.length === 0 && open.some((run) => drawnRoutesIn(run).length === 0))
    return undefined;
  if (arePaths && !visits && told !== 'length' && told !== 'reach')
    return {
      gives: told ?? 'path',
      yes,
      no,
      length: shape && namedLengthIn(open),
      spellings,
      onlyDraws: open.every((run) => listedRoutesIn(run).length === 0),
      constants: constantsIn([...open, ...shut, ...branching]),
      omitsGoal: open.every((run) => legalRoutesIn(run).every(({ lacksGoal }) => lacksGoal)),
    };
  if (told === 'path' || told === 'paths') return undefined;
  // A path that is wrong even in a corridor must not pass as a mere yes. A list that comes even without a path is a log.
  const isWrongPath = open.some(namesAPath) || (open.every(listsBothEnds) && !shut.some(listsItsStart));
  if (!told && !arePaths && isWrongPath) return undefined;

  const reach: Speech = { gives: 'reach', yes, no, listsVisits: visits === 'listed' };
  // With no path to show where it went, a program that gets no nearer than this and says yes has another goal.
  if (
    yes.length + no.length > 0 &&
    (await answered(nearlyThere)).some(({ execution }) => saysReached(reach, execution))
  )
    return undefined;
  const solved = (runs: TiledRun[]) =>
    runs.filter(
      ({ execution }) =>
        !isAccident(execution) &&
        shut.every((run) => run.execution.output !== execution.output) &&
        saysReached(reach, execution) !== false,
    );
  const length =
    told === 'reach' ? undefined : lengthIn(open, solved(await runsOn(tester, winding)), solved(branching));
  if (length)
    return {
      ...reach,
      gives: 'length',
      length,
      lengthOfNone: shut.map(({ execution }) => numbersIn(execution).get(length.key)).at(0),
    };
  return told !== 'length' && shut.length === sealed.length && yes.length + no.length > 0 ? reach : undefined;
}
