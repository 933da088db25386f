import { msg, str } from '@lit/localize';
import type { ABOUT_GENERATORS } from '../../../worker/generators/all.about.js';
import type { aboutReplay } from '../../../worker/generators/replay.about.js';
import type { At, LineWords, WordsFor } from './algorithm.js';

const begins = ({ cell }: At) => msg(str`The maze begins at ${cell}.`);
const carvedInto = ({ cell, other }: At) =>
  msg(str`${cell} is new, so the wall between ${other} and it falls.`);
const wallFalls = ({ cell, other }: At) => msg(str`The wall between ${cell} and ${other} falls.`);
const setsMerge = ({ cell, other }: At) =>
  msg(str`${cell} and ${other} are in different sets: the wall falls, and the sets merge.`);
const sameSet = ({ cell, other }: At) =>
  msg(str`${cell} and ${other} are in the same set, so the wall stays.`);
const walksOn = ({ cell }: At) => msg(str`The walk goes on to ${cell}.`);

const hasUnvisited = () => [msg('if it has an unvisited neighbour:')] as const;
const startAnywhere = () => [msg('start the maze at a random cell'), begins] as const;
const startAtFirst = () => [msg('start the maze at the first cell'), begins] as const;

/** The line that follows any generator's own when the maze has loops. */
export const loopLine = (): LineWords => [
  msg('open some of the dead ends'),
  ({ cell, other }) => msg(str`The dead end ${cell} is opened to ${other}, which makes a loop.`),
];

