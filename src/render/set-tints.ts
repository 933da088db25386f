import type { DisjointSets } from '../../worker/maze/disjoint-sets.js';
import { addTo } from '../../worker/maze/groups.js';
import { NO_CELL } from '../../worker/maze/grid.js';
import { cellBeyond, type Topology } from '../../worker/maze/topology.js';
import type { Cursor } from '../playback/cursor.js';
import { HEAT_TINTS, SET_TINTS } from './palette.js';
import { NO_TINT } from './scene.js';

const known = new WeakMap<Cursor, { position: number; tints: Int8Array }>();

/** Each cell's tint, where a run keeps sets. A cell on its own has none. */
export function setTintsOf(cursor: Cursor): ((cell: number) => number) | undefined {
  const sets = cursor.detail?.sets;
  if (!sets) return undefined;
  return (cell) => {
    let last = known.get(cursor);
    if (last?.position !== cursor.position)
      known.set(
        cursor,
        (last = { position: cursor.position, tints: tintsByLeader(sets, cursor.recording.topology) }),
      );
    return last.tints[sets.find(cell)];
  };
}

/** A set keeps the tint that its leader gives it, unless a larger neighbour has that. So few change from step to step. */
export function tintsByLeader(sets: DisjointSets, topology: Topology): Int8Array {
  const members = new Map<number, number[]>();
  for (let cell = 0; cell < topology.cells; cell++) {
    const leader = sets.find(cell);
    if (sets.sizeOf(leader) > 1) addTo(members, leader, cell);
  }
  const tints = new Int8Array(topology.cells).fill(NO_TINT);
  for (const [leader, cells] of [...members].sort(([, a], [, b]) => b.length - a.length)) {
    let taken = 0;
    for (const cell of cells) {
      for (let way = 0; way < topology.ways; way++) {
        const beside = cellBeyond(topology, cell, way);
        const tint = beside === NO_CELL ? NO_TINT : tints[sets.find(beside)];
        if (tint !== NO_TINT) taken |= 1 << (tint - HEAT_TINTS);
      }
    }
    // The multiplier scatters neighbouring leaders over the tints.
    const usual = Math.imul(leader, 0x9e3779b1) >>> 16;
    for (let next = SET_TINTS - 1; next >= 0; next--)
      if (!(taken & (1 << ((usual + next) % SET_TINTS))))
        tints[leader] = HEAT_TINTS + ((usual + next) % SET_TINTS);
  }
  return tints;
}
