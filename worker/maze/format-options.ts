/** The choices that reading, writing and checking offer, as data that the page may import. */
import type { FormatId } from './ids.js';

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'big5', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const ROLES = ['wall', 'floor', 'path', 'start', 'goal'] as const;
export type Role = (typeof ROLES)[number];

/** The formats that can be written, each with its styles. The first style is the default. */
export const WRITE_STYLES = {
  clew: ['default'],
  'carve-list': ['default'],
  'wall-list': ['default'],
  tiles: ['default', 'spaced', 'csv', 'c', 'c-inner', 'java', 'java-inner', 'python', 'python-inner'],
  'line-art': ['ascii', 'box', 'micromouse'],
  movingai: ['default'],
  'cost-grid': ['default'],
} as const satisfies Partial<Record<FormatId, readonly string[]>>;
export type WritableFormatId = keyof typeof WRITE_STYLES;
export const WRITABLE_FORMAT_IDS = Object.keys(WRITE_STYLES) as WritableFormatId[];

/** A carve list's cell size, in pixels. */
export const DEFAULT_CELL_SIZE = 20;
export const MAX_CELL_SIZE = 1000;

/** Notes whose `cells` are pairs, one pair a wall. An outer wall is its one cell, twice. */
export const WALL_NOTE_CODES = [
  'walls-disagree',
  'lists-differ',
  'carve-repeated',
  'carve-outer',
  'carve-jump',
];
