import { msg, str } from '@lit/localize';
import { ADD, REMOVE } from '../../../../worker/steps/step.js';
import type { Lesson } from '../lesson.js';
import { place } from '../place.js';
import { costField, goesOn, nextEntry, search } from './parts.js';

const marsh = costField('11111111', '11155111', '11555511', '11555511', '11155111');
const cover = { maze: marsh, run: search('dijkstra') };

export const dijkstraLesson: Lesson = {
  id: 'dijkstra',
  title: () => msg('Costs and Dijkstra'),
  point: () => msg('When the short way is the dear way.'),
  cover,
  sections: [
    {
      heading: () => msg('Not every step is equal'),
      before: ({ runs: [run] }) => [
        msg(
          'This field has a marsh in it. Entering a marsh cell costs the number written on it, and entering a plain cell costs one. The cost of a path is the sum.',
        ),
        msg(
          str`BFS counts only moves, and does not see the marsh. Play it: its path has length ${run.length} and costs ${run.cost}.`,
        ),
      ],
      figure: { maze: marsh, run: search('bfs') },
    },
    {
      heading: () => msg('Cheapest first'),
      before: () => [
        msg(
          'Dijkstra’s algorithm gives each cell a number, g: the cost of the cheapest way to it found so far. Cells wait in a priority queue, which always gives out the one with the lowest number.',
        ),
        msg(
          'Take that cell. Offer each neighbour your g plus the cost of entering it, which it keeps if it has nothing lower. Stop when B is taken.',
        ),
      ],
      figure: cover,
      question: ({ runs: [run] }) => ({
        kind: 'number',
        text: msg('What will the cheapest path from A to B cost?'),
        answer: run.cost,
        because: msg(str`It costs ${run.cost}, by going round the marsh.`),
      }),
      after: ({ runs: [run] }) => [
        msg(
          'Once a cell is taken, its g is final. Any other way to it goes through a cell that is still waiting, and so costs at least as much already. That is why no cost may be negative.',
        ),
        msg(
          str`This path has length ${run.length} and costs ${run.cost}. Drag B into the marsh, and see where the path goes in. If all costs were equal, this would be BFS again.`,
        ),
      ],
    },
  ],
  task: {
    before: () => [msg('The large number in a cell is its g. A small one is what the cell costs to enter.')],
    figure: {
      maze: costField('12411311', '11462111', '13714121', '11531611', '21141111'),
      run: search('dijkstra'),
    },
    waitsAt: (now, coming) => now.marked.length > 9 && goesOn(coming, REMOVE, ADD),
    question: (facts) => {
      const { maze, now } = facts;
      const { from, fromKey, cell, key, cost, step } = nextEntry(facts);
      return {
        kind: 'number',
        text: msg(
          str`After step ${now.step} a cell is taken, and ${place(maze, cell)} joins the queue. What is its g?`,
        ),
        answer: key,
        hint: (given) =>
          given === cost
            ? msg('That is only the last move. g is the cost of the whole way from A.')
            : msg(
                str`${place(maze, from)} is taken, since no g in the queue is lower. Add the cost of entering ${place(maze, cell)} to its g.`,
              ),
        because: msg(
          str`${place(maze, from)} has g = ${fromKey}, and the move costs ${cost}, which makes ${key}.`,
        ),
        shownAt: step,
      };
    },
  },
  hasPractice: true,
  program: 'dijkstra',
};
