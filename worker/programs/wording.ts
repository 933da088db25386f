/** What testing a program can say, in English. A symptom ends the sentence "On this maze…". */
import { notesFrom } from '../formats/notes.js';
import type { CauseCode } from './protocol.js';

const either = (letters: string, names: Record<string, string>) =>
  Array.from(letters, (letter) => names[letter]).join(' or ');
const waysIn = (letters: string) => either(letters, { U: 'up', R: 'right', D: 'down', L: 'left' });
const edgesIn = (letters: string) =>
  either(letters, { U: 'the first row', R: 'the last column', D: 'the last row', L: 'the first column' });

export const causes = {
  'stack-for-queue': () => 'Your search uses a stack, where BFS needs a queue.',
  'queue-for-stack': () => 'Your search uses a queue, where DFS needs a stack.',
  'expands-again': () => 'Your search expands cells more than once.',
  'expands-start-again': () => 'Your search comes back to the start.',
  'misses-edge': (p: { edges: string }) => `Your search never enters ${edgesIn(p.edges)}.`,
  'passes-edge': () => 'Your search steps past the edge of the maze.',
  'fails-at-edge': () => 'Your search goes wrong at the edge of the maze.',
  'swaps-sizes': () => 'Your program mixes up the number of rows and the number of columns.',
  'swaps-cells': () => 'Your program mixes up a cell’s row and its column.',
  'never-moves': (p: { ways: string }) => `Your search never moves ${waysIn(p.ways)}.`,
  'enters-walls': () => 'Your search walks through walls.',
  'moves-diagonally': () => 'Your search moves diagonally.',
  'keeps-dead-ends': () => 'Your path keeps the branches that the search gave up.',
  'traces-wrongly': () => 'Your search finds the goal, but the way back is traced wrongly.',
  'traces-for-ever': () => 'Your search finds the goal, but the way back never ends.',
  'not-shortest': () => 'Your path is legal, but not the shortest.',
  'ignores-costs': () => 'Your search counts moves, and not what they cost.',
  'pays-more': () => 'Your path is legal, but not the cheapest.',
  'astar-pays-more': () => 'Your A* finds a legal path, but not the cheapest.',
  'fails-without-path': () => 'Your program fails only where there is no path.',
  'too-deep': () => 'Your recursion runs out of stack in a long corridor.',
  crash: () => 'Your program crashes.',
  timeout: () => 'Your program does not finish.',
  flood: () => 'Your program prints without end.',
  unreadable: () => 'Your program prints no answer that Clew can read.',
  'never-finds': () => 'Your program never finds a path.',
  'never-turns-back': () => 'Your search gives up at its first dead end.',
  'crashes-at-once': () => 'Your program crashes before it prints anything.',
  differs: () => 'Your program differs from a correct one.',
  'book-order': (p: { order: string; book: string }) =>
    `Your search tries neighbours in the order ${p.order}, and the textbook in the order ${p.book}.`,
  'book-pushes-one': () => 'Your search pushes all neighbours at once, and the textbook one at a time.',
  'book-pushes-all': () => 'Your search pushes one neighbour at a time, and the textbook all at once.',
  'book-marks-push': () => 'Your search marks a cell as it comes out, and the textbook as it goes in.',
  'book-marks-pop': () => 'Your search marks a cell as it goes in, and the textbook as it comes out.',
  'book-stops-found': () => 'Your search goes on after it finds the goal, and the textbook stops there.',
  'book-stops-taken': () => 'Your search does not stop as the textbook does, when the goal is taken out.',
  'book-stops-never': () => 'Your search stops at the goal, and the textbook goes on until no cell is left.',
  'book-ties': () => 'Your search breaks ties otherwise than the textbook.',
  'book-other': () => 'Your search does not keep to the textbook’s order.',
};
export type CauseId = keyof typeof causes;

const sound = () => 'It is a sound search all the same.';

