import { NO_CELL } from '../../../worker/maze/grid.js';
import type { Detail } from '../../playback/detail.js';

export interface TreeNode {
  cell: number;
  parent: number;
  depth: number;
  /** From 0 to 1. */
  across: number;
}

/** Each leaf gets a column, in the order of the visits, and each other cell stands over the middle of its leaves. */
export function layOutTree(detail: Detail): TreeNode[] {
  const { visitNumber } = detail;
  const marked = [...visitNumber.keys()]
    .filter((cell) => visitNumber[cell] > 0)
    .sort((a, b) => visitNumber[a] - visitNumber[b]);
  const children = Map.groupBy(marked, (cell) => detail.parentOf(cell));
  const downwards = [NO_CELL];
  for (const cell of downwards) downwards.push(...(children.get(cell) ?? []));
  const leaves = new Map<number, number>();
  for (const cell of downwards.toReversed())
    leaves.set(cell, children.get(cell)?.reduce((sum, child) => sum + (leaves.get(child) ?? 0), 0) ?? 1);

  const share = (cell: number) => (leaves.get(cell) ?? 0) / (leaves.get(NO_CELL) ?? 1);
  const nodes = [{ cell: NO_CELL, parent: NO_CELL, depth: -1, across: 0.5 }];
  for (const { cell: parent, depth, across } of nodes) {
    let left = across - share(parent) / 2;
    for (const cell of children.get(parent) ?? []) {
      nodes.push({ cell, parent, depth: depth + 1, across: left + share(cell) / 2 });
      left += share(cell);
    }
  }
  return nodes.slice(1);
}
