const MOST_SAMPLES = 400;

/** The frontier's size at evenly spaced positions. The spacing doubles as a run grows, so the samples stay few. */
export class Profile {
  sizes = [0];
  private gap = 1;

  /** The position of the next sample. */
  get due(): number {
    return this.sizes.length * this.gap;
  }

  add(size: number): void {
    if (this.sizes.push(size) <= MOST_SAMPLES) return;
    this.sizes = this.sizes.filter((_, at) => at % 2 === 0);
    this.gap *= 2;
  }

  /** Each sample's position and size. */
  get points(): [position: number, size: number][] {
    return this.sizes.map((size, at) => [at * this.gap, size]);
  }
}
