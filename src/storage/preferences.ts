/** Small values in the browser's storage. They are conveniences: where it is refused, they last until the page closes. */

/** `localStorage` is shared by all tabs. `sessionStorage` is one tab's, and outlives a reload. */
type Area = 'localStorage' | 'sessionStorage';

export function readPreference(key: string, area: Area = 'localStorage'): unknown {
  try {
    return JSON.parse(window[area].getItem(`clew-${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function writePreference(key: string, value: unknown, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(`clew-${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** Calls back when another tab writes a value. */
export function onPreferenceChange(key: string, listener: () => void): void {
  addEventListener('storage', (event) => event.key === `clew-${key}` && listener());
}
