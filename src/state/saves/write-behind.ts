/** Runs a store's writes behind the page, one at a time. */
export class WriteBehind {
  private last = Promise.resolve();
  private isWaiting = false;

  /** @param write Writes all that is unwritten by the time that it begins. It never rejects. */
  constructor(private readonly write: () => Promise<void>) {}

  /** A write that has not begun yet serves this request too. */
  request(): void {
    if (this.isWaiting) return;
    this.isWaiting = true;
    this.last = this.last.then(() => {
      this.isWaiting = false;
      return this.write();
    });
  }

  /** Resolves once all that was requested so far is over. */
  settled(): Promise<void> {
    return this.last;
  }
}
