import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, solve } from '../../../worker/index.js';
import { hasWay, isBlocked, NO_CELL, waysIn } from '../../../worker/maze/grid.js';
import { GRID_IDS } from '../../../worker/maze/ids.js';
import { cellBeyond, topologyOf } from '../../../worker/maze/topology.js';
import { check } from '../../../worker/testing/arbitrary.js';
import { buildingOf } from '../../playback/recordings.testing.js';
import { exploreFrom } from '../../kit/canvas/explore.js';
import { Editor } from '../../features/edit/editor.js';
import { closeUpShapes } from '../close-up.js';
import { geometryOf } from '../geometry.js';
import { wholeLayout } from '../layout.js';
import { doorsOf, drawsOutline } from '../outline.js';
import { PICTURE } from '../palette.js';
import { penFor } from '../pens.js';
import { partWay } from '../points.js';
import { sceneOf, sceneWithPath } from '../scene.js';
import { SpotMap } from './spot-map.js';

const SHAPES = GRID_IDS.filter((grid) => grid !== 'square');
const ARROWS = [0, 1, 2, 3].map((way) => ({ x: [0, 1, 0, -1][way], y: [-1, 0, 1, 0][way] }));
const optionsFor = (grid) => ({ grid, rows: 7, cols: 8, algorithm: 'kruskal', seed: 3, loops: 0 });
const cellsOf = ({ walls }) => [...walls.keys()].filter((cell) => !isBlocked(walls[cell]));
const strokesOf = (scene, colour) =>
  closeUpShapes(scene, { ...wholeLayout(scene, 100), wall: 2 }, PICTURE)
    .find(({ stroke }) => stroke === colour)
    .d.match(/M[^M]+/g);
/** Seven rows of eight, less two corners and a hole. */
const MASK = Uint8Array.from({ length: 56 }, (_, cell) => Number(![0, 1, 55, 27, 28].includes(cell)));

describe.each(SHAPES)('the %s grid', (grid) => {
  const maze = generate(optionsFor(grid));
  const [topology, geometry] = [topologyOf(maze), geometryOf(maze)];

  it('has each cell under its centre, and each neighbour just through its gate', () => {
    for (const cell of cellsOf(maze)) {
      expect(geometry.cellUnder(geometry.centre(cell))).toBe(cell);
      for (const way of waysIn(topology.sidesOf(cell))) {
        const at = (share) => partWay(geometry.centre(cell), geometry.gate(cell, way), share);
        const spot = {};
        geometry.locate(at(0.95).x, at(0.95).y, spot);
        expect(spot).toMatchObject({ cell, way });
        expect(geometry.cellUnder(at(1.05))).toBe(cellBeyond(topology, cell, way));
      }
    }
  });

  it('ends its replay in the maze', () => {
    const cursor = buildingOf({ ...optionsFor(grid), cols: maze.cols });
    cursor.seek(Infinity);
    expect(cursor.board.cells.map((bits) => bits & 143)).toEqual(maze.walls);
  });

  it('draws its thread in one piece, but for a break under each bridge', () => {
    const { path } = solve(maze);
    const tunnels = [...path].filter(
      (cell, at) => grid === 'weave' && [2, 16].includes(Math.abs(cell - path[at - 1])),
    );
    expect(strokesOf(sceneWithPath(maze, path), PICTURE.thread)).toHaveLength(1 + tunnels.length);
  });

  it('draws each cell in view once, and few others', () => {
    const large = generate({ ...optionsFor(grid), rows: 40, cols: 40 });
    const offset = fc.integer({ min: -700, max: 50 });
    check(
      fc.property(offset, offset, (left, top) => {
        const drawn = [];
        const layout = { left, top, cell: 10, ratio: 1, width: 60, height: 50 };
        penFor(sceneOf(large), layout).forEachCell((cell) => drawn.push(cell));
        const seen = new Set(new SpotMap().over(large, layout).map((spot) => spot >> 7));
        seen.delete(NO_CELL);
        expect(drawn).toEqual(expect.arrayContaining([...seen]));
        expect(new Set(drawn).size).toBe(drawn.length);
        expect(drawn.length).toBeLessThan(160);
      }),
      60,
    );
  });

  it('maps the same pixels after a pan as afresh', () => {
    const map = new SpotMap();
    const offset = fc.integer({ min: -25, max: 25 });
    check(
      fc.property(offset, offset, (left, top) => {
        const layout = { left, top, cell: 4, ratio: 1, width: 30, height: 20 };
        expect(map.over(maze, layout)).toEqual(new SpotMap().over(maze, layout));
      }),
      40,
    );
  });

  it('stays valid under any edits, which can all be undone', () => {
    const edit = fc.tuple(fc.nat(2), fc.nat(maze.walls.length - 1), fc.nat(topology.ways - 1), fc.boolean());
    check(
      fc.property(fc.array(edit, { minLength: 40, maxLength: 80 }), (edits) => {
        const editor = new Editor(maze);
        for (const [kind, cell, way, on] of edits) {
          if (kind === 0) editor.setWall(cell, way, on);
          else if (kind === 1) editor.setBlock(cell, on);
          else editor.toggleCrossing(cell);
          expect(topology.findFault(editor.walls)).toBe(NO_CELL);
        }
        editor.rollBack();
        expect(editor.walls).toEqual(maze.walls);
      }),
      30,
    );
  });
});

