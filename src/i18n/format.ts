import { colOf, rowOf, type Size } from '../../worker/maze/grid.js';
import { getLocale } from './language.js';

/** Every language of Clew's groups digits the same way. */
const numbers = new Intl.NumberFormat('en');

export const number = (value: number): string => numbers.format(value);
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
/** Gains digits as it nears the end, where a random walk spends most of its time. */
export function progressText(share: number): string {
  const digits = Math.max(0, Math.min(5, Math.ceil(-Math.log10(Math.max(0, 1 - share))) - 1));
  return `${(Math.floor(Math.min(1, share) * 10 ** (digits + 2)) / 10 ** digits).toFixed(share < 1 ? digits : 0)}%`;
}

export const dimensions = ({ rows, cols }: Size): string => `${rows} × ${cols}`;

/** A cell as `row,col`, counted from 0. */
export const coordinates = (size: Size, cell: number): string => `${rowOf(size, cell)},${colOf(size, cell)}`;
export const place = (size: Size, cell: number): string => `(${coordinates(size, cell)})`;

export function byteSize(bytes: number): string {
  const [unit, scale] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${number(Math.ceil((bytes / scale) * 10) / 10)} ${unit}`;
}

export const moment = (time: number): string =>
  new Date(time).toLocaleString(getLocale(), { dateStyle: 'medium', timeStyle: 'short' });

export const listOf = (items: readonly string[]): string =>
  new Intl.ListFormat(getLocale(), { style: 'narrow' }).format(items);
