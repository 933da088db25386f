import { msg, str } from '@lit/localize';
import type { ABOUT_SOLVERS } from '../../../worker/solvers/all.about.js';
import type { At, WordsFor } from './algorithm.js';

const traced = ({ cell, other }: At) =>
  other
    ? msg(str`${cell} is on the path. It came from ${other}.`)
    : msg(str`${cell} is A, so the path is complete.`);
const joinsQueue = ({ cell }: At) =>
  msg(str`${cell} is open and unmarked, so it joins the back of the queue.`);
const leavesQueue = ({ cell }: At) =>
  msg(str`${cell} has waited longest, so it leaves the front of the queue.`);
const startsQueue = ({ cell }: At) => msg(str`${cell} is marked, and starts the queue.`);
const startsWithKey = ({ cell, value }: At) => msg(str`${cell} starts the queue, with key ${value}.`);
const joinsWithKey = ({ cell, value }: At) => msg(str`${cell} joins the queue, with key ${value}.`);
const lowestKey = ({ cell, value }: At) =>
  msg(str`${cell} has the lowest key, ${value}, so it is taken out.`);

const whileQueue = () => [msg('while the queue is not empty:')] as const;
const eachUnmarked = () => [msg('for each unmarked neighbour:')] as const;
const traceIfGoal = () => [msg('if it is B: trace back to A, stop'), traced] as const;
const traceBack = () => [msg('trace back from B to A'), traced] as const;
const fail = () => [msg('there is no path')] as const;

function handRule(name: string, toHand: string, fromHand: string) {
  return {
    name,
    note: msg(
      'Takes the first opening on the hand’s side. Needs no memory, and solves every perfect maze. The path may be long. It circles for ever when B is not on the wall that it follows.',
    ),
    lines: {
      start: [
        msg('stand on A, facing inwards'),
        ({ cell }: At) => msg(str`The walker sets out from ${cell}.`),
      ],
      loop: [msg('until you stand on B:')],
      hand: [
        toHand,
        ({ cell }: At) => msg(str`The hand’s side is open, so the walker turns that way, to ${cell}.`),
      ],
      straight: [
        msg('else if you can, go straight on'),
        ({ cell }: At) => msg(str`The hand is on a wall, so the walker goes straight on, to ${cell}.`),
      ],
      away: [
        fromHand,
        ({ cell }: At) => msg(str`A corner: the walker turns away from the hand, to ${cell}.`),
      ],
      back: [
        msg('else turn round and go back'),
        ({ cell }: At) => msg(str`A dead end: the walker goes back to ${cell}.`),
      ],
      fail: [msg('same cell and heading again: stop')],
      trace: [msg('the path is the walk, less detours'), traced],
    },
  } as const;
}

const bestFirstLines = () =>
  ({
    start: [msg('mark A and put it in the queue'), startsWithKey],
    loop: whileQueue(),
    take: [msg('take the cell with the lowest key'), lowestKey],
    discard: [
      msg('if taken before: discard it'),
      ({ cell }: At) =>
        msg(str`${cell} was taken before with a lower key, so this stale entry is discarded.`),
    ],
    trace: traceIfGoal(),
    each: [msg('for each neighbour not yet taken:')],
    add: [msg('if new: note its parent, add it'), joinsWithKey],
    update: [
      msg('if cheaper this way: add it again'),
      ({ cell, value }: At) =>
        msg(
          str`This way to ${cell} is cheaper, so it joins again, with key ${value}. Its old entry is stale.`,
        ),
    ],
    fail: fail(),
  }) as const;

