import { generatorTwin } from '../fast/twins.js';
import { expectObject, expectType, oneOf, share, wholeNumber, within } from '../maze/arguments.js';
import { drawEndpoints } from '../maze/endpoints.js';
import { gridOf, type Grid } from '../maze/grid.js';
import { GENERATOR_IDS, type GeneratorId } from '../maze/ids.js';
import { DEFAULT_SIDE, MAX_SEED, MAX_SIDE, MIN_GENERATED_SIDE } from '../maze/limits.js';
import type { Maze, Recipe } from '../maze/maze.js';
import { CARVING_STREAM, freshSeed, LOOPS_STREAM, Random } from '../maze/random.js';
import { runToEnd, type Running, type StepWriter } from '../steps/writer.js';
import { aldousBroder } from './aldous-broder.js';
import { backtracker } from './backtracker.js';
import { binaryTree } from './binary-tree.js';
import type { Build, Building } from './build.js';
import { Carving } from './carving.js';
import { division } from './division.js';
import { eller } from './eller.js';
import { growingTree } from './growing-tree.js';
import { huntAndKill } from './hunt-and-kill.js';
import { kruskal } from './kruskal.js';
import { DEFAULT_DENSITY, LAYOUTS, MAX_DENSITY, type MazeLayout } from './layouts.about.js';
import { asBlocks, field, obstacles, sideForTiles } from './layouts.js';
import { openDeadEnds } from './loops.js';
import { prim } from './prim.js';
import { sidewinder } from './sidewinder.js';
import { withTerrain } from './terrain.js';
import { wilson } from './wilson.js';

const GENERATORS: Record<GeneratorId, (build: Build) => Building> = {
  backtracker,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  prim,
  kruskal,
  wilson,
  'aldous-broder': aldousBroder,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  division,
};

export interface GenerateOptions {
  /** From 2 to 4096. Defaults to 15. */
  rows?: number;
  /** From 2 to 4096. Defaults to 15. */
  cols?: number;
  /** Defaults to `backtracker`. */
  algorithm?: GeneratorId;
  /** From 0 to 2^32 - 1. It fixes everything, endpoints included. Defaults to a fresh one. */
  seed?: number;
  /** The share of dead ends opened afterwards, from 0 to 1. Defaults to 0. */
  loops?: number;
  /** Defaults to `walls`. `blocks` has odd sides near `rows` and `cols`. `obstacles` and `field` use no `algorithm` or `loops`. */
  layout?: MazeLayout;
  /** For `obstacles`: the share of cells that are blocks, from 0 to 0.6. Defaults to 0.3. */
  density?: number;
  /** Adds patches of costs from 1 to 9. Defaults to false. */
  terrain?: boolean;
}

/** The walls that a readable generator leaves. */
export function* carve(
  generator: GeneratorId,
  grid: Grid,
  random: Random,
  steps: StepWriter,
): Running<Uint8Array> {
  const maze = new Carving(grid);
  yield* GENERATORS[generator]({ maze, random, steps });
  return maze.walls;
}

/** Builds the maze of a recipe, recording its steps. */
export function* build(grid: Grid, recipe: Recipe, steps: StepWriter): Running<Maze> {
  const { generator, seed, loops } = recipe;
  const random = new Random(seed, CARVING_STREAM);
  const walls = yield* (
    generatorTwin(grid, generator)?.(grid, random, steps) ?? carve(generator, grid, random, steps)
  );
  const maze = { ...gridOf(grid), walls };
  if (loops > 0) yield* openDeadEnds(maze, loops, new Random(seed, LOOPS_STREAM), steps);
  return { ...maze, ...drawEndpoints(maze, seed), recipe };
}

/** Makes a maze. Of walls or blocks, and without `loops`, it is perfect: there is exactly one path between any two cells. */
export function generate(options: GenerateOptions = {}): Maze {
  expectObject('options', options);
  const {
    rows = DEFAULT_SIDE,
    cols = DEFAULT_SIDE,
    algorithm = 'backtracker',
    seed = freshSeed(),
    loops = 0,
    layout = 'walls',
    density = DEFAULT_DENSITY,
    terrain = false,
  } = options;
  const grid: Grid = {
    grid: 'square',
    rows: wholeNumber('rows', rows, MIN_GENERATED_SIDE, MAX_SIDE),
    cols: wholeNumber('cols', cols, MIN_GENERATED_SIDE, MAX_SIDE),
  };
  const recipe = {
    generator: oneOf('algorithm', algorithm, GENERATOR_IDS),
    seed: wholeNumber('seed', seed, 0, MAX_SEED),
    loops: share('loops', loops),
  };
  within('density', density, 0, MAX_DENSITY);
  expectType('terrain', terrain, 'boolean', typeof terrain === 'boolean');
  const carved = (size: Grid) => runToEnd((steps) => build(size, recipe, steps));
  const maze = {
    walls: () => carved(grid),
    blocks: () => asBlocks(carved({ ...grid, rows: sideForTiles(rows), cols: sideForTiles(cols) })),
    obstacles: () => obstacles(grid, density, seed),
    field: () => field(grid),
  }[oneOf('layout', layout, LAYOUTS)]();
  return terrain ? withTerrain(maze, seed) : maze;
}
