import { msg, str } from '@lit/localize';
import type { answerProblems, findings } from '../../../worker/analysis/wording.js';

/** On screen a cell is spelt as the answer spells it, where that is known. */
const cellIn = ({ row, col, spelt }: { row: number; col: number; spelt?: string }) =>
  spelt ?? `(${row},${col})`;

export const analysisWords: typeof answerProblems & Omit<typeof findings, 'ambiguous'> = {
  'no-answer': () => msg('No coordinates, moves or path marks were found in the answer.'),
  'no-coordinates': () => msg('No coordinates were found in the answer.'),
  'half-a-cell': () => msg('A cell needs two numbers, and one is missing here.'),
  'answer-too-long': (p) => msg(str`The answer is over the limit of ${p.mebibytes} MiB.`),
  'relative-moves': () =>
    msg(
      'These moves turn and go forward, which depends on a heading. Print cells, or up, down, left and right.',
    ),
  'no-such-variant': () => msg('No search has all the settings chosen.'),

  'as-row-col': (p) => msg(str`Cells were read as (row, column), counting from ${p.from}.`),
  'as-x-y': (p) => msg(str`Cells were read as (x, y), counting from ${p.from}.`),
  'as-numbers': (p) => msg(str`Cells were read as numbers, counting row by row from ${p.from}.`),
  'y-upwards': () => msg('y grows upwards.'),
  'on-tiles': () =>
    msg('They count the squares of the maze’s drawing in tiles, where each wall takes a square.'),
  'ends-from-answer': () => msg('The start and the goal were taken from the answer.'),
  'goal-from-answer': () =>
    msg('Moves do not tell where they start. Only the goal was taken from the answer.'),
  'answer-backwards': () => msg('The answer runs from the goal to the start, as a dumped stack does.'),
  'start-added': () => msg('The answer leaves out the start, which was added.'),
  'goal-added': () => msg('The answer leaves out the goal, which was added.'),
  'backtracks-skipped': () =>
    msg('The answer prints its backtracking too. Only first visits count as steps.'),
  'may-be-set': () =>
    msg('This looks like a set or a sorted list, which does not keep the order of the visits.'),
  'also-no-path': (p) => msg(str`But line ${p.line} says that there is no path.`),
  'length-differs': (p) => msg(str`But the output gives its length as ${p.stated}.`),
  'drawing-differs': (p) => msg(str`But the path drawn from line ${p.line} on runs into a wall.`),
  'says-bfs': () => msg('But the output says BFS, and this order is depth-first. Is your queue a stack?'),
  'says-dfs': () => msg('But the output says DFS, and this order is breadth-first. Is your stack a queue?'),
  'path-shortest': (p) => msg(str`The path is legal and shortest. Moves: ${p.moves}.`),
  'path-longer': (p) => msg(str`The path is legal, but takes ${p.moves} moves where ${p.fewest} will do.`),
  'path-cheapest': (p) => msg(str`The path is legal and cheapest. Cost: ${p.cost}.`),
  'path-dearer': (p) => msg(str`The path is legal, but costs ${p.cost} where ${p.lowest} will do.`),
  'with-start-cost': (p) => msg(str`With the cost of the start itself, the total is ${p.total}.`),
  'no-path-right': () => msg('The answer is right: there is no path.'),
  'path-exists': (p) =>
    msg(str`The answer says that there is no path, but there is one. Moves: ${p.fewest}.`),
  'wrong-start': (p) => msg(str`The answer does not begin at the start, ${cellIn(p)}.`),
  'outside-maze': (p) => msg(str`Step ${p.step} is outside the maze.`),
  'not-adjacent': (p) => msg(str`Step ${p.step} goes to ${cellIn(p)}, which is not a neighbour.`),
  'through-wall': (p) => msg(str`Step ${p.step} runs into a wall on the way to ${cellIn(p)}.`),
  'misses-goal': (p) => msg(str`The path ends at ${cellIn(p)}, which is not a goal.`),
  'stray-mark': (p) => msg(str`The mark at ${cellIn(p)} is not on the way to the goal.`),
  'visits-valid': (p) => msg(str`The order is valid. Cells visited: ${p.count}.`),
  'visit-unexpected': (p) =>
    msg(str`No search explains step ${p.step}. The closest one visits ${cellIn(p)} there.`),
  'visit-repeated': (p) => msg(str`Step ${p.step} visits ${cellIn(p)} again.`),
  'visits-stop-early': (p) => msg(str`The answer ends after step ${p.step}, before the search does.`),
  'visits-run-on': (p) => msg(str`The search ends after step ${p.step}, but the answer goes on.`),
  'order-changes': () => msg('The answer is depth-first, but does not keep to one neighbour order.'),
  'dfs-one-by-one': (p) => msg(str`Depth-first: pushes one neighbour at a time, in the order ${p.order}.`),
  'dfs-all-at-once': (p) => msg(str`Depth-first: pushes all neighbours at once, in the order ${p.order}.`),
  'bfs-in-order': (p) => msg(str`Breadth-first: adds neighbours in the order ${p.order}.`),
  'flood-by-waves': () => msg('Colouring: wave by wave, in any order within a wave.'),
  'marks-on-push': () => msg('It marks a cell as it goes in.'),
  'marks-on-pop': () => msg('It marks a cell as it comes out.'),
  'or-marks-late': () =>
    msg('A stack that gets them all in reverse, and marks cells as they come out, visits the same.'),
  'stops-at-goal': () => msg('It stops at the goal.'),
  'stops-found': () => msg('It stops when the goal is found.'),
  'stops-taken': () => msg('It stops when the goal is taken out.'),
  'stops-never': () => msg('It goes on until no cell is left.'),
};
