/** The public library. Whatever is exported here is promised to every later release. */
export * from './analysis/index.js';
export * from './formats/index.js';
export { generate, type GenerateOptions } from './generators/generate.js';
export { MazeError, type Note } from './maze/errors.js';
export type { FormatId, GeneratorId, GridId, SolverId } from './maze/ids.js';
export type { GivenMaze as Maze, Outcome, Recipe, Solution } from './maze/maze.js';
export { neighbours } from './maze/neighbours.js';
export { allPaths, type AllPaths, type AllPathsOptions } from './solvers/all-paths.js';
export type { SolveOptions } from './solvers/rules.js';
export { solve } from './solvers/solve.js';
