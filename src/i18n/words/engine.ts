/**
 * The words for what the engine says. The first screen can do without them, since the engine speaks English: they
 * load with a translation, and with the screens that show verdicts and refusals.
 */
import { msg, str } from '@lit/localize';
import type { argumentProblems } from '../../../worker/maze/arguments.js';
import { analysisWords } from './analysis.js';
import { formatWords } from './formats.js';
import { allWords } from './problems.js';

const argumentWords: typeof argumentProblems = {
  'not-whole-number': (p) =>
    msg(str`${p.name} must be a whole number from ${p.min} to ${p.max}, not ${p.value}.`),
  'not-a-share': (p) => msg(str`${p.name} must be a number from 0 to 1, not ${p.value}.`),
  'unknown-id': (p) => msg(str`${p.name} must be one of ${p.known}, not ${p.value}.`),
  'wrong-type': (p) => msg(str`${p.name} must be of type ${p.type}, not ${p.value}.`),
  'bad-order': (p) => msg(str`The order must use each of U, D, L and R once, not ${p.value}.`),
  'bad-compass': (p) =>
    msg(str`The order must use each of N, NE, E, SE, S, SW, W and NW once, not ${p.value}.`),
  'order-needs-diagonals': () => msg('An order of eight compass points needs diagonals.'),
  'not-in-range': (p) => msg(str`${p.name} must be a number from ${p.min} to ${p.max}, not ${p.value}.`),
  'jps-needs-tiles': () => msg('Jump point search needs a grid of tiles, and this maze has thin walls.'),
  'jps-needs-no-costs': () => msg('Jump point search cannot weigh costs. Use A*.'),
  'jps-needs-clear': () => msg('Jump point search needs diagonals that keep clear of corners.'),
  'too-many-rounds': (p) =>
    msg(
      str`Iterative deepening would take too long: in a maze of this size it may go ${p.count} moves deep.`,
    ),
  'bad-cell': (p) => msg(str`The walls at row ${p.row}, column ${p.col} (counting from 0) are not valid.`),
  'blocked-endpoint': (p) =>
    msg(
      str`The start and the goals must be open cells, and row ${p.row}, column ${p.col} (counting from 0) is a block.`,
    ),
  'wrong-ring-size': (p) => msg(str`A round maze of ${p.rows} rings has ${p.cols} columns.`),
  'shape-too-large': (p) => msg(str`A maze that is not square may have up to ${p.count} cells.`),
  'needs-rows': (p) =>
    msg(str`${p.algorithm} works along whole rows of squares, so it cannot build this shape.`),
  'cannot-weave': (p) => msg(str`${p.algorithm} cannot make tunnels. A weave needs backtracker or kruskal.`),
  'needs-squares': (p) => msg(str`${p.name} works only on the square grid.`),
  'cannot-mask': () => msg('An outline works on squares, hexagons and triangles, in the layout of walls.'),
  'mask-too-small': () => msg('The outline needs at least two cells inside it.'),
  'mask-in-pieces': (p) => msg(str`The outline is in ${p.count} pieces, and a maze needs one.`),
  'no-goal': () => msg('This maze has no goal.'),
};

Object.assign(allWords, argumentWords, formatWords, analysisWords);