/** Where to look. They never write the fix. */
export const hints: Record<CauseId, () => string> = {
  'stack-for-queue': () => 'Look at which end you take cells from.',
  'queue-for-stack': () => 'Look at which end you take cells from.',
  'expands-again': () => 'Look at when you mark a cell, and at what happens when a marked one comes out.',
  'expands-start-again': () => 'Look at what is marked before the loop begins.',
  'misses-edge': () => 'Look at your bounds check.',
  'passes-edge': () => 'Look at your bounds check, on all four sides.',
  'fails-at-edge': () =>
    'With a wall round the maze it is right. Look at what it does in the outer rows and columns.',
  'swaps-sizes': () => 'It is right on square mazes. Look at each place where you use one of the two.',
  'swaps-cells': () => 'Look at which of the two comes first, each time you name or look up a cell.',
  'never-moves': () => 'Look at your list of directions, and at the loop over it.',
  'enters-walls': () => 'Look at which square you test before a move, and at what you compare it with.',
  'moves-diagonally': () => 'A move goes up, down, left or right. Look at your list of directions.',
  'keeps-dead-ends': () => 'Look at what happens to the path when the search leaves a dead end.',
  'traces-wrongly': () => 'Look at when a cell gets its parent, and at how you follow the parents.',
  'traces-for-ever': () => 'Look at whether a cell’s parent can change once it is set.',
  'not-shortest': () =>
    'BFS finishes each distance before the next. Look at the order in which you take cells.',
  'ignores-costs': () => 'Look at what you order the waiting cells by.',
  'pays-more': () => 'Look at what you order the waiting cells by, and at how you add up the cost.',
  'astar-pays-more': () =>
    'Look at whether your estimate can be too high, and at what happens when a cheaper way to a waiting cell turns up.',
  'fails-without-path': () => 'Look at what happens when no cell is left to try. It should print “no path”.',
  'too-deep': () => 'Each move takes one more call. Raise the limit, or keep a stack of your own.',
  crash: () => 'Run it on this maze yourself, and read the error.',
  timeout: () => 'Look for a loop that cannot end, or a read that waits for more input.',
  flood: () => 'Look for a loop that cannot end.',
  unreadable: () => 'End with a line such as “path (0,0) (0,1)”, or “no path”.',
  'never-finds': () =>
    'If this is still the starter, write the search first. If not, look at how it tests for the goal.',
  'never-turns-back': () =>
    'Look at what happens when one neighbour leads nowhere, and others are still untried.',
  'crashes-at-once': () => 'It does so on every maze. Read the error.',
  differs: () => 'No common fault explains it. Step through this maze to where they part.',
  'book-order': sound,
  'book-pushes-one': sound,
  'book-pushes-all': sound,
  'book-marks-push': sound,
  'book-marks-pop': sound,
  'book-stops-found': sound,
  'book-stops-taken': sound,
  'book-stops-never': sound,
  'book-ties': sound,
  'book-other': sound,
};

export const CAUSE_CODES: Record<CauseId, CauseCode> = {
  'stack-for-queue': 'wrong-structure',
  'queue-for-stack': 'wrong-structure',
  'expands-again': 'revisits',
  'expands-start-again': 'revisits',
  'misses-edge': 'bounds',
  'passes-edge': 'bounds',
  'fails-at-edge': 'bounds',
  'swaps-sizes': 'swapped-axes',
  'swaps-cells': 'swapped-axes',
  'never-moves': 'missing-direction',
  'enters-walls': 'through-wall',
  'moves-diagonally': 'differs',
  'keeps-dead-ends': 'dead-ends-kept',
  'traces-wrongly': 'wrong-parents',
  'traces-for-ever': 'wrong-parents',
  'not-shortest': 'not-cheapest',
  'ignores-costs': 'not-cheapest',
  'pays-more': 'not-cheapest',
  'astar-pays-more': 'not-cheapest',
  'fails-without-path': 'no-path-case',
  'too-deep': 'too-deep',
  crash: 'crash',
  timeout: 'timeout',
  flood: 'timeout',
  unreadable: 'unreadable',
  'never-finds': 'differs',
  'never-turns-back': 'differs',
  'crashes-at-once': 'crash',
  differs: 'differs',
  'book-order': 'differs',
  'book-pushes-one': 'differs',
  'book-pushes-all': 'differs',
  'book-marks-push': 'differs',
  'book-marks-pop': 'differs',
  'book-stops-found': 'differs',
  'book-stops-taken': 'differs',
  'book-stops-never': 'differs',
  'book-ties': 'differs',
  'book-other': 'differs',
};

