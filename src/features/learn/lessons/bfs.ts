import { msg, str } from '@lit/localize';
import { ADD, REMOVE } from '../../../../worker/steps/step.js';
import type { Figure } from '../../../kit/figure/figure.js';
import type { Lesson } from '../lesson.js';
import { placesOf } from '../replies.js';
import { place } from '../place.js';
import { byHand, cellsOf, goesOn, search, smallMaze } from './parts.js';

const cover: Figure = { maze: smallMaze(16, 0.7), run: search('bfs'), overlays: ['distance'] };

export const bfsLesson: Lesson = {
  id: 'bfs',
  title: () => msg('BFS and the queue'),
  point: () => msg('Why the first path found is a shortest one.'),
  cover,
  sections: [
    {
      heading: () => msg('First come, first served'),
      before: () => [
        msg(
          'Breadth-first search, or BFS, keeps its cells in a queue. As in a shop, they join at the back and leave from the front.',
        ),
        msg(
          'Mark A and put it in the queue. Then take the cell at the front, and mark and add all its unmarked neighbours: up, right, down, left. Repeat until B is marked.',
        ),
      ],
      figure: { maze: smallMaze(5, 0.7), run: search('bfs') },
      waitsAt: (now, coming) => now.waiting.length >= 3 && goesOn(coming, REMOVE, ADD),
      question: ({ maze, now, coming: [taking, adding] }) => ({
        kind: 'cell',
        text: msg(str`Look at the queue at step ${now.step}. Which unmarked cell will be marked next?`),
        answer: [adding.cell],
        asks: { kind: 'next', rules: byHand('bfs'), given: now.marked },
        because: msg(
          str`${place(maze, taking.cell)} has waited longest, so it leaves the queue. Its first unmarked neighbour is ${place(maze, adding.cell)}.`,
        ),
        shownAt: adding.step,
      }),
      after: () => [
        msg('Play on. Where DFS follows one corridor to its end, BFS takes a step along each in turn.'),
      ],
    },
    {
      heading: () => msg('Nearest first'),
      before: ({ runs: [run] }) => [
        msg(
          'Here each marked cell shows its distance from A. Step through, and watch the numbers: they never go down. A cell joins the queue behind all that are nearer, so every cell at one distance is marked before any at the next.',
        ),
        msg(
          'So if there were a shorter way to B, BFS would have come by it already. Each cell remembers which cell added it, and following those back from B gives a shortest path.',
        ),
        msg(
          str`This one has length ${run.length}, and BFS marks ${run.marked} cells to be sure of it. Drag B nearer to A, and farther away.`,
        ),
      ],
      figure: cover,
    },
  ],
  task: {
    before: () => [
      msg(
        'Do one round yourself: take a cell, and add its unmarked neighbours, trying up, right, down, left.',
      ),
    ],
    figure: { maze: smallMaze(19, 0.7), run: search('bfs') },
    waitsAt: (now, coming) => now.waiting.length >= 2 && goesOn(coming, REMOVE, ADD, ADD, REMOVE),
    question: ({ maze, now, coming: [taking, , last] }) => {
      const [answer, staying, taken] = [cellsOf(last), cellsOf(taking), place(maze, taking.cell)];
      return {
        kind: 'cells',
        text: msg(str`What is in the queue one round after step ${now.step}, from front to back?`),
        answer,
        asks: { kind: 'frontier', rules: byHand('bfs'), given: last.marked },
        because: msg(
          str`${taken} leaves the front, and ${placesOf(maze, answer.slice(staying.length))} join the back.`,
        ),
        shownAt: last.step,
      };
    },
  },
  hasPractice: true,
  program: 'bfs',
};
