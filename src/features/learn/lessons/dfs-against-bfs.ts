import { msg, str } from '@lit/localize';
import type { Lesson } from '../lesson.js';
import { search, smallMaze } from './parts.js';

const race = search('dfs', 'bfs');
const cover = { maze: smallMaze(12, 0.7), run: race };

export const dfsAgainstBfsLesson: Lesson = {
  id: 'dfs-against-bfs',
  title: () => msg('DFS against BFS'),
  point: () => msg('Add loops, and the two part ways.'),
  cover,
  sections: [
    {
      heading: () => msg('In a tree'),
      before: () => [
        msg(
          'DFS goes on from the newest cell, and BFS from the oldest. That is the whole difference between a stack and a queue. Let them race through a perfect maze, marking one cell each in turn.',
        ),
      ],
      figure: { maze: smallMaze(1), run: race },
      question: ({ runs: [deep, broad] }) => ({
        kind: 'choice',
        text: msg('Which will find the shorter path?'),
        options: ['DFS', msg('Neither'), 'BFS'],
        answer: 1 + Math.sign(deep.length - broad.length),
        because: msg(
          str`A tree has only one path from A to B, so both find it. Its length is ${broad.length}.`,
        ),
      }),
      after: ({ runs: [deep, broad] }) => [
        msg(
          str`Only the work differs: DFS marks ${deep.marked} cells, and BFS ${broad.marked}. Drag B about, and you will see that either can win.`,
        ),
      ],
    },
    {
      heading: () => msg('With loops'),
      before: ({ runs: [deep, broad] }) => [
        msg(
          str`With loops there are many paths. DFS keeps the first that it stumbles on, which here has length ${deep.length}. BFS always finds a shortest one: ${broad.length}.`,
        ),
        msg(
          str`They use memory differently too. The stack holds one whole path, and here grows to ${deep.mostWaiting}. The queue holds the rim of all that is explored, and grows to ${broad.mostWaiting}.`,
        ),
        msg(
          'Use BFS when you need the fewest moves. Use DFS when any path will do, or when you must visit everything anyway.',
        ),
      ],
      figure: cover,
    },
  ],
  task: {
    before: () => [
      msg('Set a trap for DFS. Remember that it tries up, right, down, left, and never looks where B is.'),
    ],
    figure: { maze: smallMaze(186, 1), run: race },
    question: ({ runs: [deep, broad] }) => ({
      kind: 'placing',
      text: msg('Drag A or B so that DFS’s path is at least twice as long as BFS’s.'),
      isMet: deep.length >= 2 * broad.length,
      hint: msg(
        str`DFS’s path has length ${deep.length}, and BFS’s ${broad.length}. Put B close to A, on a loop that DFS goes round the long way.`,
      ),
      because: msg(
        str`DFS’s path has length ${deep.length}, where ${broad.length} would do. It promises a path, but not a short one.`,
      ),
    }),
  },
  program: 'bfs',
};
