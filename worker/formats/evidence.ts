/** All that can speak against a reading of a maze, and how much. Readers give the signs, and never a score. */
import type { Evidence, Proposal } from './judge.js';
import type { LineRun } from './text/runs.js';
import type { Source } from './text/source.js';
import type { Draft } from './types.js';

export const WEIGHTS = {
  /** For each halving of the share of the text that the reading explains. */
  unexplained: 2,
  /** Tiles can be made of any text, while the other formats have to prove themselves. */
  anyGrid: 3,
  /** A layout, a bit order or a wall symbol that is the less common of two. */
  lessCommon: 1,
  /** Something before each row, gaps or doubling that the reading takes for squares. */
  patternIgnored: 3,
  blankInside: 4.3,
  rowLeftOut: 2,
  widthUnstated: 2,
  headerMismatch: 9,
  unevenRows: 3,
  /** One or two squares across. */
  narrow: 2,
  /** For each symbol whose role custom does not give. */
  strangeSymbols: 2.5,
  /** The wall is a symbol that is usually open. */
  reversed: 3.5,
  /** The wall is one line from the start to the goal. */
  wallIsTrail: 4,
  /** The caller, or a legend in the text, gives a role otherwise. */
  overruled: 12,
  /** Half for a border with many gaps, and all for one with no wall. */
  openBorder: 2,
  /** The floor stands where a (2n+1) drawing has its posts. */
  floorOnPosts: 3,
  /** The share of the floor that lies outside its largest area. */
  scattered: 2.5,
  /** The marked endpoints are walled in, or the usual ones are walls. */
  endsBuried: 4,
  /** Less in a narrow grid, where it happens by chance. */
  endsApart: 2.5,
  /** A start without a goal, or the reverse. */
  loneEndpoint: 2,
  /** Gaps in the outer wall, and walls that only one cell has, for each cell. */
  faults: 1,
  /** Costs that are mostly 0 and 1. */
  likeTiles: 14,
  noFloor: 8,
  noMaze: 1000,
};

export type Signs = Evidence<keyof typeof WEIGHTS>;
export type Lead = Proposal<keyof typeof WEIGHTS, Draft>;

/** A reading of these lines, to be worked out if the judge wants it. */
export function leadOn(
  source: Source,
  { first, last }: LineRun,
  follow: () => Lead[],
  against?: Signs,
): Lead[] {
  const length = source.offsetOf(last) + source.at(last).length - source.offsetOf(first);
  const unexplained = Math.max(0, Math.log2(source.whole.text.length / Math.max(1, length)));
  return [{ against: { ...against, unexplained }, follow }];
}