export const symptoms = {
  'runs-on': () => 'it runs out of time',
  'prints-on': () => 'it prints too much, and is stopped',
  crashes: (p: { error: string }) => `it stops with “${p.error}”`,
  exits: () => 'it exits with an error, and no message',
  'no-answer-printed': () => 'it prints neither a path nor “no path”',
  'finds-no-path': () => 'it finds no path, though there is one',
  'path-from-nothing': () => 'it prints a path, though there is none',
  'path-leaves': (p: { from: string }) => `its path leaves the maze from ${p.from}`,
  'path-hits-wall': (p: { from: string; to: string }) =>
    `its path goes from ${p.from} into a wall at ${p.to}`,
  'path-jumps': (p: { from: string; to: string }) => `its path jumps from ${p.from} to ${p.to}`,
  'path-starts-elsewhere': (p: { cell: string }) => `its path does not begin at the start, ${p.cell}`,
  'path-ends-short': (p: { cell: string }) => `its path ends at ${p.cell}, which is not the goal`,
  'path-strays': (p: { cell: string }) => `it marks ${p.cell}, which is not on the way to the goal`,
  'path-returns': (p: { cell: string }) => `its path comes back to ${p.cell}`,
  'path-too-long': (p: { moves: number; fewest: number }) =>
    `its path takes ${p.moves} moves where ${p.fewest} will do`,
  'path-costs-more': (p: { cost: number; lowest: number }) =>
    `its path costs ${p.cost} where ${p.lowest} will do`,
  'visits-again': (p: { cell: string; count: number }) => `it visits ${p.cell} ${p.count} times`,
  'visits-out-of-turn': (p: { step: number; cell: string; expected: string }) =>
    `it visits ${p.cell} at step ${p.step}, ahead of ${p.expected}`,
  'book-visits': (p: { step: number; cell: string; expected: string }) =>
    `it visits ${p.cell} at step ${p.step}, where the textbook visits ${p.expected}`,
  'book-path': (p: { step: number; cell: string; expected: string }) =>
    `move ${p.step} of its path goes to ${p.cell}, and the textbook’s to ${p.expected}`,
  'book-has-stopped': (p: { step: number }) => `it goes on after step ${p.step}, where the textbook stops`,
  'book-goes-on': (p: { step: number }) => `it stops after step ${p.step}, where the textbook goes on`,
};

export const remarks = {
  'dfs-any-order': () => 'Depth-first, with no one neighbour order.',
  'bfs-any-order': () => 'Breadth-first, with no one neighbour order.',
  'dijkstra-order': () => 'Dijkstra’s order: the lowest cost so far comes first.',
  'astar-manhattan': () => 'A*, which estimates by the Manhattan distance.',
  'astar-octile': () => 'A*, which estimates by the octile distance.',
  'astar-euclidean': () => 'A*, which estimates by the straight-line distance.',
  'prints-on-push': () => 'It prints a cell as it goes in.',
  'prints-on-pop': () => 'It prints a cell as it comes out.',
  'no-estimate': () => 'Its estimate makes no difference, so it explores as much as Dijkstra’s algorithm.',
  'unknown-estimate': () =>
    'Its estimate is none that Clew knows, so the order of its visits was not judged. Check that it measures the way from a cell to the goal.',
  'from-goal': () => 'It searches from the goal.',
  'visit-due': (p: { step: number; due: string }) => `Step ${p.step} should be ${p.due}.`,
  'any-search': () => 'No search was asked for, so any legal path passes.',
  'paths-only': () => 'It prints no visits, so only its paths were judged.',
  'visits-unordered': () =>
    'Its visits are not printed in the order of one search from the start, so only its paths were judged.',
  'prints-repeats': () =>
    'It prints some cells more than once. That is right for a step back, or an entry that it discards, but it must not expand them again.',
  'prints-walls': () =>
    'It prints walls, or places outside, among its visits. They were taken as only looked at.',
  'two-spellings': () => 'Its path and its visits spell cells in different ways.',
  'rest-is-right': () => 'The search is right on every other maze.',
  'tests-skipped': () => 'Some tests were skipped, since it hung too often.',
};

export const testNames = {
  'side-by-side': () => 'Side by side',
  'no-path': () => 'No path',
  'one-row': () => 'One row',
  'one-column': () => 'One column',
  'open-room': () => 'Open room',
  'outer-wall': () => 'Outer wall',
  loops: () => 'Loops',
  wide: () => 'Wider than tall',
  tall: () => 'Taller than wide',
  corners: () => 'Every corner',
  spiral: () => 'Spiral',
  costs: () => 'Dear short cuts',
  'long-corridor': () => 'Long corridor',
};
export type TestId = keyof typeof testNames;

export const cause = notesFrom(causes);
export const symptom = notesFrom(symptoms);
export const remark = notesFrom(remarks);
