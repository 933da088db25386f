/** Joins the pieces of an outline. */
import { CellList } from '../../maze/cell-list.js';
import { DisjointSets } from '../../maze/disjoint-sets.js';
import { NO_CELL, waysIn, type Grid } from '../../maze/grid.js';
import { topologyOf, type Topology } from '../../maze/topology.js';

/** Two cells that touch, and are nearest to different pieces. */
interface Meeting {
  ends: [number, number];
  length: number;
}

const touching = (topology: Topology, cell: number): number[] =>
  waysIn(topology.waysFrom(cell)).map((way) => topology.follow(cell, way));

/** Grows all the pieces outwards at once. For each two that meet, gives the places where they are nearest. */
function spread(topology: Topology, pieces: readonly Uint32Array[]) {
  const owner = new Int32Array(topology.cells).fill(-1);
  const parent = new Int32Array(topology.cells).fill(NO_CELL);
  const depth = new Int32Array(topology.cells);
  const queue = new CellList(topology.cells);
  const gaps = new Map<number, Meeting[]>();
  for (const [index, piece] of pieces.entries())
    for (const cell of piece) {
      owner[cell] = index;
      queue.push(cell);
    }
  for (let at = 0; at < queue.length; at++) {
    const cell = queue.cells[at];
    for (const next of touching(topology, cell)) {
      if (owner[next] < 0) {
        [owner[next], parent[next], depth[next]] = [owner[cell], cell, depth[cell] + 1];
        queue.push(next);
      } else if (owner[next] !== owner[cell]) {
        const pair = Math.min(owner[cell], owner[next]) * pieces.length + Math.max(owner[cell], owner[next]);
        const meeting: Meeting = { ends: [cell, next], length: depth[cell] + depth[next] };
        const nearest = gaps.get(pair);
        if (!nearest || meeting.length < nearest[0].length) gaps.set(pair, [meeting]);
        else if (meeting.length === nearest[0].length) nearest.push(meeting);
      }
    }
  }
  return { owner, parent, gaps: [...gaps.values()] };
}

/** The pieces, joined into one by the shortest bridges that do it: Kruskal's algorithm over the gaps. A bridge is about three cells wide. */
export function bridged(grid: Grid, pieces: readonly Uint32Array[]): Uint8Array {
  const topology = topologyOf(grid);
  const { owner, parent, gaps } = spread(topology, pieces);
  const joined = new DisjointSets(pieces.length);
  const mask = new Uint8Array(topology.cells);
  // A triangle's neighbours alone would only fringe the bridge.
  const widenings = grid.grid === 'triangle' ? 2 : 1;
  for (const meetings of gaps.sort(([a], [b]) => a.length - b.length)) {
    // Between two parallel strokes, the middle looks best.
    const { ends } = meetings.sort((a, b) => a.ends[0] - b.ends[0])[meetings.length >> 1];
    if (!joined.union(owner[ends[0]], owner[ends[1]])) continue;
    let bridge: number[] = [];
    for (const end of ends)
      for (let cell = end; parent[cell] !== NO_CELL; cell = parent[cell]) bridge.push(cell);
    for (let round = 0; round < widenings; round++)
      bridge = bridge.flatMap((cell) => [cell, ...touching(topology, cell)]);
    for (const cell of bridge) mask[cell] = 1;
  }
  for (const piece of pieces) for (const cell of piece) mask[cell] = 1;
  return mask;
}
