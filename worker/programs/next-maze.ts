/** For a student who runs the program by hand: which maze to try next. */
import { inspect } from '../inspect/inspect.js';
import { fnv1a } from '../maze/digest.js';
import type { Note } from '../maze/errors.js';
import type { Maze } from '../maze/maze.js';
import { WAYS } from '../maze/square.js';
import { bestIn } from '../referee/paths.js';
import type { Repeats } from '../referee/repeats.js';
import { weighsCosts, type SearchId } from '../referee/variants.js';
import type { InputForm, Task } from './protocol.js';
import { liesOnEdge, suspectsIn } from './suspects.js';
import { MazeMaker } from './test-mazes.js';
import { inputOf, mazeOf, suited, tilesOf } from './tiles.js';
import type { TestId } from './wording.js';

export interface Offer {
  maze: Maze;
  /** As the program reads it. */
  input: string;
}

/** With this many loops close together, a cell that is expanded twice shows. */
const LOOPS_OF_A_ROOM = 8;
/** A failure on one of these would have too many possible causes, or is too long to paste. */
const TOO_PLAIN: TestId[] = ['side-by-side', 'one-row', 'one-column', 'long-corridor'];
const REPEATS_RISK = 'room';

/** The faults that a program cannot have if it is right on this maze. */
function risksIn(maze: Maze, search?: string): string[] {
  const { outcome, cost, visited } = bestIn(maze, search);
  const isSolved = outcome === 'solved';
  // With no path the cost is 0.
  const changes = (world: Maze) => bestIn(world, search).cost !== cost;
  return [
    ...suspectsIn(maze).flatMap(({ world }, at) => (isSolved && changes(world) ? [`slip-${at}`] : [])),
    // With no path, a search tries every way out, and so any way round an edge.
    ...WAYS.flatMap((side) =>
      !isSolved && visited.some((cell) => liesOnEdge(maze, cell, side)) ? [`past-${side}`] : [],
    ),
    ...(isSolved ? [] : ['no-path']),
    ...(maze.rows === maze.cols ? [] : [maze.rows < maze.cols ? 'wide' : 'tall']),
    ...(inspect(maze).loops >= LOOPS_OF_A_ROOM ? [REPEATS_RISK] : []),
    ...(weighsCosts(search) && bestIn(maze).cost > cost ? ['costs', `costs-${maze.walls.length}`] : []),
  ];
}

export type NextMaze = Offer & { test: TestId };

interface Known {
  cleared: string[];
  causes: Note[];
  repeats: Repeats;
  hasVisits: boolean;
  isRight: boolean;
}

const triedId = ({ walls, start, goals }: Maze) =>
  `tried-${fnv1a([walls, start, goals].join()).toString(36)}`;

/** The untried maze that tells rival causes apart, or else rules out the most faults that are still possible. */
export function nextMaze(
  maze: Maze,
  { search, ...form }: InputForm & { search?: SearchId },
  known: Known,
): { cleared: string[]; next?: NextMaze } {
  const { causes, repeats, hasVisits, isRight } = known;
  const risks = isRight ? risksIn(maze, search).filter((risk) => hasVisits || risk !== REPEATS_RISK) : [];
  const cleared = new Set([...known.cleared, ...risks, triedId(maze)]);
  // Repeats that are in doubt come before all else, and without visits none can be seen.
  const repeatsWorth = repeats === 'harmless' ? 100 : Number(hasVisits);
  const worthOf = (risk: string) => (cleared.has(risk) ? 0 : risk === REPEATS_RISK ? repeatsWorth : 1);
  const scoreOf = (other: Maze) =>
    causes.length > 1
      ? tellsApart(other, causes)
      : risksIn(other, search).reduce((sum, risk) => sum + worthOf(risk), 0);
  const task = { ...form, search: search === 'flood' || search === 'greedy' ? undefined : search };
  const next = new MazeMaker(task)
    .tests()
    .filter(({ test }) => !TOO_PLAIN.includes(test))
    .map(({ test, tiles }) => ({ test, maze: mazeOf(tiles), input: inputOf(tiles, task) }))
    .map((offer) => ({ offer, score: cleared.has(triedId(offer.maze)) ? 0 : scoreOf(offer.maze) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .at(0)?.offer;
  return { cleared: [...cleared], next };
}

/** A maze as the program reads it, and as that makes it. */
export function offerOf(maze: Maze, task: Task): Offer {
  const tiles = suited(tilesOf(maze), task);
  return { maze: mazeOf(tiles), input: inputOf(tiles, task) };
}

/** How many of these slips a maze tells apart, and a little more the further each lets a search go. */
function tellsApart(maze: Maze, causes: Note[]): number {
  const suspects = suspectsIn(maze).filter((suspect) =>
    causes.some(({ message }) => message === suspect.cause.message),
  );
  // Only a search that runs to its end shows all that it can reach.
  const ends = suspects.map(({ world }) => bestIn(world)).filter(({ outcome }) => outcome !== 'solved');
  const reaches = ends.map(({ visited }) => visited.toSorted().join());
  return (
    new Set(reaches).size +
    Math.min(maze.walls.length, ...ends.map(({ visited }) => visited.length)) / maze.walls.length
  );
}
