import { msg, str } from '@lit/localize';
import { ADD, REMOVE } from '../../../../worker/steps/step.js';
import type { Lesson } from '../lesson.js';
import { placesOf } from '../replies.js';
import { place } from '../place.js';
import { byHand, cellsOf, goesOn, nextWith, search, smallMaze } from './parts.js';

const cover = { maze: smallMaze(9), run: search('dfs') };

export const dfsLesson: Lesson = {
  id: 'dfs',
  title: () => msg('DFS and the stack'),
  point: () => msg('Go deep, and back up when stuck.'),
  cover,
  sections: [
    {
      heading: () => msg('Go deep'),
      before: () => [
        msg(
          'Depth-first search finds a way through a maze much as it digs one. Mark A and push it on a stack. Then look at the top cell: if it has an unmarked neighbour, mark that and push it. If it has none, pop it. Stop at B.',
        ),
        msg(
          'Neighbours are tried in a fixed order, which in these lessons is up, right, down, left. The marks matter: without them, the search could go to and fro for ever.',
        ),
      ],
      figure: cover,
      waitsAt: (_, coming) => goesOn(coming, REMOVE, REMOVE),
      question: ({ maze, now, coming }) => {
        const next = nextWith(ADD, coming);
        return {
          kind: 'cell',
          text: msg(
            str`At step ${now.step} the search is stuck at ${place(maze, now.cell)}. Which cell will it mark next?`,
          ),
          answer: [next.cell],
          asks: { kind: 'next', rules: byHand('dfs'), given: now.marked },
          because: msg(
            str`It pops cells until ${place(maze, cellsOf(next)[1])} is on top, whose first unmarked neighbour is ${place(maze, next.cell)}.`,
          ),
          shownAt: next.step,
        };
      },
    },
    {
      heading: () => msg('The stack is the path'),
      before: ({ runs: [run] }) => [
        msg(
          'Step through this search, and compare the stack with the red thread. They are the same cells: dead ends get popped, and what stays is the way from A. So when B is on top, the stack is the answer.',
        ),
        msg(
          str`Here DFS marks ${run.marked} cells, and finds a path of length ${run.length}. Drag B about. A near goal can take long to find, if it lies the way that is tried last.`,
        ),
        msg(
          'Still, no cell is pushed twice, so the work grows only as fast as the maze does. A recursive function searches the same way, and its calls are the stack.',
        ),
      ],
      figure: { maze: smallMaze(4), run: search('dfs') },
    },
  ],
  task: {
    before: () => [msg('Now you be the search. Try up, right, down, left, and back up when stuck.')],
    figure: { maze: smallMaze(20), run: search('dfs') },
    waitsAt: (now, coming) =>
      now.step > 2 && goesOn(coming, ADD) && coming.slice(1, 4).some(({ op }) => op === REMOVE),
    question: ({ maze, now, coming }) => {
      const pushes = coming.filter(({ op }) => op === ADD).slice(0, 4);
      const answer = pushes.map(({ cell }) => cell);
      return {
        kind: 'cells',
        text: msg(str`Which ${answer.length} cells are marked next after step ${now.step}, in order?`),
        answer,
        asks: { kind: 'next', rules: byHand('dfs'), given: now.marked, count: answer.length },
        because: msg(str`DFS marks ${placesOf(maze, answer)}, always going on from the top of the stack.`),
        shownAt: pushes.at(-1)?.step,
      };
    },
  },
  hasPractice: true,
  program: 'dfs',
};
