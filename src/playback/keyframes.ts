interface Snapshot<Self> {
  readonly position: number;
  clone(): Self;
}

/** Copies of some state along a run. Going back restores one, and replays from there. */
export class Keyframes<State extends Snapshot<State>> {
  all: State[];

  /** @param most With more copies than this, every other one goes and the gap doubles. */
  constructor(
    first: State,
    private gap: number,
    private readonly most = Infinity,
  ) {
    this.all = [first];
  }

  /** The position from which another copy is wanted. */
  get due(): number {
    return this.all[this.all.length - 1].position + this.gap;
  }

  offer(state: State): void {
    if (state.position < this.due) return;
    this.all.push(state.clone());
    if (this.all.length <= this.most) return;
    this.all = this.all.filter((_, index) => index % 2 === 0);
    this.gap *= 2;
  }

  /** The latest one at or before a position. */
  before(position: number): State {
    return this.all[this.all.findLastIndex((state) => state.position <= position)];
  }
}
