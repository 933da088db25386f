import { flagsOf } from '../../maze/cell-list.js';
import type { Maze } from '../../maze/maze.js';
import { hasWall, LEFT, UP, wallBit } from '../../maze/square.js';
import { GLYPHS } from './glyphs.js';

const PENS = {
  ascii: { rail: '---', side: '|', post: () => '+' },
  micromouse: { rail: '---', side: '|', post: () => 'o' },
  box: { rail: '───', side: '│', post: (arms: number) => GLYPHS[arms][0] },
};
/** A cell's inside, by whether it is the start (1) and whether it is a goal (2). */
const INSIDES = ['   ', ' S ', ' G ', 'S G'];

export function* lineArtLines(maze: Maze, style: keyof typeof PENS): Generator<string> {
  const { rows, cols, walls } = maze;
  const pen = PENS[style];
  const isGoal = flagsOf(walls.length, maze.goals);
  const isWallAbove = (row: number, col: number) =>
    col >= 0 && col < cols && (row === rows || hasWall(walls[row * cols + col], UP));
  const isWallLeftOf = (row: number, col: number) =>
    row >= 0 && row < rows && (col === cols || hasWall(walls[row * cols + col], LEFT));

  for (let row = 0; row <= rows; row++) {
    let [posts, cells] = ['', ''];
    for (let col = 0; col <= cols; col++) {
      const cell = row * cols + col;
      const [railed, sided] = [isWallAbove(row, col), isWallLeftOf(row, col)];
      const arms = [isWallLeftOf(row - 1, col), railed, sided, isWallAbove(row, col - 1)];
      posts += pen.post(arms.reduce((bits, isArm, way) => (isArm ? bits | wallBit(way) : bits), 0));
      cells += sided ? pen.side : ' ';
      if (col === cols) break;
      posts += railed ? pen.rail : '   ';
      if (row < rows) cells += INSIDES[Number(cell === maze.start) + 2 * isGoal[cell]];
    }
    yield posts;
    if (row < rows) yield cells;
  }
}
