/** Union-find over cells: which cells are already joined to which. */
export class DisjointSets {
  /** A cell's parent or, for a set's leader, minus the size of the set. */
  private readonly parent: Int32Array;

  constructor(cells: number) {
    this.parent = new Int32Array(cells).fill(-1);
  }

  /** The leader of the cell's set. Each look shortens the way there. */
  find(cell: number): number {
    const { parent } = this;
    for (let above = parent[cell]; above >= 0; above = parent[cell]) {
      const higher = parent[above];
      if (higher < 0) return above;
      parent[cell] = higher;
      cell = higher;
    }
    return cell;
  }

  copyFrom(other: DisjointSets): void {
    this.parent.set(other.parent);
  }

  sizeOf(cell: number): number {
    return -this.parent[this.find(cell)];
  }

  /** Merges two sets, and returns false if they were one already. The larger keeps its leader; on a tie, `a`'s. */
  union(a: number, b: number): boolean {
    const { parent } = this;
    const first = this.find(a);
    const second = this.find(b);
    if (first === second) return false;
    const leader = parent[first] <= parent[second] ? first : second;
    const follower = first + second - leader;
    parent[leader] += parent[follower];
    parent[follower] = leader;
    return true;
  }
}
