type Listener = (...values: never[]) => unknown;

/** Node's EventEmitter. */
export class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    const single: Listener = (...values) => {
      this.off(event, single);
      listener.apply(this, values);
    };
    return this.on(event, single);
  }

  off(event: string, listener: Listener): this {
    this.listeners.set(event, this.listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event: string): this {
    this.listeners.delete(event);
    return this;
  }

  emit(event: string, ...values: unknown[]): boolean {
    const listeners = this.listeners.get(event) ?? [];
    for (const listener of listeners) listener.apply(this, values as never[]);
    return listeners.length > 0;
  }
}

export const once = (emitter: Emitter, event: string): Promise<unknown[]> =>
  new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));

/** The values of one event, until another ends them. It listens at once, so that none is missed. */
export function valuesOf(emitter: Emitter, event: string, end: string): AsyncGenerator {
  const values: unknown[] = [];
  let isOver = false;
  let wake: ((value?: unknown) => void) | undefined;
  emitter.on(event, (value) => {
    values.push(value);
    wake?.();
  });
  emitter.on(end, () => {
    isOver = true;
    wake?.();
  });
  async function* take() {
    while (values.length > 0 || !isOver) {
      if (values.length > 0) yield* values.splice(0);
      else await new Promise((resolve) => (wake = resolve));
    }
  }
  return take();
}
