import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { generate, MazeError, read, write } from '../../../worker/index.js';
import { GENERATOR_IDS, SOLVER_IDS } from '../../../worker/maze/ids.js';
import { check, order, seed, side } from '../../../worker/testing/arbitrary.js';
import { formatLink, parseLink, VIEWS } from './link.js';
import { packText, unpackText } from './packing.js';

const recipe = fc.record({
  generator: fc.constantFrom(...GENERATOR_IDS),
  seed,
  loops: fc.double({ min: 0, max: 1, noNaN: true }),
});
const algorithm = fc.constantFrom(...SOLVER_IDS);
const anyLink = fc.record(
  {
    source: fc.record({ grid: fc.constant('square'), rows: side, cols: side, recipe }),
    rules: fc.record({ algorithm, order }, { requiredKeys: ['algorithm'] }),
    rival: fc.record({ algorithm }),
    start: fc.nat(3),
    goals: fc.array(fc.nat(3), { minLength: 1 }),
    step: fc.oneof(fc.nat(), fc.constant('end')),
    view: fc.constantFrom(...VIEWS),
  },
  { requiredKeys: ['source', 'rules'] },
);

it('a link comes back from its hash', () => {
  check(fc.property(anyLink, (link) => void expect(parseLink(formatLink(link))).toEqual(link)));
});

it('each solver’s rules come back from a hash', () => {
  const rules = {
    algorithm: 'astar',
    textbook: 'cs188',
    weight: 1.5,
    diagonals: 'any',
    order: 'E,SE,S,SW,W,NW,N,NE',
  };
  const link = { rules, rival: { algorithm: 'dfs', pushes: 'all', marking: 'pop', stop: 'never' } };
  expect(parseLink(formatLink(link))).toEqual(link);
});

it('a round maze needs no columns, and ignores any that are given', () => {
  for (const cols of ['', '&cols=7']) {
    const link = parseLink(`#grid=polar&rows=3${cols}&seed=1`);
    expect(link.source).toMatchObject({ grid: 'polar', rows: 3, cols: 12 });
    expect(formatLink(link)).toBe('#grid=polar&rows=3&generator=backtracker&seed=1');
  }
});

it('the generator defaults to the backtracker, loops to none, and a step is clamped', () => {
  expect(parseLink('#rows=20&cols=30&seed=42&step=-5')).toEqual({
    rules: {},
    source: { grid: 'square', rows: 20, cols: 30, recipe: { generator: 'backtracker', seed: 42, loops: 0 } },
    step: 0,
  });
});

it.each([
  ['rows=20&cols=30', 'link-damaged'],
  ['rows=20&cols=30&seed=', 'link-damaged'],
  ['rows=20&cols=5000&seed=1', 'link-damaged'],
  ['rows=2&cols=2&seed=1&seed=2', 'link-damaged'],
  ['rows=2&cols=2&seed=1&loops=2', 'link-damaged'],
  ['rows=2&cols=2&seed=1&maze=abc', 'link-damaged'],
  ['solver=bfs&order=UUDD', 'link-damaged'],
  ['compare=bfs', 'link-damaged'],
  ['rows=2&cols=2&seed=1&depth=2', 'link-newer'],
  ['rows=2&cols=2&seed=1&grid=cube', 'link-newer'],
  ['rows=2&seed=1&grid=hex', 'link-damaged'],
  ['rows=368&seed=1&grid=polar', 'link-damaged'],
  ['solver=ant-colony', 'link-newer'],
  ['textbook=knuth', 'link-newer'],
  ['weight=11', 'link-damaged'],
  ['solver=bfs&compare-stop=never', 'link-damaged'],
  ['view=3d', 'link-newer'],
])('#%s is refused as %s', (hash, code) => {
  expect(() => parseLink(hash)).toThrow(expect.objectContaining({ code }));
});

const damage = (text) =>
  fc
    .tuple(fc.nat(), fc.nat(4), fc.string({ maxLength: 3, unit: fc.constantFrom(...'09azAZ-_%&=#,. é\0') }))
    .map(([at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));

it('a damaged hash is read or refused, with no other error', () => {
  let refused = 0;
  const parse = (hash) => {
    try {
      parseLink(hash);
    } catch (error) {
      expect(error).toBeInstanceOf(MazeError);
      refused++;
    }
  };
  check(fc.property(anyLink.map(formatLink).chain(damage), parse), 2000);
  expect(refused).toBeGreaterThan(1000);
});

it('a damaged packed maze is refused, and is never some other maze', async () => {
  const text = write({ ...generate({ seed: 1 }), name: '迷宫 🧶' });
  const packed = await packText(text);
  expect(read(await unpackText(packed)).maze.name).toBe('迷宫 🧶');
  await check(
    fc.asyncProperty(damage(packed), async (damaged) => {
      const result = await unpackText(damaged).catch((error) => error);
      expect(result instanceof MazeError || result === text).toBe(true);
    }),
    400,
  );
});

it('a link that unpacks to more than any maze takes is refused', async () => {
  await expect(unpackText(deflateSync(Buffer.alloc(70e6)).toString('base64url'))).rejects.toThrow(MazeError);
});

it.each([
  ['#overlays=none', []],
  ['#overlays=labels,heat,visit', ['labels', 'heat', 'visit']],
])('%s names its overlays', (hash, overlays) => {
  expect([parseLink(hash).overlays, formatLink({ overlays })]).toEqual([overlays, hash]);
});

it.each(['#overlays=', '#overlays=visit,distance', '#overlays=glitter'])('%s is refused', (hash) => {
  expect(() => parseLink(hash)).toThrow(/overlays/);
});
