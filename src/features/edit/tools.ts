/** What each tool does under a pointer. */
import { isBlocked, NO_CELL } from '../../../worker/maze/grid.js';
import { geometryOf } from '../../render/geometry.js';
import { nearestWall } from '../../render/pointing.js';
import { type Point } from '../../render/points.js';
import type { Editor } from './editor.js';

export const TOOLS = ['walls', 'bridges', 'blocks', 'costs', 'start', 'goal', 'goals'] as const;
export type Tool = (typeof TOOLS)[number];

/** In cells: how near a drag must pass to a wall's middle. Further out, it would catch the walls that meet it. */
const WALL_REACH = 0.3;

/** Applies a tool where it is pressed, and returns what it does to each point that it is then dragged over. */
export function beginStroke(editor: Editor, tool: Tool, pressed: Point, cost = 1): (point: Point) => void {
  const first = geometryOf(editor).cellUnder(pressed);
  if (first === NO_CELL) {
    // A brush may come in from the margin, as it does to paint an outline's edge.
    if (tool !== 'blocks' && tool !== 'costs') return () => undefined;
    let entered: ((point: Point) => void) | undefined;
    return (point) => {
      if (entered) entered(point);
      else if (geometryOf(editor).cellUnder(point) !== NO_CELL)
        entered = beginStroke(editor, tool, point, cost);
    };
  }
  const drag = dragOf(editor, tool, first, pressed, cost);
  return (point) => {
    const cell = geometryOf(editor).cellUnder(point);
    if (cell !== NO_CELL) drag(cell, point);
  };
}

/** The press decides whether a stroke adds or removes, so that a drag never undoes itself. */
function dragOf(
  editor: Editor,
  tool: Tool,
  first: number,
  pressed: Point,
  cost: number,
): (cell: number, point: Point) => void {
  switch (tool) {
    case 'walls': {
      const side = nearestWall(editor, first, pressed);
      const standing = !editor.hasWall(first, side.way);
      editor.setWall(first, side.way, standing);
      return (cell, point) => {
        const { way, away } = nearestWall(editor, cell, point);
        if (away < WALL_REACH) editor.setWall(cell, way, standing);
      };
    }
    case 'bridges':
      editor.toggleCrossing(first);
      return () => undefined;
    case 'blocks': {
      const blocked = !isBlocked(editor.walls[first]);
      editor.setBlock(first, blocked);
      return (cell) => editor.setBlock(cell, blocked);
    }
    case 'costs':
      editor.setCost(first, cost);
      return (cell) => editor.setCost(cell, cost);
    case 'start':
      editor.moveStart(first);
      return (cell) => editor.moveStart(cell);
    case 'goal': {
      editor.moveGoal(first);
      let held = editor.goals.includes(first) ? first : undefined;
      return (cell) => {
        const before = editor.goals;
        editor.moveGoal(cell, held);
        if (editor.goals !== before) held = cell;
      };
    }
    case 'goals':
      editor.toggleGoal(first);
      return () => undefined;
  }
}
