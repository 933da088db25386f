import type { Random } from '../maze/random.js';
import type { Running, StepWriter } from '../steps/writer.js';
import type { Carving } from './carving.js';

/** What every generator is given. It leaves the walls of a perfect maze. */
export interface Build {
  readonly maze: Carving;
  readonly random: Random;
  readonly steps: StepWriter;
}

export type Building = Running<void>;
