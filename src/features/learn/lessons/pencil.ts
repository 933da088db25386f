import { msg, str } from '@lit/localize';
import type { Figure } from '../../../kit/figure/figure.js';
import type { Lesson } from '../lesson.js';
import { search, smallMaze } from './parts.js';

const cover: Figure = { maze: smallMaze(11, 0.7), run: search('flood'), overlays: ['distance'] };

export const pencilLesson: Lesson = {
  id: 'colouring-and-walls',
  title: () => msg('Colouring and walls'),
  point: () => msg('Two ways to solve it with a pencil.'),
  cover,
  sections: [
    {
      heading: () => msg('Pour in some paint'),
      before: () => [
        msg(
          'Colour A. Then colour all its neighbours at once: that is the first wave. Their uncoloured neighbours are the second wave, and so on, like paint spreading along every corridor.',
        ),
      ],
      figure: cover,
      question: ({ runs: [run] }) => ({
        kind: 'number',
        text: msg('Which wave will reach B?'),
        answer: run.length,
        because: msg(
          str`Wave ${run.length}. Each wave goes one move farther, so a cell’s wave is its distance from A.`,
        ),
      }),
      after: () => [
        msg(
          'To find the path, start at B and keep stepping to a neighbour with a lower number. This is BFS without the queue: a whole wave is handled at once.',
        ),
      ],
    },
    {
      heading: () => msg('Keep a hand on the wall'),
      before: ({ runs: [run] }) => [
        msg(
          'Inside a real maze you cannot be everywhere at once. So put your right hand on the wall, and walk without lifting it. Turn right if you can, or else go straight, or else left, or else back.',
        ),
        msg(
          'This needs no marks, no stack and no queue. In a perfect maze all the walls are one piece, so your hand leads you through every cell in turn.',
        ),
        msg(
          str`Here the walker sees ${run.marked} cells, and its path without the dead ends has length ${run.length}. Play it, and then drag B anywhere: it always gets there.`,
        ),
      ],
      figure: { maze: smallMaze(7), run: search('right-hand') },
    },
  ],
  task: {
    before: () => [
      msg(
        'Loops spoil this. Inside each loop is an island of wall, which is not joined to the outer wall that the walker’s hand is on.',
      ),
    ],
    figure: { maze: smallMaze(14, 1), run: search('right-hand') },
    question: ({ runs: [run], graph }) => ({
      kind: 'placing',
      text: msg('Drag B to a cell that the walker will never reach.'),
      isMet: !run.isSolved,
      hint: msg(
        'The walker gets there. It passes every cell that touches its wall, if only at a corner. Look for a cell that touches nothing but islands.',
      ),
      because: msg(
        str`The walker goes round for ever, although there is a path of length ${graph.shortest}. With no marks, it cannot even tell.`,
      ),
    }),
  },
};
