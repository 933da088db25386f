import fc from 'fast-check';
import { expect, it } from 'vitest';
import { regionsOf } from './pieces.js';
import { inOnePiece } from './one-piece.js';

const outlines = fc
  .record({
    grid: fc.constantFrom('square', 'hex', 'triangle'),
    rows: fc.integer({ min: 2, max: 18 }),
    cols: fc.integer({ min: 2, max: 18 }),
  })
  .chain((grid) =>
    fc
      .array(fc.nat(grid.rows * grid.cols - 1), { minLength: 1, maxLength: 150, size: 'max' })
      .map((cells) => ({
        grid,
        given: Uint8Array.from({ length: grid.rows * grid.cols }, (_, cell) => cells.includes(cell)),
      })),
  );
const count = (mask) => mask.filter(Boolean).length;

function mend(rows, remedy) {
  const grid = { grid: 'square', rows: rows.length, cols: rows[0].length };
  const { mask } = inOnePiece(
    grid,
    Uint8Array.from(rows.join(''), (symbol) => symbol === '#'),
    remedy,
  );
  return Array.from(mask, (inside) => '.#'[inside])
    .join('')
    .match(new RegExp(`.{${grid.cols}}`, 'g'));
}

it('bridges leave one piece that has every cell, and add nothing to an outline that is whole', () => {
  fc.assert(
    fc.property(outlines, ({ grid, given }) => {
      const { mask, pieces } = inOnePiece(grid, given, 'bridge');
      expect(regionsOf(grid, mask)).toHaveLength(1);
      expect(given.every((inside, cell) => !inside || mask[cell])).toBe(true);
      expect(count(mask) > count(given)).toBe(pieces > 1);
    }),
    { numRuns: 400 },
  );
});

it('keeping the largest leaves one piece, with no new cell, that no other is larger than', () => {
  fc.assert(
    fc.property(outlines, ({ grid, given }) => {
      const { mask } = inOnePiece(grid, given, 'largest');
      expect(regionsOf(grid, mask)).toHaveLength(1);
      expect(mask.every((inside, cell) => !inside || given[cell])).toBe(true);
      expect(count(mask)).toBe(Math.max(...regionsOf(grid, given).map(({ length }) => length)));
    }),
  );
});

it('no one cell of a bridge between two broad pieces can cut it, on any grid', () => {
  fc.assert(
    fc.property(fc.constantFrom('square', 'hex', 'triangle'), fc.integer({ min: 2, max: 9 }), (id, gap) => {
      const grid = { grid: id, rows: 11, cols: 10 + gap };
      const given = Uint8Array.from(
        { length: 11 * grid.cols },
        (_, cell) => cell % grid.cols < 5 || cell % grid.cols >= 5 + gap,
      );
      const { mask } = inOnePiece(grid, given, 'bridge');
      for (const cell of mask.keys()) {
        if (!mask[cell] || given[cell]) continue;
        const [largest] = regionsOf(grid, mask.with(cell, 0));
        expect(largest.length).toBeGreaterThan(count(given));
      }
    }),
    { numRuns: 40 },
  );
});

it('a bridge crosses the narrowest gap, and no more are built than it takes', () => {
  expect(
    mend(['#.......#..#', '#.......#..#', '#.......#..#', '#####...#..#', '#.......#..#'], 'bridge'),
  ).toEqual(['#.......#..#', '#.......####', '#....#######', '############', '#....####..#']);
});

it('an empty outline has no pieces', () => {
  expect(inOnePiece({ grid: 'hex', rows: 2, cols: 2 }, new Uint8Array(4), 'bridge').pieces).toBe(0);
});
