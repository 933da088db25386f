import { fnv1a } from './maze/digest.js';
import { type Size } from './maze/grid.js';
import type { GridId } from './maze/ids.js';
import type { Maze, Recipe } from './maze/maze.js';
import { outerSides } from './maze/square.js';

/** A thumbnail shows at most this many cells a side, from the top left. */
const THUMBNAIL_SIDE = 41;

export interface Thumbnail extends Size {
  walls: Uint8Array;
}

/** What the library's list knows of a maze without loading its text. */
export interface Description extends Size {
  /** Absent from release 1's records, which are all square. */
  grid?: GridId;
  recipe?: Recipe;
  /** The text's length, and a hash of it for finding a text that is stored already. */
  bytes: number;
  digest: number;
  thumbnail: Thumbnail;
}

export function describe(maze: Maze, text: string): Description {
  const { grid, rows, cols, recipe } = maze;
  return { grid, rows, cols, recipe, bytes: text.length, digest: fnv1a(text), thumbnail: thumbnailOf(maze) };
}

function thumbnailOf(maze: Maze): Thumbnail {
  const size = { rows: Math.min(maze.rows, THUMBNAIL_SIDE), cols: Math.min(maze.cols, THUMBNAIL_SIDE) };
  const walls = Uint8Array.from(
    { length: size.rows * size.cols },
    (_, cell) =>
      maze.walls[Math.floor(cell / size.cols) * maze.cols + (cell % size.cols)] | outerSides(size, cell),
  );
  return { ...size, walls };
}
