import { LOCALES } from '../i18n/locales.js';
import { choiceField, StoredStore, type StateOf } from './stored-store.js';
import type { Surroundings } from './workspace.js';

export const SPEEDS = ['auto', 1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, 'instant'] as const;

const flag = (usual: boolean) => choiceField([false, true], usual);

const fieldsFor = (prefersStillness: boolean) => ({
  speed: choiceField(SPEEDS, prefersStillness ? 'instant' : 'auto'),
  language: choiceField(['auto', ...LOCALES]),
  theme: choiceField(['auto', 'light', 'dark']),
  numbers: choiceField(['none', 'visit', 'distance']),
  labels: flag(true),
  heat: flag(false),
  arrows: flag(false),
  graph: flag(false),
  follow: flag(false),
  letterKeys: flag(true),
});

export type Settings = StateOf<ReturnType<typeof fieldsFor>>;

export class SettingsStore extends StoredStore<Settings> {
  constructor({ preferences, prefersStillness }: Surroundings) {
    super(preferences, 'settings', fieldsFor(prefersStillness));
  }
}
