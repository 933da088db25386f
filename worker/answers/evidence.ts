/** All that can speak against a reading of an answer, and how much. */
import type { Evidence } from '../formats/judge.js';

export const ANSWER_WEIGHTS = {
  // Which part of the output is meant. Whether it passes has no say in that.
  unlabelled: 4.5,
  /** A drawing or a claim that there is no path, which need no label. */
  notListed: 2,
  /** It is called visits and taken as the path, or the reverse. */
  mislabelled: 9,
  aside: 10,
  oneCell: 8,
  /** For each later part that could serve as well. */
  earlier: 0.01,
  /** The share of its steps that do not go to a neighbour. */
  jumps: 4,
  /** Visits that never go back to an earlier cell. */
  mereWalk: 1.5,

  // How a part is spelt.
  /** For each place down the list of coordinates, so that the plainest wins a tie. */
  lessPlain: 0.05,
  /** For each allowance: it runs backwards, or leaves out an end. */
  allowances: 0.5,
  lessCommon: 1,
  axisDenied: 1.5,
  offStart: 2.5,
  offGoal: 2.2,
  /** For each doubling of the number of bad steps. */
  faults: 2,
  /** No search prints this. */
  unfit: 2,
};

export type AnswerSigns = Evidence<keyof typeof ANSWER_WEIGHTS>;

export const doublings = (count: number): number => Math.log2(1 + count);
