import { expect, it } from 'vitest';
import { DisjointSets } from '../../worker/maze/disjoint-sets.js';
import { Random } from '../../worker/maze/random.js';
import { topologyOf } from '../../worker/maze/topology.js';
import { NO_TINT } from './scene.js';
import { tintsByLeader } from './set-tints.js';

it('tints every set of several cells, and no two that touch alike', () => {
  const [side, random] = [30, new Random(3)];
  const sets = new DisjointSets(side * side);
  const pairs = Array.from({ length: side * side }, (_, cell) => [
    [cell, cell + 1],
    [cell, cell + side],
  ])
    .flat()
    .filter(([a, b]) => b < side * side && (b === a + side || b % side > 0));
  for (let round = 0; round < 30; round++) {
    for (let join = 0; join < 40; join++) sets.union(...pairs[random.below(pairs.length)]);
    const tints = tintsByLeader(sets, topologyOf({ grid: 'square', rows: side, cols: side }));
    const borders = pairs
      .map((pair) => pair.map((cell) => sets.find(cell)))
      .filter(([a, b]) => a !== b && sets.sizeOf(a) > 1);
    expect(borders.filter(([a, b]) => tints[a] === NO_TINT || tints[a] === tints[b])).toEqual([]);
  }
});
