import { isOneOf } from '../../worker/maze/ids.js';
import type { Preferences } from '../storage/preferences.js';
import { Store } from './store.js';

export interface Field<Value> {
  usual: Value;
  accepts(value: unknown): boolean;
  /** Turns what an earlier release stored into the nearest value of today. */
  migrate?(value: unknown): unknown;
}

export type StateOf<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends Field<infer Value> ? Value : never;
};

export const choiceField = <const Value>(values: readonly Value[], usual = values[0]): Field<Value> => ({
  usual,
  accepts: (value) => isOneOf(values, value),
});

export const isWithin = (value: unknown, { min, max }: { min: number; max: number }): boolean =>
  Number.isInteger(value) && Number(value) >= min && Number(value) <= max;

export const textValue: Field<string> = { usual: '', accepts: (value) => typeof value === 'string' };

/** Values that are remembered, and shared by all tabs. Each is written alone, so no tab overwrites another's. */
export class StoredStore<State extends object> extends Store<State> {
  /** What was stored when this tab last looked. */
  private seen: Record<string, unknown> = {};

  constructor(
    private readonly preferences: Preferences,
    private readonly key: string,
    private readonly fields: { [Name in keyof State]: Field<State[Name]> },
  ) {
    const entries = Object.entries<Field<unknown>>(fields);
    super(Object.fromEntries(entries.map(([name, { usual }]) => [name, usual])) as State);
    this.catchUp();
    preferences.onChange(key, () => this.catchUp());
  }

  /** A value that its field does not accept, such as half a number, is shown but not stored. */
  change(changes: Partial<State>): void {
    this.catchUp();
    this.seen = { ...this.seen, ...this.accepted(changes) };
    this.preferences.write(this.key, this.seen);
    this.set(changes);
  }

  /** Uses values in this tab only, as a link asks. */
  borrow(changes: Partial<State>): void {
    this.set(changes);
  }

  protected isStored(name: keyof State): boolean {
    return name in this.seen;
  }

  protected catchUp(): void {
    const stored = Object(this.preferences.read(this.key)) as Record<string, unknown>;
    // A value that has gone was set to undefined.
    const gone =
      Object.keys(stored).length > 0 ? Object.keys(this.seen).map((name) => [name, undefined] as const) : [];
    const now = { ...Object.fromEntries(gone), ...stored };
    const news = Object.entries(now).filter(([name, value]) => value !== this.seen[name]);
    this.seen = { ...this.seen, ...now };
    if (news.length > 0) this.set(this.accepted(Object.fromEntries(news)));
  }

  private accepted(values: object): Partial<State> {
    const entries = Object.entries(values).flatMap(([name, given]: [string, unknown]) => {
      const field = Object.hasOwn(this.fields, name) ? this.fields[name as keyof State] : undefined;
      const value = field?.migrate ? field.migrate(given) : given;
      return field?.accepts(value) ? [[name, value]] : [];
    });
    return Object.fromEntries(entries) as Partial<State>;
  }
}
