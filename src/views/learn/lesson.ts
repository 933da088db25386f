/** A lesson on depth-first against breadth-first search. Each step is a link into the Lab. */
import { msg } from '@lit/localize';

const MAZE = '#rows=6&cols=10&seed=253';
const LOOPED = `${MAZE}&loops=1`;

export const lessonSteps = () => [
  {
    title: msg('A maze is a graph'),
    point: msg('Cells are vertices and gaps are edges. With no loops, it is a spanning tree.'),
    link: `${MAZE}&overlays=labels,graph`,
  },
  {
    title: msg('Building one'),
    point: msg('Knock down a wall, walk through, and back up when stuck. The red thread is the stack.'),
    link: `${MAZE}&step=42&overlays=labels`,
  },
  {
    title: msg('DFS and the stack'),
    point: msg('Go deep, and back up at a dead end. Guess the next cell before each step.'),
    link: `${MAZE}&solver=dfs&step=30&overlays=labels`,
  },
  {
    title: msg('BFS and the queue'),
    point: msg('The queue never holds more than two distances, so the first path found is a shortest one.'),
    link: `${LOOPED}&solver=bfs&step=44&overlays=labels,distance`,
  },
  {
    title: msg('DFS against BFS'),
    point: msg('Add loops, and the two part ways. Compare their paths and their frontiers.'),
    link: `${LOOPED}&solver=dfs&compare=bfs&overlays=labels`,
  },
  {
    title: msg('A guess at the goal'),
    point: msg('A* adds a guess of the way still to go, and still finds a shortest path.'),
    link: `${LOOPED}&solver=astar&compare=bfs&overlays=labels`,
  },
];

export const practiceRounds = () => [
  {
    title: msg('You be DFS'),
    point: msg('Pick each next cell yourself. Clew explains every slip from the stack.'),
    link: '#rows=5&cols=8&generator=wilson&seed=20&loops=0.6&solver=dfs&view=practice',
    step: 9,
  },
  {
    title: msg('You be BFS'),
    point: msg('The same again, with a queue. Which cell has waited longest?'),
    link: '#rows=5&cols=8&generator=wilson&seed=35&loops=0.6&solver=bfs&view=practice',
    step: 16,
  },
];
