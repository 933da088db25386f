/** For a student who runs the program by hand: which maze to try next. */
import { inspect } from '../analysis/inspect.js';
import type { Note } from '../maze/errors.js';
import type { Maze } from '../maze/maze.js';
import { WAYS } from '../maze/square.js';
import { bestIn } from './faults.js';
import { weighsCosts, type Task } from './protocol.js';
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
export const REPEATS_RISK = 'room';

/** The faults that a program cannot have if it is right on this maze. */
export function risksIn(maze: Maze, search?: string): string[] {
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

/** The test maze with the highest score above zero. */
export function likeliestToBreak(
  task: Task,
  scoreOf: (maze: Maze) => number,
): (Offer & { test: TestId }) | undefined {
  return new MazeMaker(task)
    .tests()
    .filter(({ test }) => !TOO_PLAIN.includes(test))
    .map(({ test, tiles }) => ({ test, maze: mazeOf(tiles), input: inputOf(tiles, task) }))
    .map((offer) => ({ offer, score: scoreOf(offer.maze) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .at(0)?.offer;
}

/** A maze as the program reads it, and as that makes it. */
export function offerOf(maze: Maze, task: Task): Offer {
  const tiles = suited(tilesOf(maze), task);
  return { maze: mazeOf(tiles), input: inputOf(tiles, task) };
}

/** How many of these slips a maze tells apart, and a little more the further each lets a search go. */
export function tellsApart(maze: Maze, causes: Note[]): number {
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
