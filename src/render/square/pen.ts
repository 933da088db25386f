import { DOWN, hasWall, LEFT, RIGHT, UP } from '../../../worker/maze/square.js';
import { Pen, type WayTest } from '../pen.js';
import { rectangle, round } from '../shapes.js';

type PointTest = (row: number, col: number) => boolean;

/** Draws what any pen would, with straight runs merged. That makes a frame quicker and a file far smaller. */
export class SquarePen extends Pen {
  override floors(paper: string, colourOf: (cell: number) => string | undefined): Map<string, string> {
    const { firstRow, endRow, firstCol, endCol } = this.window;
    const area = (row: number, col: number, rows: number, cols: number) =>
      rectangle(Math.floor(this.x(col)), Math.floor(this.y(row)), cols * this.side, rows * this.side);

    const paths = new Map([[paper, area(firstRow, firstCol, endRow - firstRow, endCol - firstCol)]]);
    for (let row = firstRow; row < endRow; row++) {
      forEachRun(
        firstCol,
        endCol,
        (col) => colourOf(row * this.scene.cols + col),
        (col, length, colour) => paths.set(colour, (paths.get(colour) ?? '') + area(row, col, 1, length)),
      );
    }
    return paths;
  }

  override walls(isDoor: WayTest): string {
    const { rows, cols, cells } = this.scene;
    return this.lines(
      0,
      (row, col) => {
        if (row === rows) return !isDoor((row - 1) * cols + col, DOWN);
        return row === 0 ? !isDoor(col, UP) : hasWall(cells[row * cols + col], UP);
      },
      (row, col) => {
        if (col === cols) return !isDoor(row * cols + col - 1, RIGHT);
        return col === 0 ? !isDoor(row * cols, LEFT) : hasWall(cells[row * cols + col], LEFT);
      },
    );
  }

  override links(leads: WayTest): string {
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
