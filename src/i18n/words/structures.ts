import { msg } from '@lit/localize';
import { parseOrder } from '../../../worker/maze/arguments.js';
import type { Structure } from '../../../worker/steps/about.js';
import { listOf } from '../format.js';

export interface StructureWords {
  title: string;
  /** Its cells, in the legend and the counts. */
  member: string;
  /** Its two ends, where it has an order. */
  ends?: readonly [string, string];
}

const stack = () => ({ member: msg('On the stack'), ends: [msg('top'), msg('bottom')] as const });
const queue = () => ({
  member: msg('In the queue'),
  ends: [msg('front'), msg('back', { desc: 'of a queue' })] as const,
});
const byAge = () => [msg('newest'), msg('oldest')] as const;

export const structureWords: Record<Structure, () => StructureWords> = {
  stack: () => ({ ...stack(), title: msg('Stack · last in, first out') }),
  queue: () => ({ ...queue(), title: msg('Queue · first in, first out') }),
  'two-queues': () => ({ ...queue(), title: msg('Two queues · from A and from B') }),
  'priority-queue': () => ({ ...queue(), title: msg('Priority queue · lowest key first') }),
  wave: () => ({ title: msg('Wave'), member: msg('In the wave') }),
  thread: () => ({
    title: msg('Thread · the walk without detours'),
    member: msg('On the thread'),
    ends: byAge(),
  }),
  list: () => ({ title: msg('List of active cells'), member: msg('In the list'), ends: byAge() }),
  frontier: () => ({ title: msg('Frontier'), member: msg('In the frontier') }),
  walk: () => ({ title: msg('Walk · without its loops'), member: msg('On the walk'), ends: byAge() }),
  run: () => ({ title: msg('Run', { desc: 'a run of cells in a row' }), member: msg('In the run') }),
  sets: () => ({ title: msg('Sets · leader and size'), member: '' }),
  'row-sets': () => ({ title: msg('Sets in this row · leader and size'), member: '' }),
  chambers: () => ({ ...stack(), title: msg('Stack of chambers'), member: '' }),
  none: () => ({ title: '', member: '' }),
};

export const wayName = (way: number): string =>
  [
    msg('up'),
    msg('right'),
    msg('down'),
    msg('left'),
    msg('up-right'),
    msg('down-right'),
    msg('down-left'),
    msg('up-left'),
  ][way];

/** An order such as `DLRU`, spelt out. */
export const orderInWords = (order: string): string => listOf(parseOrder(order).map(wayName));
