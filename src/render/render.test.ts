import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate } from '../../worker/index.js';
import { check, generateOptions } from '../../worker/testing/arbitrary.js';
import { closeUpShapes } from './close-up.js';
import { wholeLayout } from './layout.js';
import { PICTURE } from './palette.js';
import { svgText } from './svg.js';
import { Viewport } from './viewport.js';

it('a picture draws exactly the maze’s walls, with each straight run as one line', () => {
  check(
    fc.property(generateOptions.map(generate), ({ rows, cols, walls }) => {
      const scene = { grid: 'square', rows, cols, cells: walls };
      const layout = { ...wholeLayout(scene, 1), left: 0, top: 0, wall: 2 };
      const { d } = closeUpShapes(scene, layout, PICTURE).find(({ stroke }) => stroke === PICTURE.ink);
      const runs = [...d.matchAll(/M(\d+) (\d+)([hv])(\d+)/g)].map(([, x, y, way, length]) => [
        +x,
        +y,
        way,
        +length,
      ]);
      const unit = ([x, y, way], along) => (way === 'h' ? `h${x + along},${y}` : `v${x},${y + along}`);
      const drawn = runs.flatMap((run) => Array.from({ length: run[3] }, (_, along) => unit(run, along)));
      const expected = [...walls].flatMap((bits, cell) => {
        const [x, y] = [cell % cols, Math.floor(cell / cols)];
        return [`h${x},${y}`, `v${x + 1},${y}`, `h${x},${y + 1}`, `v${x},${y}`].filter(
          (_, way) => bits & (1 << way),
        );
      });
      expect(drawn.toSorted()).toEqual([...new Set(expected)].sort());
      expect(runs.filter((run) => drawn.includes(unit(run, run[3])))).toEqual([]);
    }),
  );
});

it('an SVG’s title cannot break out of its element', () => {
  expect(svgText([], 1, 1, '</title><script>&\0')).toContain(
    '<title>&#60;/title&#62;&#60;script&#62;&#38; </title>',
  );
});

it('zooming keeps the cell under the pointer, and lines on whole pixels', () => {
  check(
    fc.property(fc.constantFrom(1, 1.25, 1.5, 2, 3), fc.integer({ min: 200, max: 500 }), (ratio, at) => {
      const viewport = new Viewport();
      viewport.resize(701, 701, ratio);
      viewport.show({ grid: 'square', rows: 100, cols: 100 }, true);
      viewport.zoom(2);
      const before = viewport.pointAt(at, at);
      viewport.zoom(1.7, at, at);
      const { left, top, cell } = viewport.layout;
      expect(Math.abs(viewport.pointAt(at, at).x - before.x) * cell).toBeLessThanOrEqual(0.5 + 1e-9);
      expect([left, top, cell].every(Number.isInteger)).toBe(true);
    }),
  );
});
