import { BLOCKED_CELL } from '../../maze/grid.js';
import { DOWN, hasWall, LEFT, RIGHT, UP, wallBit } from '../../maze/square.js';
import type { Walled } from '../../maze/walls.js';
import { micromouseEndpoints } from '../endpoints.js';
import { leadOn, type Lead } from '../evidence.js';
import { mend, settleDisagreements } from '../mend.js';
import { withSurroundings } from '../surroundings.js';
import { leftOutNotes, type LineRun } from '../text/runs.js';
import type { Source } from '../text/source.js';
import { markersIn, ROLE_FLAGS } from '../tiles/markers.js';
import type { ReadOptions } from '../types.js';
import { drawingIn, drawnRuns, isRail, type Drawing } from './drawing.js';
import { armsAt, LEVEL, UPRIGHT } from './glyphs.js';
import { readMarks } from './marks.js';

const MOST_DRAWINGS = 4;

export const readLineArt = (source: Source, options: ReadOptions): Lead[] =>
  drawnRuns(source)
    .slice(0, MOST_DRAWINGS)
    .flatMap((run) => leadOn(source, run, () => readDrawing(source, run, options)));

function readDrawing(source: Source, run: LineRun, options: ReadOptions): Lead[] {
  const drawing = drawingIn(source, run);
  if (!drawing) return [];
  const maze = traceWalls(drawing);
  const mended = mend(maze);
  const { flags, roles } = readMarks(source, drawing, options);
  const hasBlocks = roles.has('wall');
  if (hasBlocks) {
    flags.forEach((flag, cell) => (maze.walls[cell] |= flag & ROLE_FLAGS.wall ? BLOCKED_CELL : 0));
    settleDisagreements(maze);
  }

  const markers = markersIn(flags, roles);
  const leftOut = leftOutNotes(source, run, (index) => isRail(source.at(index)));
  const notes = [...mended.notes, ...markers.notes, ...leftOut];
  const gaps = mended.gaps.filter((cell) => maze.walls[cell] !== BLOCKED_CELL);
  const custom = drawing.lines[0][drawing.left] === 'o' && !hasBlocks ? micromouseEndpoints(maze) : undefined;
  const found = withSurroundings(source, run, {
    format: 'line-art',
    ...maze,
    ...markers,
    notes,
    gaps,
    custom,
  });
  // A box around a few words is a drawing too.
  const strangeSymbols = notes.filter(({ code }) => code === 'role-guessed').length;
  const noMaze = strangeSymbols > 2 * Math.min(maze.rows, maze.cols) && !options.format;
  return [{ against: { strangeSymbols, noMaze }, found }];
}

function traceWalls({ kind, lines, left, pitch, rows, cols }: Drawing): Walled {
  /** Rows and columns run one past the last cell, for the bottom and right edges. */
  const isWallAbove = (row: number, col: number) => {
    const middle = left + col * pitch + (pitch >> 1);
    if (kind === 'underscores') return lines[row][middle] === '_';
    const arms = armsAt(lines[kind === 'posts' ? 2 * row : row], middle);
    return pitch === 1 ? hasWall(arms, RIGHT) : (arms & LEVEL) === LEVEL;
  };
  const isWallLeftOf = (row: number, col: number) => {
    const at = left + col * pitch;
    if (kind === 'arms')
      return hasWall(armsAt(lines[row], at), DOWN) || hasWall(armsAt(lines[row + 1], at), UP);
    return (armsAt(lines[kind === 'posts' ? 2 * row + 1 : row + 1], at) & UPRIGHT) !== 0;
  };

  const walls = new Uint8Array(rows * cols);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      walls[cell] =
        (isWallAbove(row, col) ? wallBit(UP) : 0) |
        (isWallLeftOf(row, col + 1) ? wallBit(RIGHT) : 0) |
        (isWallAbove(row + 1, col) ? wallBit(DOWN) : 0) |
        (isWallLeftOf(row, col) ? wallBit(LEFT) : 0);
    }
  }
  return { rows, cols, walls };
}
