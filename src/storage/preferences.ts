/** Small values in the browser's storage. They are conveniences: where it is refused, they last until the page closes. */
export class Preferences {
  /**
   * @param area A function, since even naming `localStorage` can throw.
   * @param tabs Where `storage` events arrive, for an area that other tabs write too.
   */
  constructor(
    private readonly area: () => Pick<Storage, 'getItem' | 'setItem'>,
    private readonly tabs?: EventTarget,
  ) {}

  read(key: string): unknown {
    try {
      return JSON.parse(this.area().getItem(`clew-${key}`) ?? 'null');
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.area().setItem(`clew-${key}`, JSON.stringify(value));
    } catch {
      // See above.
    }
  }

  /** Calls back when another tab writes a value. */
  onChange(key: string, listener: () => void): void {
    this.tabs?.addEventListener(
      'storage',
      (event) => (event as StorageEvent).key === `clew-${key}` && listener(),
    );
  }
}
