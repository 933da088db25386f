/** A maze without what only its format decides, so that one maze can be known in two files. */
import { closeEdge } from '../formats/mend.js';
import { digestOf } from '../maze/digest.js';
import { ALL_WALLS } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import type { Walled } from '../maze/walls.js';

type Priced = Walled & Pick<Maze, 'costs'>;

export function digestOfEssence(maze: Priced): string {
  const essence = essenceOf(maze);
  const { rows, cols, costs } = essence;
  if (!costs) return digestOf(essence);
  return `${digestOf(essence)}-${digestOf({ rows, cols, walls: new Uint8Array(costs.buffer) })}`;
}

/** Without the costs of cells that cannot be entered, and with none at all if the rest are 1. */
function withPlainCosts(maze: Priced): Priced {
  const costs = maze.costs?.map((cost, cell) => (maze.walls[cell] === ALL_WALLS ? 1 : cost));
  return { ...maze, costs: costs?.some((cost) => cost !== 1) ? costs : undefined };
}

/** Blocks become walled-in cells, a drawing in tiles becomes its thin walls, and a solid frame goes. */
function essenceOf(maze: Priced): Priced {
  let essence = withPlainCosts({ ...maze, walls: maze.walls.map((bits) => bits & ALL_WALLS) });
  // A maze may have been drawn in tiles more than once on its way through several formats.
  for (let size = Infinity; essence.walls.length < size;) {
    size = essence.walls.length;
    essence = thinned(essence, 1) ?? unframed(essence);
    if (essence.walls.length === size) essence = thinned(essence, 0) ?? essence;
  }
  return essence;
}

function sample(maze: Priced, top: number, left: number, rows: number, cols: number, stride: number): Priced {
  const walls = new Uint8Array(rows * cols);
  const costs = maze.costs && new Uint16Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const from = (top + row * stride) * maze.cols + left + col * stride;
      walls[row * cols + col] = maze.walls[from];
      if (costs) costs[row * cols + col] = maze.costs[from];
    }
  }
  closeEdge({ rows, cols, walls });
  return withPlainCosts({ rows, cols, walls, costs });
}

/** The cells of a drawing in tiles, with an outer wall one square thick or none. Undefined if it is no such drawing. */
function thinned(maze: Priced, frame: 0 | 1): Priced | undefined {
  const { rows, cols, walls } = maze;
  if (rows < 3 || cols < 3 || rows % 2 === 0 || cols % 2 === 0) return undefined;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const [isWallRow, isWallCol] = [row % 2 !== frame, col % 2 !== frame];
      const bits = walls[row * cols + col];
      const isInner = row > 0 && col > 0 && row < rows - 1 && col < cols - 1;
      // A gap that costs something is a square in its own right.
      if ((isWallRow || isWallCol) && bits !== ALL_WALLS && maze.costs?.[row * cols + col]) return undefined;
      // A post is solid, and a square between two cells is solid or open to both.
      const mayBe = isWallRow && isWallCol ? ALL_WALLS : isWallRow ? 10 : 5;
      if (
        (isWallRow || isWallCol) &&
        (isInner || frame === 0 || mayBe === ALL_WALLS) &&
        bits !== ALL_WALLS &&
        bits !== mayBe
      )
        return undefined;
    }
  }
  return sample(maze, frame, frame, (rows + 1) / 2 - frame, (cols + 1) / 2 - frame, 2);
}

function unframed(maze: Priced): Priced {
  const { rows, cols, walls } = maze;
  let [top, bottom, left, right] = [rows, 0, cols, 0];
  for (let cell = 0; cell < walls.length; cell++) {
    if (walls[cell] === ALL_WALLS) continue;
    bottom = Math.floor(cell / cols);
    top = Math.min(top, bottom);
    left = Math.min(left, cell % cols);
    right = Math.max(right, cell % cols);
  }
  return top > bottom ? maze : sample(maze, top, left, bottom - top + 1, right - left + 1, 1);
}