export const generatorWords: WordsFor<typeof ABOUT_GENERATORS & { replay: typeof aboutReplay }> = {
  backtracker: () => ({
    name: msg('Depth-first (backtracker)'),
    note: msg(
      'Long winding corridors and few dead ends. Time O(n) for n cells; the stack can hold them all.',
    ),
    lines: {
      start: [msg('push a random cell'), begins],
      loop: [msg('while the stack is not empty:')],
      look: [msg('look at the cell on top')],
      test: hasUnvisited(),
      carve: [msg('carve to a random one, push it'), carvedInto],
      pop: [
        msg('else pop the cell'),
        ({ cell }) => msg(str`${cell} has no unvisited neighbour, so it is popped: a backtrack.`),
      ],
    },
  }),
  'hunt-and-kill': () => ({
    name: msg('Hunt-and-kill'),
    note: msg(
      'Winding like the backtracker, with no stack. Each hunt goes on from the last, so the time is O(n).',
    ),
    lines: {
      start: startAtFirst(),
      loop: [msg('while some cell is unvisited:')],
      test: [msg('if you have an unvisited neighbour:')],
      carve: [msg('carve to a random one, go there'), carvedInto],
      hunt: [
        msg('else join the first unvisited cell'),
        ({ cell, other }) => msg(str`The walk is stuck. The hunt finds ${cell}, and joins it to ${other}.`),
      ],
    },
  }),
  'growing-tree': () => ({
    name: msg('Growing tree'),
    note: msg(
      'Takes the newest cell half the time and a random one otherwise: between the backtracker and Prim. Time O(n).',
    ),
    lines: {
      start: [msg('put a random cell in the list'), begins],
      loop: [msg('while the list is not empty:')],
      pick: [msg('pick the newest cell, or any')],
      test: hasUnvisited(),
      carve: [msg('carve to a random one, list it'), carvedInto],
      drop: [
        msg('else drop it from the list'),
        ({ cell }) => msg(str`${cell} has no unvisited neighbour, so it leaves the list.`),
      ],
    },
  }),
  prim: () => ({
    name: msg('Prim'),
    note: msg('Grows outwards from one cell, with many short dead ends. Time O(n).'),
    lines: {
      start: startAnywhere(),
      loop: [msg('while some cell is unvisited:')],
      add: [
        msg('add new neighbours to the frontier'),
        ({ cell }) => msg(str`${cell} now touches the maze, so it joins the frontier.`),
      ],
      pick: [msg('take a random frontier cell')],
      carve: [
        msg('carve from it into the maze'),
        ({ cell, other }) => msg(str`${cell} is drawn from the frontier, and joined to ${other}.`),
      ],
    },
  }),
  kruskal: () => ({
    name: msg('Kruskal'),
    note: msg('Many small mazes merge into one. With union-find, the time is very nearly O(n).'),
    lines: {
      start: [msg('make each cell a set of its own')],
      loop: [msg('for each wall, in random order:')],
      test: [msg('if its cells are in different sets:')],
      carve: [msg('knock it down, merge the sets'), setsMerge],
      keep: [msg('else keep it'), sameSet],
    },
  }),
  wilson: () => ({
    name: msg('Wilson'),
    note: msg(
      'Every perfect maze is equally likely. The first walk is slow to find the maze; then it speeds up.',
    ),
    lines: {
      start: startAnywhere(),
      loop: [msg('from each cell not in the maze:'), ({ cell }) => msg(str`A new walk starts at ${cell}.`)],
      until: [msg('until the walk meets the maze:')],
      walk: [msg('step to a random neighbour'), walksOn],
      erase: [
        msg('if that makes a loop, erase it'),
        ({ cell }) => msg(str`The walk crossed itself, so ${cell} is erased.`),
      ],
      carve: [msg('carve along the walk'), wallFalls],
    },
  }),
  'aldous-broder': () => ({
    name: msg('Aldous-Broder'),
    note: msg(
      'Every perfect maze is equally likely, but the walk takes very long to find the last cells: about O(n log² n).',
    ),
    lines: {
      start: startAnywhere(),
      loop: [msg('while some cell is unvisited:')],
      walk: [msg('step to a random neighbour'), walksOn],
      carve: [msg('if it is new, carve the way in'), carvedInto],
    },
  }),
  eller: () => ({
    name: msg('Eller'),
    note: msg('Builds a row at a time, and needs to know only that row’s sets. Time very nearly O(n).'),
    lines: {
      loop: [msg('for each row:')],
      each: [msg('for each pair of neighbours in it:')],
      keep: [msg('same set: keep the wall'), sameSet],
      carve: [msg('else toss a coin to merge them'), setsMerge],
      down: [
        msg('carve down, at least once a set'),
        ({ cell, other }) => msg(str`${cell} carries its set down to ${other}.`),
      ],
      last: [msg('in the last row, merge all the sets')],
    },
  }),
  sidewinder: () => ({
    name: msg('Sidewinder'),
    note: msg(
      'The top row is one corridor, and the way up never turns down. Time O(n), with no memory but the run.',
    ),
    lines: {
      loop: [msg('for each cell, in reading order:')],
      start: [msg('if there is no run, start one'), ({ cell }) => msg(str`A new run starts at ${cell}.`)],
      extend: [msg('else carve left, into the run'), wallFalls],
      test: [msg('at the row’s end, or on a coin toss:')],
      up: [
        msg('carve up from a random run cell'),
        ({ cell, other }) => msg(str`The run ends, and opens from ${cell} up to ${other}.`),
      ],
      close: [msg('empty the run'), ({ cell }) => msg(str`${cell} leaves the run.`)],
    },
  }),
  'binary-tree': () => ({
    name: msg('Binary tree'),
    note: msg(
      'The simplest and the most biased: going up or left always leads to the corner. Time O(n), with no memory.',
    ),
    lines: {
      start: startAtFirst(),
      loop: [msg('for each other cell:')],
      carve: [msg('carve up or left, at random'), wallFalls],
    },
  }),
  division: () => ({
    name: msg('Recursive division'),
    note: msg(
      'Builds walls instead of carving, which leaves long straight ones. A stack replaces the recursion. Time O(n).',
    ),
    lines: {
      start: [msg('start with one open chamber')],
      loop: [msg('while the stack is not empty:')],
      take: [msg('pop a chamber'), ({ cell }) => msg(str`The chamber at ${cell} is divided next.`)],
      build: [
        msg('build a wall across it, with one gap'),
        ({ cell, other }) => msg(str`A wall goes up between ${cell} and ${other}.`),
      ],
      push: [
        msg('push each chamber wider than a cell'),
        ({ cell }) => msg(str`The chamber at ${cell} is pushed.`),
      ],
    },
  }),
  replay: () => ({
    name: msg('Carving order'),
    note: msg(
      'The walls fall in the order that the maze’s file gives. If it gives none, they fall in depth-first order.',
    ),
    lines: {
      loop: [msg('for each passage, in order:')],
      carve: [msg('knock down its wall'), wallFalls],
    },
  }),
};
