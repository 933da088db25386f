import { BLOCKED_CELL } from '../../maze/grid.js';
import { DOWN, hasWall, LEFT, RIGHT, UP, wallBit } from '../../maze/square.js';
import type { Walled } from '../../maze/walls.js';
import { mend, settleDisagreements } from '../mend.js';
import { namedEndpoints } from '../text/coordinates.js';
import { checkHeader, footerBelow, headerAbove } from '../text/margins.js';
import type { Source } from '../text/source.js';
import { leftOut, skippedText } from '../text/stretches.js';
import { markersIn, ROLE_FLAGS, showsEnds } from '../tiles/markers.js';
import type { Draft, ReadOptions } from '../types.js';
import { micromouseEndpoints } from '../wall-table/micromouse.js';
import { findDrawing, isRail, type Drawing } from './drawing.js';
import { armsAt, LEVEL, UPRIGHT } from './glyphs.js';
import { readMarks } from './marks.js';

export function readLineArt(source: Source, options: ReadOptions): Draft | null {
  const drawing = findDrawing(source);
  if (!drawing) return null;
  const { run, lines, left } = drawing;
  const maze = traceWalls(drawing);
  const mended = mend(maze);
  const { flags, symbolRoles } = readMarks(source, drawing, options);
  const hasBlocks = symbolRoles.has('wall');
  if (hasBlocks) {
    flags.forEach((flag, cell) => (maze.walls[cell] |= flag & ROLE_FLAGS.wall ? BLOCKED_CELL : 0));
    settleDisagreements(maze);
  }

  const markers = markersIn(flags);
  const named = showsEnds(markers) ? null : namedEndpoints(source, maze);
  const header = headerAbove(source, run.first);
  const notes = [
    ...mended.notes,
    ...symbolRoles.notes(),
    ...markers.notes,
    ...(named?.notes ?? []),
    ...checkHeader(source, header, maze),
    ...leftOut(source, run, isRail),
    ...skippedText(source, header.at(0)?.index ?? run.first, run.last),
  ];
  return {
    ...maze,
    ...markers,
    start: markers.start ?? named?.start,
    goals: markers.goals ?? named?.goals,
    notes,
    gaps: mended.gaps.filter((cell) => maze.walls[cell] !== BLOCKED_CELL),
    custom: lines[0][left] === 'o' && !hasBlocks ? micromouseEndpoints(maze) : undefined,
    symbols: symbolRoles.uses(),
    moves: footerBelow(source, run).moves,
  };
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
