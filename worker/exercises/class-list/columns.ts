/** Which columns of a class list hold the ID and the name. */
import { rolesOf, type ColumnRole } from './headings.js';
import { hasDigit, hasHan, isPlaceholder, looksLikeId } from './lines.js';

/** The teacher's choice, by the columns' labels. A label that the list lacks is ignored, so a new list starts afresh. */
export interface ColumnChoice {
  id?: string;
  name?: string;
}

export interface Column {
  /** Its letter in a spreadsheet, with its heading: `C: SIS User ID`. */
  label: string;
  role?: ColumnRole;
  values: string[];
}

/** One column, or a given name's and a family name's. */
export interface NameSource {
  label: string;
  columns: Column[];
}

const letterOf = (at: number): string =>
  (at < 26 ? '' : letterOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

export function columnsOf(rows: readonly string[][], headings: readonly string[]): Column[] {
  const roles = rolesOf(headings);
  const width = rows.reduce((most, { length }) => Math.max(most, length), headings.length);
  return Array.from({ length: width }, (_, at) => ({
    label: headings[at] ? `${letterOf(at)}: ${headings[at]}` : letterOf(at),
    role: roles.at(at),
    values: rows.map((cells) => cells.at(at) ?? '').map((cell) => (isPlaceholder(cell) ? '' : cell)),
  }));
}

const isMost = ({ values }: Column, test: (value: string) => boolean) =>
  values.filter(test).length * 2 >= values.length && values.some(test);
const variety = ({ values }: Column) => new Set(values.filter(Boolean)).size;
const isVaried = (column: Column) => variety(column) * 2 > column.values.filter(Boolean).length;
const medianLength = ({ values }: Column) =>
  values.map(({ length }) => length).sort((a, b) => a - b)[values.length >> 1];
const isAddress = (value: string) => /^\S+@\S+$/.test(value);
const withRole = (columns: Column[], role: ColumnRole) =>
  columns.filter((column) => column.role === role && variety(column) > 0);

/** The columns that can stand in for a blank ID, the best first. */
export const standInsOf = (columns: Column[]): Column[] => [
  ...withRole(columns, 'username'),
  ...columns.filter((column) => (column.role ?? 'email') === 'email' && isMost(column, isAddress)),
];

/** The column headed as the ID, or else one that tells students apart. A short number may only count the rows. */
export function idColumnOf(columns: Column[]): Column | undefined {
  const numbers = columns
    .filter((column) => !column.role && isMost(column, looksLikeId) && isVaried(column))
    .sort((a, b) => variety(b) - variety(a) || medianLength(b) - medianLength(a));
  const headed = withRole(columns, 'some-id').filter(isVaried);
  const isLong = (column: Column) => medianLength(column) >= 4;
  const usernames = columns.filter(
    (column) => !column.role && isMost(column, (value) => /^[a-z][\w.-]*$/.test(value)) && isVaried(column),
  );
  return [
    ...withRole(columns, 'id'),
    ...headed.filter(isLong),
    ...withRole(columns, 'username'),
    ...numbers.filter(isLong),
    ...headed,
    ...standInsOf(columns),
    ...withRole(columns, 'site-id'),
    ...usernames,
    // Short numbers that repeat are scores.
    ...numbers.filter((column) => variety(column) === column.values.filter(Boolean).length),
  ].at(0);
}

export const sourceOf = (...columns: Column[]): NameSource => ({
  label: columns.map(({ label }) => label).join(' + ') || '–',
  columns,
});

/** By the headings, or else the column of words that tells the most students apart. */
export function nameSourceOf(columns: Column[], id: Column | undefined): NameSource {
  const [name, given, family] = (['name', 'given', 'family'] as const).map((role) =>
    withRole(columns, role).find((column) => column !== id),
  );
  const first = given ?? name;
  if (family && first && (given ?? !name?.values.some((value) => value.includes(' '))))
    return isMost(family, hasHan) ? sourceOf(family, first) : sourceOf(first, family);
  const headed = name ?? given ?? family;
  if (headed) return sourceOf(headed);

  const isWord = (value: string) => /\p{L}/u.test(value) && !hasDigit(value) && !isAddress(value);
  const words = columns.filter((column) => column !== id && !column.role && isMost(column, isWord));
  const best = words.find((column) => words.every((other) => variety(column) * 1.5 >= variety(other)));
  if (!best) return sourceOf();
  const next = columns.at(columns.indexOf(best) + 1);
  const isWhole = isMost(best, (value) => /\p{sc=Han}{2}| /u.test(value));
  return next && words.includes(next) && isVaried(next) && !isWhole ? sourceOf(best, next) : sourceOf(best);
}

/** A Chinese name has no space between its parts. */
export function nameAt({ columns }: NameSource, row: number): string {
  const parts = columns.map(({ values }) => values[row]).filter(Boolean);
  return parts.join(parts.every(hasHan) ? '' : ' ');
}
