type Callback = (...values: unknown[]) => unknown;

// The program's globals take these names.
const { setTimeout: later, setInterval: repeatedly, clearTimeout: cancel } = globalThis;

/** Counts a program's pending work, since Node ends a program when it has none. */
export class EventLoop {
  private readonly pending = new Set<unknown>();

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly onIdle: () => void,
  ) {}

  get isIdle(): boolean {
    return this.pending.size === 0;
  }

  readonly timers = {
    setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) => {
      const timer = later(() => {
        this.pending.delete(timer);
        this.turn(() => callback(...values));
      }, delay);
      this.pending.add(timer);
      return timer;
    },
    setInterval: (callback: Callback, delay?: number, ...values: unknown[]) => {
      const timer = repeatedly(() => this.turn(() => callback(...values)), delay);
      this.pending.add(timer);
      return timer;
    },
    setImmediate: (callback: Callback, ...values: unknown[]) =>
      this.timers.setTimeout(callback, 0, ...values),
    clearTimeout: (timer: number) => this.clear(timer),
    clearInterval: (timer: number) => this.clear(timer),
    clearImmediate: (timer: number) => this.clear(timer),
  };

  turn(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.onError(error);
    }
    this.checkSoon();
  }

  private clear(timer: number): void {
    cancel(timer);
    if (this.pending.delete(timer)) this.checkSoon();
  }

  /** After the promises that are due, which may add work. */
  private checkSoon(): void {
    later(() => this.isIdle && this.onIdle());
  }
}
