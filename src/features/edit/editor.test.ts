import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate } from '../../../worker/index.js';
import { validMaze } from '../../../worker/maze/validate.js';
import { anyMaze, check } from '../../../worker/testing/arbitrary.js';
import { tileMaze } from '../../../worker/testing/reference.js';
import { pointsAlong } from '../../render/points.js';
import { Editor } from './editor.js';
import { beginStroke, TOOLS } from './tools.js';

const coordinate = fc.integer({ min: -10, max: 80 }).map((tenths) => tenths / 10);
const point = fc.record({ x: coordinate, y: coordinate });
const strokes = fc.array(fc.tuple(fc.constantFrom(...TOOLS), point, point), { minLength: 5 });
const stateOf = ({ walls, start, goals, costs }) => [
  walls.join(),
  start,
  goals.join(),
  Array.from(walls, (_, cell) => costs?.[cell] ?? 1).join(),
];

it('any strokes leave a valid maze, and undo and redo retrace them exactly', () => {
  check(
    fc.property(anyMaze, strokes, (maze, drawn) => {
      const editor = new Editor(maze);
      const states = [stateOf(maze)];
      for (const [tool, from, to] of drawn) {
        pointsAlong(from, to).forEach(beginStroke(editor, tool, from, Math.abs(Math.round(to.x))));
        if (editor.commit()) states.push(stateOf(editor));
        validMaze(editor.toMaze('edited'));
        expect(editor.goals.length).toBeGreaterThan(0);
      }
      const [back, forward] = [[stateOf(editor)], []];
      while (editor.undo()) back.unshift(stateOf(editor));
      while (editor.redo()) forward.push(stateOf(editor));
      expect([back, forward, stateOf(maze)]).toEqual([states, states.slice(1), states[0]]);
    }),
  );
});

it('the recipe stays while it still makes the walls', () => {
  const maze = generate({ seed: 1 });
  const editor = new Editor(maze);
  editor.moveStart(100);
  editor.commit();
  expect(editor.toMaze('edited').recipe).toEqual(maze.recipe);
  editor.setBlock(50, true);
  editor.commit();
  expect(editor.toMaze('edited').recipe).toBeUndefined();
});

it('costs outlive other edits, and a maze whose costs are all 1 has none', () => {
  const editor = new Editor(tileMaze('A.B', '...'));
  const after = (change) => (change(), editor.commit(), editor.toMaze().costs);
  const painted = after(() => editor.setCost(1, 65_535));
  expect(after(() => editor.setBlock(4, true))).toEqual(Uint16Array.of(1, 65_535, 1, 1, 1, 1));
  for (const bad of [NaN, -1, 1.5, 65_536]) expect(after(() => editor.setCost(1, bad))).toEqual(painted);
  expect(after(() => editor.setCost(1, 1))).toBeUndefined();
  expect(painted[1]).toBe(65_535);
});

it.each([
  ['goal', 1, 'endpoint-on-block'],
  ['goals', 1, 'endpoint-on-block'],
  ['start', 1, 'endpoint-on-block'],
  ['costs', 1, 'cost-of-block'],
  ['goals', 2, 'last-goal'],
  ['blocks', 0, 'block-on-endpoint'],
  ['walls', 0, 'outer-wall'],
])('the %s tool on square %i says why it changes nothing', (tool, col, refusal) => {
  const editor = new Editor(tileMaze('A#B', '...'));
  beginStroke(editor, tool, { x: col + 0.5, y: 0.1 });
  expect([editor.commit(), editor.refusal]).toEqual([false, refusal]);
});

it('a brush that is pressed in the margin paints from where it enters', () => {
  const editor = new Editor(tileMaze('A...', '....', '...B'));
  const from = { x: -2, y: 1.5 };
  pointsAlong(from, { x: 1.5, y: 1.5 }).forEach(beginStroke(editor, 'blocks', from));
  expect(editor.walls).toEqual(tileMaze('A...', '##..', '...B').walls);
});
