import { isBlocked } from '../../../worker/maze/grid.js';
import { DOWN, hasWall, LEFT, RIGHT, UP } from '../../../worker/maze/square.js';
import type { Palette } from '../palette.js';
import { Pen, type WayTest } from '../pen.js';
import { circle, rectangle, round } from '../shapes.js';
import { hasOutline } from './outline.js';

type PointTest = (row: number, col: number) => boolean;

/** Draws squares, with straight runs merged. That makes a frame quicker and a file far smaller. */
export class SquarePen extends Pen {
  floors({ paper }: Palette, colourOf: (cell: number) => string | undefined): Map<string, string> {
    const { firstRow, endRow, firstCol, endCol } = this.window;
    const area = (row: number, col: number, rows: number, cols: number) =>
      rectangle(Math.floor(this.x(col)), Math.floor(this.y(row)), cols * this.side, rows * this.side);

    // Without an outline, one sheet of paper lies under all.
    const under = hasOutline(this.scene) ? undefined : paper;
    const paths = new Map([
      [paper, under ? area(firstRow, firstCol, endRow - firstRow, endCol - firstCol) : ''],
    ]);
    for (let row = firstRow; row < endRow; row++) {
      forEachRun(
        firstCol,
        endCol,
        (col) => colourOf(row * this.scene.cols + col),
        (col, length, colour) =>
          colour === under || paths.set(colour, (paths.get(colour) ?? '') + area(row, col, 1, length)),
      );
    }
    return paths;
  }

  walls(isDoor: WayTest): string {
    const { rows, cols, cells } = this.scene;
    const outlined = hasOutline(this.scene);
    const isThere = (row: number, col: number) =>
      row >= 0 && col >= 0 && row < rows && col < cols && !(outlined && isBlocked(cells[row * cols + col]));
    const before =
      (way: number, back: number, up: number, left: number): PointTest =>
      (row, col) => {
        const cell = row * cols + col;
        const isBehindThere = isThere(row - up, col - left);
        if (!isThere(row, col)) return isBehindThere && !isDoor(cell - up * cols - left, back);
        return isBehindThere ? hasWall(cells[cell], way) : !isDoor(cell, way);
      };
    return this.lines(0, before(UP, DOWN, 1, 0), before(LEFT, RIGHT, 0, 1));
  }

  /** Each cell's first corner, which between them cover all the inner ones. */
  posts(): string {
    let path = '';
    this.forEachCell((cell) => {
      const [x, y] = this.middleOf(cell).map((middle) => middle - this.side / 2);
      if (!isBlocked(this.scene.cells[cell])) path += circle(x, y, this.wall / 2);
    });
    return path;
  }

  ringRound(cell: number, least: number, rows = 1, cols = 1): string {
    const [x, y] = this.middleOf(cell);
    const side = Math.max(this.side * 0.76, least);
    return rectangle(
      x - side / 2,
      y - side / 2,
      side + (cols - 1) * this.side,
      side + (rows - 1) * this.side,
    );
  }

  textCorner(): [number, number] {
    const reach = this.side * 0.46 - this.wall / 2;
    return [reach, reach];
  }

  links(leads: WayTest): string {
    const { rows, cols } = this.scene;
    const going =
      (way: number): PointTest =>
      (row, col) =>
        row < rows && col < cols && leads(row * cols + col, way);
    return this.lines(0.5, going(RIGHT), going(DOWN));
  }

  /**
   * Lines of one cell's length, to the right of and below each point of the grid where a test holds, with
   * straight runs merged. The points are the cells' top left corners, moved `inset` cells inwards. The tests
   * are also asked about one row and column beyond the view, which may lie outside the maze.
   */
  private lines(inset: number, across: PointTest, down: PointTest): string {
    const { firstRow, endRow, firstCol, endCol } = this.window;
    const from = (row: number, col: number) => `M${round(this.x(col + inset))} ${round(this.y(row + inset))}`;
    let path = '';
    for (let row = firstRow; row <= endRow; row++) {
      const draw = (col: number, length: number) =>
        (path += `${from(row, col)}h${round(length * this.side)}`);
      forEachRun(Math.max(0, firstCol - 1), endCol, (col) => across(row, col), draw);
    }
    for (let col = firstCol; col <= endCol; col++) {
      const draw = (row: number, length: number) =>
        (path += `${from(row, col)}v${round(length * this.side)}`);
      forEachRun(Math.max(0, firstRow - 1), endRow, (row) => down(row, col), draw);
    }
    return path;
  }
}

/** Reports each unbroken stretch of places with the same truthy value. */
function forEachRun<T>(
  from: number,
  to: number,
  valueAt: (place: number) => T,
  found: (start: number, length: number, value: NonNullable<T>) => void,
): void {
  let start = from;
  let value: T | undefined;
  for (let place = from; place <= to; place++) {
    const next = place < to ? valueAt(place) : undefined;
    if (next === value) continue;
    if (value) found(start, place - start, value);
    start = place;
    value = next;
  }
}
