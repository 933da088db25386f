import { CellList } from '../maze/cell-list.js';
import { buildWall, DOWN, openWalls, RIGHT } from '../maze/square.js';
import { ADD_AREA, BUILD, heightOf, packArea, TAKE_AREA, widthOf } from '../steps/step.js';
import type { Build, Building } from './build.js';

/** Recursive division, with a stack in place of recursion. Each chamber is cut across its longer side. */
export function* division({ maze, random, steps }: Build): Building {
  const { rows, cols } = maze;
  maze.walls.set(openWalls(maze));
  const corners = new CellList();
  const areas = new CellList();
  const pushUnlessCorridor = (corner: number, height: number, width: number) => {
    if (height < 2 || width < 2) return;
    corners.push(corner);
    areas.push(packArea(height, width));
    steps.record(ADD_AREA, corner);
    steps.label(areas.top);
  };

  pushUnlessCorridor(0, rows, cols);
  while (corners.length > 0) {
    const corner = corners.pop();
    const area = areas.pop();
    const height = heightOf(area);
    const width = widthOf(area);
    steps.record(TAKE_AREA, corner);

    const level = height === width ? random.coin() : height > width;
    const cut = 1 + random.below((level ? height : width) - 1);
    const length = level ? width : height;
    const gap = random.below(length);
    for (let along = 0; along < length; along++) {
      if (along === gap) continue;
      const cell = level ? corner + (cut - 1) * cols + along : corner + along * cols + cut - 1;
      buildWall(maze, cell, level ? DOWN : RIGHT);
      steps.record(BUILD, cell, level ? DOWN : RIGHT);
      if (steps.full) yield;
    }

    if (level) pushUnlessCorridor(corner + cut * cols, height - cut, width);
    else pushUnlessCorridor(corner + cut, height, width - cut);
    pushUnlessCorridor(corner, level ? cut : height, level ? width : cut);
  }
}