it.each([['hex'], ['triangle'], ['polar'], ['hex', MASK], ['triangle', MASK]])(
  'a %s maze has a line for each closed side but its doors',
  (grid, mask?) => {
    const maze = generate({ ...optionsFor(grid), mask });
    const topology = topologyOf(maze);
    let closed = 0;
    for (const cell of cellsOf(maze))
      for (const way of waysIn(topology.sidesOf(cell) & ~topology.exits(maze.walls, cell))) {
        const behind = cellBeyond(topology, cell, way);
        closed += behind === NO_CELL || isBlocked(maze.walls[behind]) ? 1 : 0.5;
      }
    expect(strokesOf(sceneOf(maze), PICTURE.ink)).toHaveLength(closed - (grid === 'polar' ? 1 : 2));
  },
);

describe.each(['square', 'hex', 'triangle'])('an outline of %s cells', (grid) => {
  const maze = generate({ ...optionsFor(grid), mask: MASK });
  const topology = topologyOf(maze);
  const doorsAt = (start) => {
    const isDoor = doorsOf({ ...sceneOf(maze), start, goals: [] });
    return waysIn(topology.sidesOf(start)).filter((way) => isDoor(start, way));
  };

  it('opens to the outside, and never into its hole', () => {
    expect([doorsAt(26), doorsAt(29)]).toEqual([[], []]);
    expect(doorsAt(9).filter((way) => hasWay(topology.waysFrom(9), way))).toHaveLength(
      grid === 'triangle' ? 0 : 1,
    );
    expect(doorsAt(2)).toHaveLength(1);
  });

  it('fills no block with ink', () => {
    const scene = { ...sceneOf(maze), start: undefined, goals: [] };
    expect(closeUpShapes(scene, wholeLayout(maze, 20), PICTURE).map(({ fill }) => fill)).not.toContain(
      PICTURE.ink,
    );
  });
});

it('a maze of tiles has no outline', () => {
  expect(drawsOutline(sceneOf(generate({ rows: 9, cols: 9, seed: 1, layout: 'blocks' })))).toBe(false);
});

it.each([...SHAPES.map((grid) => [grid]), ['square', MASK], ['hex', MASK]])(
  'the arrow keys reach every cell of a %s maze, and no other',
  (grid, mask?) => {
    const maze = generate({ ...optionsFor(grid), mask });
    const reached = new Set([maze.start]);
    for (const cell of reached)
      for (const arrow of ARROWS) reached.add(exploreFrom(sceneOf(maze), cell, arrow));
    expect([...reached].sort((a, b) => a - b)).toEqual(cellsOf(maze));
  },
);