export const solverWords: WordsFor<typeof ABOUT_SOLVERS> = {
  dfs: () => ({
    name: msg('Depth-first (DFS)'),
    note: msg(
      'Finds a path if there is one, but not always the shortest. Time O(n) for n cells; the stack can hold them all.',
    ),
    lines: {
      start: [msg('mark A and push it'), ({ cell }) => msg(str`${cell} is marked, and starts the stack.`)],
      loop: [msg('while the stack is not empty:')],
      look: [msg('look at the cell on top')],
      test: [msg('if it has an unmarked neighbour:')],
      push: [
        msg('mark it, note its parent, push it'),
        ({ cell, other }) => msg(str`${cell} is the first unmarked neighbour of ${other}, so it is pushed.`),
      ],
      trace: traceIfGoal(),
      pop: [
        msg('else pop the cell'),
        ({ cell }) => msg(str`${cell} has no unmarked neighbour, so it is popped.`),
      ],
      fail: fail(),
    },
  }),
  bfs: () => ({
    name: msg('Breadth-first (BFS)'),
    note: msg(
      'Always finds a shortest path, because cells leave the queue in order of distance. Time O(n) for n cells.',
    ),
    lines: {
      start: [msg('mark A and put it in the queue'), startsQueue],
      loop: whileQueue(),
      take: [msg('take the cell at the front'), leavesQueue],
      each: eachUnmarked(),
      add: [msg('mark it, note its parent, add it'), joinsQueue],
      trace: traceIfGoal(),
      fail: fail(),
    },
  }),
  flood: () => ({
    name: msg('Colouring (waves)'),
    note: msg(
      'Breadth-first search, a wave at a time: wave k is k moves from A. Always a shortest path. Time O(n) for n cells.',
    ),
    lines: {
      start: [msg('colour A: it is wave 0'), ({ cell }) => msg(str`${cell} is coloured. It is wave 0.`)],
      loop: [msg('while the wave is not empty:')],
      each: [
        msg('for each open neighbour of the wave:'),
        ({ cell }) => msg(str`${cell} has no more neighbours to colour.`),
      ],
      colour: [
        msg('if new: colour it, note its parent'),
        ({ cell, other }) => msg(str`${other} colours ${cell}.`),
      ],
      trace: traceIfGoal(),
      next: [
        msg('the new cells are the next wave'),
        ({ value }) => msg(str`Every cell at distance ${value} from A is now coloured.`),
      ],
      fail: fail(),
    },
  }),
  'right-hand': () =>
    handRule(msg('Right-hand rule'), msg('if you can, go right'), msg('else if you can, go left')),
  'left-hand': () =>
    handRule(msg('Left-hand rule'), msg('if you can, go left'), msg('else if you can, go right')),
  astar: () => ({
    name: msg('A*'),
    note: msg(
      'Always a cheapest path. A key is f = g + h: the cost so far, plus an estimate of the rest. Time O(n log n).',
    ),
    lines: bestFirstLines(),
  }),
  dijkstra: () => ({
    name: msg('Dijkstra'),
    note: msg(
      'Always a cheapest path. A key is g, the cost so far, so cells are taken in order of cost. Time O(n log n).',
    ),
    lines: bestFirstLines(),
  }),
  jps: () => ({
    name: msg('Jump point search'),
    note: msg(
      'A* that queues only the cells where a path may have to turn. Always a cheapest path. It needs tiles, with no costs.',
    ),
    lines: { ...bestFirstLines(), each: [msg('jump each way, to the next turn:')] },
  }),
  iddfs: () => ({
    name: msg('Iterative deepening'),
    note: msg(
      'Depth-first search, one move deeper each round, so it finds a shortest path. It enters a cell only by the fewest moves known. Time O(n × moves).',
    ),
    lines: {
      deepen: [
        msg('for each limit 0, 1, 2, …:'),
        () => msg('B is not within the limit, so the search starts again, one move deeper.'),
      ],
      start: [msg('mark A and push it'), ({ cell }) => msg(str`${cell} is marked, and starts the stack.`)],
      loop: [msg('while the stack is not empty:')],
      push: [
        msg('within the limit, push a neighbour'),
        ({ cell }) => msg(str`${cell} is within the limit, so it is pushed.`),
      ],
      trace: traceIfGoal(),
      pop: [
        msg('if there is none, pop'),
        ({ cell }) => msg(str`No neighbour of ${cell} is left to try in this round, so it is popped.`),
      ],
      fail: [msg('no new cell: there is no path')],
    },
  }),
  bidirectional: () => ({
    name: msg('Bidirectional BFS'),
    note: msg(
      'Searches from both ends, a wave each in turn. Always a shortest path, often with fewer cells marked. Time O(n).',
    ),
    lines: {
      start: [
        msg('mark A and B, each in its own queue'),
        ({ cell }) => msg(str`${cell} is marked, and starts the queue of its own side.`),
      ],
      loop: [msg('while this queue is not empty:')],
      take: [msg('take the cell at the front'), leavesQueue],
      each: [msg('for each neighbour:')],
      trace: [msg('if the other side has it: trace, stop'), traced],
      add: [msg('if new: note its parent, add it'), joinsQueue],
      swap: [msg('after each wave, change sides')],
      fail: fail(),
    },
  }),
  greedy: () => ({
    name: msg('Greedy best-first'),
    note: msg(
      'Finds a path if there is one, but is easily fooled: a key is only the distance to B without walls. Time O(n log n).',
    ),
    lines: {
      start: [msg('mark A and put it in the queue'), startsWithKey],
      loop: whileQueue(),
      take: [msg('take the cell with the lowest key'), lowestKey],
      each: eachUnmarked(),
      add: [msg('mark it, note its parent, add it'), joinsWithKey],
      trace: traceIfGoal(),
      fail: fail(),
    },
  }),
  tremaux: () => ({
    name: msg('Trémaux’s method'),
    note: msg(
      'Depth-first search with chalk: it walks no passage more than twice. Finds a path if there is one. Time O(n).',
    ),
    lines: {
      start: [msg('stand on A'), ({ cell }) => msg(str`The walker sets out from ${cell}.`)],
      loop: [msg('until you stand on B:')],
      test: [msg('if a passage has no chalk, chalk it:')],
      walk: [
        msg('to a new cell: go on'),
        ({ cell }) => msg(str`The walker chalks a fresh passage, and reaches ${cell}.`),
      ],
      bounce: [
        msg('to an old cell: come straight back'),
        ({ cell, other }) => msg(str`${other} was visited before, so the walker returns to ${cell}.`),
      ],
      retreat: [
        msg('else leave the way you first came'),
        ({ cell }) => msg(str`Every passage at ${cell} is chalked, so the walker retreats.`),
      ],
      fail: [msg('no way left at A: there is no path')],
      trace: traceBack(),
    },
  }),
  'dead-end-fill': () => ({
    name: msg('Dead-end filling'),
    note: msg(
      'Needs the whole map. Of a perfect maze only the path is left; loops survive, so a search finishes. Time O(n).',
    ),
    lines: {
      each: [msg('for each cell, in reading order:')],
      loop: [msg('while it is a dead end, not A or B:')],
      fill: [
        msg('fill it, move to its neighbour'),
        ({ cell }) => msg(str`${cell} is a dead end, so it is filled.`),
      ],
      search: [
        msg('search what is left, breadth-first'),
        ({ cell }) => msg(str`The search of what is left reaches ${cell}.`),
      ],
      trace: traceBack(),
    },
  }),
};
