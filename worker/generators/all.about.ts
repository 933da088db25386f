import type { GeneratorId } from '../maze/ids.js';
import type { About } from '../steps/about.js';
import { aboutAldousBroder } from './aldous-broder.about.js';
import { aboutBacktracker } from './backtracker.about.js';
import { aboutBinaryTree } from './binary-tree.about.js';
import { aboutDivision } from './division.about.js';
import { aboutEller } from './eller.about.js';
import { aboutGrowingTree } from './growing-tree.about.js';
import { aboutHuntAndKill } from './hunt-and-kill.about.js';
import { aboutKruskal } from './kruskal.about.js';
import { aboutPrim } from './prim.about.js';
import { aboutSidewinder } from './sidewinder.about.js';
import { aboutWilson } from './wilson.about.js';

export const ABOUT_GENERATORS = {
  backtracker: aboutBacktracker,
  'hunt-and-kill': aboutHuntAndKill,
  'growing-tree': aboutGrowingTree,
  prim: aboutPrim,
  kruskal: aboutKruskal,
  wilson: aboutWilson,
  'aldous-broder': aboutAldousBroder,
  eller: aboutEller,
  sidewinder: aboutSidewinder,
  'binary-tree': aboutBinaryTree,
  division: aboutDivision,
} satisfies Record<GeneratorId, About>;
