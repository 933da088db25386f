import { msg, str } from '@lit/localize';
import { topologyOf } from '../../../../worker/maze/topology.js';
import { ADD, REMOVE } from '../../../../worker/steps/step.js';
import type { Facts } from '../facts.js';
import type { Lesson } from '../lesson.js';
import { place } from '../place.js';
import { goesOn, nextEntry, search, smallMaze } from './parts.js';

const guessFrom = ({ maze }: Facts, cell: number) => topologyOf(maze).distance(cell, maze.goals[0]);
const cover = { maze: { ...smallMaze(16, 1), start: 24, goal: 15 }, run: search('astar') };

export const astarLesson: Lesson = {
  id: 'astar',
  title: () => 'A*',
  point: () => msg('A good guess saves most of the work.'),
  cover,
  sections: [
    {
      heading: () => msg('Guess what is left'),
      before: () => [
        msg(
          'Dijkstra’s algorithm spreads every way, even away from B. A* adds a guess, h, of the cost still to come: the rows plus the columns between a cell and B, as if there were no walls.',
        ),
        msg(
          'Its priority queue gives out the lowest f = g + h, where g is the cost so far. So f is the best that a whole path through that cell could be. Here every move costs one.',
        ),
      ],
      figure: cover,
      question: (facts) => {
        const [{ value }] = facts.coming[0].waiting;
        return {
          kind: 'number',
          text: msg('The search begins by putting A in the queue. What is its f?'),
          answer: value,
          because: msg(
            str`A has cost nothing yet, and with no walls B would be ${value} moves away. So f = g + h = ${value}.`,
          ),
          shownAt: facts.coming[0].step,
        };
      },
      after: () => [
        msg(
          'Step on. Each cell shows f, with g and h above it. A move towards B leaves f as it is, and a move away raises it, so that cell must wait.',
        ),
      ],
    },
    {
      heading: () => msg('The same cost, for less work'),
      before: ({ runs: [guided, blind] }) => [
        msg(
          str`Race them. A* takes ${guided.taken} cells from its queue, and Dijkstra’s algorithm ${blind.taken}. Both paths cost ${guided.cost}. Drag B behind a long wall, where the guess misleads, and A* loses much of its lead.`,
        ),
        msg(
          'Walls can only make the way longer, so h never guesses too high. That is why A* still finds a cheapest path: when B is taken, no waiting cell could do better. With no guess at all, A* is Dijkstra’s algorithm.',
        ),
      ],
      figure: { maze: smallMaze(11, 0.7), run: search('astar', 'dijkstra') },
    },
  ],
  task: {
    before: () => [msg('Each marked cell shows f, with g at its top left and h at its top right.')],
    figure: { maze: smallMaze(4, 0.7), run: search('astar') },
    waitsAt: (now, coming) =>
      now.marked.length > 6 &&
      goesOn(coming, REMOVE, ADD) &&
      coming[1].waiting.some(({ cell, value }) => cell === coming[1].cell && value > now.waiting[0].value),
    question: (facts) => {
      const { maze, now } = facts;
      const { from, cell, key, step } = nextEntry(facts);
      const h = guessFrom(facts, cell);
      return {
        kind: 'number',
        text: msg(
          str`After step ${now.step}, ${place(maze, from)} is taken and ${place(maze, cell)} joins the queue. What is its f?`,
        ),
        answer: key,
        hint: (given) =>
          given === h || given === key - h
            ? msg('That is only one part of it. f is g and h added together.')
            : msg(
                str`Its g is one more than that of ${place(maze, from)}. For h, count the rows and columns to B, through any walls.`,
              ),
        because: msg(str`g = ${key - h} and h = ${h}, so f = ${key}.`),
        shownAt: step,
      };
    },
  },
  hasPractice: true,
  program: 'astar',
};
