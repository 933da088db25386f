/** What the two checks can say, in English. Cells are (row,col) from 0, and steps count from 1. */
import { notesFrom } from '../formats/notes.js';
import { errorsFrom } from '../maze/errors.js';

interface Cell {
  row: number;
  col: number;
}
interface Step {
  step: number;
}
interface Order {
  order: string;
}

export const answerProblems = {
  'no-answer': () => 'No coordinates, moves or path marks were found in the answer.',
  'no-coordinates': () => 'No coordinates were found in the answer.',
  'half-a-cell': () => 'A cell needs two numbers, and one is missing here.',
  'answer-too-long': (p: { mebibytes: number }) => `The answer is over the limit of ${p.mebibytes} MiB.`,
  'relative-moves': () =>
    'These moves turn and go forward, which depends on a heading. Print cells, or up, down, left and right.',
  'no-such-variant': () => 'No search has all the settings chosen.',
};

export const findings = {
  'as-row-col': (p: { from: number }) => `Cells were read as (row, column), counting from ${p.from}.`,
  'as-x-y': (p: { from: number }) => `Cells were read as (x, y), counting from ${p.from}.`,
  'as-numbers': (p: { from: number }) => `Cells were read as numbers, counting row by row from ${p.from}.`,
  'y-upwards': () => 'y grows upwards.',
  'on-tiles': () => 'They count the squares of the maze’s drawing in tiles, where each wall takes a square.',
  ambiguous: () => 'The answer can be read in another way, with another verdict.',
  'ends-from-answer': () => 'The start and the goal were taken from the answer.',
  'goal-from-answer': () => 'Moves do not tell where they start. Only the goal was taken from the answer.',
  'answer-backwards': () => 'The answer runs from the goal to the start, as a dumped stack does.',
  'start-added': () => 'The answer leaves out the start, which was added.',
  'goal-added': () => 'The answer leaves out the goal, which was added.',
  'backtracks-skipped': () => 'The answer prints its backtracking too. Only first visits count as steps.',
  'may-be-set': () => 'This looks like a set or a sorted list, which does not keep the order of the visits.',
  'also-no-path': (p: { line: number }) => `But line ${p.line} says that there is no path.`,
  'length-differs': (p: { stated: number }) => `But the output gives its length as ${p.stated}.`,
  'drawing-differs': (p: { line: number }) => `But the path drawn from line ${p.line} on runs into a wall.`,
  'says-bfs': () => 'But the output says BFS, and this order is depth-first. Is your queue a stack?',
  'says-dfs': () => 'But the output says DFS, and this order is breadth-first. Is your stack a queue?',

  'path-shortest': (p: { moves: number }) => `The path is legal and shortest. Moves: ${p.moves}.`,
  'path-longer': (p: { moves: number; fewest: number }) =>
    `The path is legal, but takes ${p.moves} moves where ${p.fewest} will do.`,
  'path-cheapest': (p: { cost: number }) => `The path is legal and cheapest. Cost: ${p.cost}.`,
  'path-dearer': (p: { cost: number; lowest: number }) =>
    `The path is legal, but costs ${p.cost} where ${p.lowest} will do.`,
  'with-start-cost': (p: { total: number }) => `With the cost of the start itself, the total is ${p.total}.`,
  'no-path-right': () => 'The answer is right: there is no path.',
  'path-exists': (p: { fewest: number }) =>
    `The answer says that there is no path, but there is one. Moves: ${p.fewest}.`,
  'wrong-start': (p: Cell) => `The answer does not begin at the start, (${p.row},${p.col}).`,
  'outside-maze': (p: Step) => `Step ${p.step} is outside the maze.`,
  'not-adjacent': (p: Step & Cell) => `Step ${p.step} goes to (${p.row},${p.col}), which is not a neighbour.`,
  'through-wall': (p: Step & Cell) => `Step ${p.step} runs into a wall on the way to (${p.row},${p.col}).`,
  'misses-goal': (p: Cell) => `The path ends at (${p.row},${p.col}), which is not a goal.`,
  'stray-mark': (p: Cell) => `The mark at (${p.row},${p.col}) is not on the way to the goal.`,

  'visits-valid': (p: { count: number }) => `The order is valid. Cells visited: ${p.count}.`,
  'visit-unexpected': (p: Step & Cell) =>
    `No search explains step ${p.step}. The closest one visits (${p.row},${p.col}) there.`,
  'visit-repeated': (p: Step & Cell) => `Step ${p.step} visits (${p.row},${p.col}) again.`,
  'visits-stop-early': (p: Step) => `The answer ends after step ${p.step}, before the search does.`,
  'visits-run-on': (p: Step) => `The search ends after step ${p.step}, but the answer goes on.`,
  'order-changes': () => 'The answer is depth-first, but does not keep to one neighbour order.',
  'dfs-one-by-one': (p: Order) => `Depth-first: pushes one neighbour at a time, in the order ${p.order}.`,
  'dfs-all-at-once': (p: Order) => `Depth-first: pushes all neighbours at once, in the order ${p.order}.`,
  'bfs-in-order': (p: Order) => `Breadth-first: adds neighbours in the order ${p.order}.`,
  'flood-by-waves': () => 'Colouring: wave by wave, in any order within a wave.',
  'marks-on-push': () => 'It marks a cell as it goes in.',
  'marks-on-pop': () => 'It marks a cell as it comes out.',
  'or-marks-late': () =>
    'A stack that gets them all in reverse, and marks cells as they come out, visits the same.',
  'stops-at-goal': () => 'It stops at the goal.',
  'stops-found': () => 'It stops when the goal is found.',
  'stops-taken': () => 'It stops when the goal is taken out.',
  'stops-never': () => 'It goes on until no cell is left.',
};

export const answerError = errorsFrom(answerProblems);
export const finding = notesFrom(findings);
