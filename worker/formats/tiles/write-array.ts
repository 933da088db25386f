/** Writes a maze as an array of 0 and 1, to paste into a program. */
import { cellAt, colOf, isBlocked, rowOf } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import type { Walled } from '../../maze/walls.js';
import { borderCells } from '../mend.js';
import { spellRows } from '../text/join-lines.js';
import { squareOf } from './thin.js';
import { asTiles } from './write-tiles.js';

const LANGUAGES = {
  c: { comment: '//', opening: (rows: number, cols: number) => `int maze[${rows}][${cols}] = {` },
  java: { comment: '//', opening: () => 'int[][] maze = {' },
  python: { comment: '#', opening: () => 'maze = [' },
};
type Language = keyof typeof LANGUAGES;
type Tiles = Walled & Pick<Maze, 'start' | 'goals'>;

export const isArrayStyle = (style: string): boolean => style.replace('-inner', '') in LANGUAGES;

/** The squares that a style shows. */
export function arrayTiles(maze: Maze, style: string): Tiles {
  const walled = asTiles(maze);
  const at = (cell: number) => (walled === maze ? cell : squareOf(maze, cell));
  const tiles = { ...walled, start: at(maze.start), goals: maze.goals.map(at) };
  return style.endsWith('-inner') ? withoutOuterWall(tiles) : tiles;
}

/** A border with any opening is part of the maze, and stays. */
function withoutOuterWall(tiles: Tiles): Tiles {
  if (!borderCells(tiles).every((square) => isBlocked(tiles.walls[square]))) return tiles;
  const [rows, cols] = [tiles.rows - 2, tiles.cols - 2];
  const inner = { rows, cols, walls: new Uint8Array(rows * cols) };
  for (let row = 0; row < rows; row++) {
    const first = cellAt(tiles, row + 1, 1);
    inner.walls.set(tiles.walls.subarray(first, first + cols), row * cols);
  }
  const at = (square: number) => cellAt(inner, rowOf(tiles, square) - 1, colOf(tiles, square) - 1);
  return { ...inner, start: at(tiles.start), goals: tiles.goals.map(at) };
}

export function* arrayLines(tiles: Tiles, style: string): Generator<string> {
  const language = style.replace('-inner', '') as Language;
  const [{ comment, opening }, isPython] = [LANGUAGES[language], language === 'python'];
  yield* [`${comment} 1 = wall`, opening(tiles.rows, tiles.cols)];
  const squares = tiles.walls.map((bits) => Number(isBlocked(bits)));
  for (const row of spellRows(squares, tiles.cols, '01', ', '))
    yield isPython ? `    [${row}],` : `    {${row}},`;
  yield isPython ? ']' : '};';
  for (const [at, square] of [tiles.start, ...tiles.goals.slice(0, 1)].entries()) {
    const [name, row, col] = [at === 0 ? 'start' : 'goal', rowOf(tiles, square), colOf(tiles, square)];
    if (isPython) yield `${name} = {"row": ${row}, "col": ${col}}`;
    else yield `int ${name}Row = ${row}, ${name}Col = ${col};`;
  }
}
