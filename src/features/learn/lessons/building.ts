import { msg, str } from '@lit/localize';
import { CARVE_ADD, REMOVE } from '../../../../worker/steps/step.js';
import type { Figure } from '../../../kit/figure/figure.js';
import type { Lesson } from '../lesson.js';
import { place } from '../place.js';
import { cellsOf, goesOn, nextWith, smallMaze } from './parts.js';

const dug = (seed: number): Figure => ({
  maze: { ...smallMaze(seed), algorithm: 'backtracker' },
  run: 'building',
});

export const buildingLesson: Lesson = {
  id: 'building',
  title: () => msg('Building one'),
  point: () => msg('Knock down walls, and never close a loop.'),
  cover: dug(4),
  sections: [
    {
      heading: () => msg('Dig at random'),
      before: () => [
        msg(
          'Begin with every wall standing, and mark one cell. Pick at random an unmarked cell next to it, knock down the wall between them, step through and mark it. Then do the same from there.',
        ),
        msg(
          'You never dig into a marked cell, so you never close a loop. Press Step forward a few times, and then Play.',
        ),
      ],
      figure: dug(4),
    },
    {
      heading: () => msg('When you are stuck'),
      before: () => [
        msg(
          'Sooner or later, every cell around you is marked. Then go back along the red thread, to the first cell that still has an unmarked one next to it.',
        ),
        msg(
          'A stack remembers the way. Like a pile of plates, it changes only at the top: push a cell on as you enter it, and pop it off as you back out.',
        ),
      ],
      figure: dug(9),
      waitsAt: (_, coming) => goesOn(coming, REMOVE, REMOVE),
      question: ({ maze, now, coming }) => {
        const digging = nextWith(CARVE_ADD, coming);
        const from = cellsOf(digging)[1];
        return {
          kind: 'cell',
          text: msg(
            str`At step ${now.step} the digger is stuck at ${place(maze, now.cell)}. From which cell will it dig next?`,
          ),
          answer: [from],
          because: msg(
            str`It backs up to ${place(maze, from)}, the newest cell on the stack with an unmarked one next to it.`,
          ),
          shownAt: digging.step,
        };
      },
      after: () => [
        msg(
          'Play on. When the stack is empty, every cell has been reached and the maze is a tree. Going as deep as you can, and backing up only when stuck, is called depth-first search, or DFS.',
        ),
      ],
    },
  ],
  task: {
    before: () => [msg('Here is another maze, half dug.')],
    figure: dug(12),
    waitsAt: ({ marked, waiting }) => marked.length > 22 && waiting.length < marked.length,
    question: ({ graph, now, coming }) => {
      const left = coming.filter(({ op }) => op === CARVE_ADD).length;
      return {
        kind: 'number',
        text: msg(
          str`At step ${now.step}, ${now.marked.length} of the ${graph.openCells} cells are marked. How many more walls will fall?`,
        ),
        answer: left,
        hint: (given) =>
          given === graph.passages
            ? msg('That is how many fall in all. Some are down already.')
            : msg(
                'A wall falls only when a new cell is marked, and backing up knocks none down. How many cells are left?',
              ),
        because: msg(str`One wall falls for each of the ${left} cells left, whichever way the digger turns.`),
      };
    },
  },
};
