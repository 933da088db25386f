import { fnv1a } from './maze/digest.js';
import { type Size } from './maze/grid.js';
import type { GridId } from './maze/ids.js';
import type { Maze, Recipe } from './maze/maze.js';
import { isOutlined, thumbnailOf, type Thumbnail } from './thumbnail.js';

/** What the library's list knows of a maze without loading its text. */
export interface Description extends Size {
  /** Absent from release 1's records, which are all square. */
  grid?: GridId;
  outlined?: boolean;
  recipe?: Recipe;
  /** The text's length, and a hash of it for finding a text that is stored already. */
  bytes: number;
  digest: number;
  thumbnail: Thumbnail;
}

export function describe(maze: Maze, text: string): Description {
  const { grid, rows, cols, recipe } = maze;
  return {
    grid,
    rows,
    cols,
    outlined: isOutlined(maze),
    recipe,
    bytes: text.length,
    digest: fnv1a(text),
    thumbnail: thumbnailOf(maze),
  };
}
