/** Splits a class list into lines of cells, whether it was exported, pasted or typed. */
import type Papa from 'papaparse';
import { headingCount } from './headings.js';

export interface ListLine {
  /** From 1. */
  number: number;
  /** As it was given, with its spaces tidied. */
  text: string;
  cells: string[];
}

export interface Lines {
  lines: ListLine[];
  heading?: ListLine;
  /** Nothing separates the cells, so each line was split into an ID and a name. */
  isTyped: boolean;
}

const DELIMITERS = ['\t', ',', ';', '|'];
/** How many lines of titles may stand above the headings. */
export const DEEPEST_HEADING = 30;

export const hasDigit = (text: string): boolean => /\d/.test(text);
export const hasHan = (text: string): boolean => /\p{sc=Han}/u.test(text);
export const isRounded = (text: string): boolean => /^\d(?:[.,]\d+)?E\+\d+$/i.test(text);

/** One word with a digit, which is neither a date nor a score. */
export const looksLikeId = (cell: string): boolean =>
  isRounded(cell) ||
  (/^[a-z]{0,3} \d+$|^[\w/-]+$/i.test(cell) && hasDigit(cell) && !/^\d{1,4}([/-])\d\d?\1\d{1,4}$/.test(cell));

/** Without what a spreadsheet wraps a value in, or adds to a whole number. */
const cleaned = (cell: string) =>
  cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?=\w*\d)/, '')
    .replace(/^(\d{4,})\.0+$/, '$1')
    .replace(/^\d{1,3}(?:,\d{3})+$/, (grouped) => grouped.replaceAll(',', ''));

/** What exports and people write in a cell that has no value. */
export const isPlaceholder = (cell: string): boolean =>
  /^(?:[-–—/?]+|#?[Nn]\/[Aa]|NaN|null|NULL|[无無])$/.test(cell);

/** The ID and the name in a line that nothing separates. The ID is empty if the line shows none. */
export function typedCells(line: string): [id: string, name: string] {
  const text = cleaned(line.normalize('NFKC')).replace(/^\d{1,3}(?:[.)、]\s*(?=\D|\d{3})| (?=.*\d{4}))/, '');
  // Beside a Chinese name, the ID may have spaces in it, and needs no digit.
  const words = text.match(hasHan(text) ? /\w[\w @./+-]*/g : /[^\s,;]+/g) ?? [];
  const numbered = words.filter(hasDigit).sort((a, b) => b.trim().length - a.trim().length);
  const isUsername = (word: string) =>
    hasHan(text) || word.includes('@') || (/^[a-z][a-z._]{3,}$/.test(word) && /\p{Lu}.* \p{Lu}/u.test(text));
  const id = numbered.find((word) => !word.includes('@')) ?? words.find(isUsername) ?? '';
  const name = text.replace(id, ' ').replace(/^[\s,;:–-]+|[\s,;:–-]+$/g, '');
  return [cleaned(id), cleaned(name)];
}

function delimited(papa: typeof Papa, texts: string[], delimiter: string): ListLine[] {
  const plain = texts.map((text) => text.normalize('NFKC'));
  const parse = (text: string) => papa.parse(text, { delimiter, newline: '\n' });
  const { data, errors } = parse(plain.join('\n'));
  // A quote that is never closed would swallow the students below it.
  const unquoted = (text: string) => {
    const own = parse(text);
    return own.errors.length > 0 ? text.replaceAll('"', '').split(delimiter) : (own.data.at(0) ?? []);
  };
  let next = 0;
  return (errors.length > 0 ? plain.map(unquoted) : data).map((cells) => {
    const at = next;
    next += cells.join('').split('\n').length;
    return { number: at + 1, text: texts[at], cells: cells.map(cleaned) };
  });
}

const filled = (lines: ListLine[]) =>
  lines
    .filter(({ cells }) => cells.some(Boolean))
    .map((line) => ({ ...line, text: line.text.normalize().replace(/\s+/g, ' ').trim() }));

function headingIn(lines: ListLine[]): ListLine | undefined {
  const counts = lines.slice(0, DEEPEST_HEADING).map(({ cells }) => headingCount(cells));
  const most = Math.max(0, ...counts);
  return most > 0 ? lines[counts.indexOf(most)] : undefined;
}

/** The lines as a table, if they are one. Commas also stand in names, so they need headings or a column of IDs. */
function tableOf(lines: ListLine[], delimiter: string): Lines | undefined {
  const rows = lines.filter(({ cells }) => cells.length > 1);
  const heading = headingIn(rows);
  const body = lines.filter(({ number }) => number > (heading?.number ?? 0));
  const isMost = (test: (cells: string[]) => boolean) =>
    body.filter(({ cells }) => test(cells)).length * 2 > body.length;
  const isKey = (cell: string) => looksLikeId(cell) || /^\S+@\S+$|^[a-z._]+$/.test(cell);
  const isTable =
    heading && body.length === 0
      ? true
      : delimiter === ' '
        ? heading && body.every(({ cells }) => cells.length === heading.cells.length)
        : isMost((cells) => cells.length > 1) &&
          (heading ?? (delimiter === '\t' || isMost((cells) => cells.length > 2 || cells.some(isKey))));
  return isTable ? { lines, heading, isTyped: false } : undefined;
}

export async function listLinesOf(text: string): Promise<Lines> {
  const { default: papa } = await import('papaparse');
  const texts = text.split(/\r\n?|\n/).map((line) => line.replace(/^\ufeff?(?:"?sep=."?$)?/, ''));
  const splitBy = (split: (text: string) => string[]) =>
    filled(texts.map((line, at) => ({ number: at + 1, text: line, cells: split(line) })));
  const words = splitBy((line) => cleaned(line.normalize('NFKC')).split(' '));
  const tables = DELIMITERS.flatMap((mark) => tableOf(filled(delimited(papa, texts, mark)), mark) ?? []);
  // Split at its comma, a name such as "Student, Test" passes for headings too.
  const headed = ({ heading }: Lines) => headingCount(heading?.cells ?? []);
  const table = tables.sort((a, b) => headed(b) - headed(a)).at(0);
  if (table) return table;

  const first = words.at(0);
  // One column, under its heading.
  if (first && !hasDigit(first.text) && words.length > 1 && headingCount(first.cells) < 2) {
    const lines = splitBy((line) => [cleaned(line.normalize('NFKC'))]);
    if (headingCount(lines[0].cells) > 0) return { lines, heading: lines[0], isTyped: false };
  }
  const spaced = tableOf(words, ' ');
  if (spaced?.heading && headingCount(spaced.heading.cells) > 1) return spaced;
  const lines = splitBy(typedCells);
  const heading = words.find(({ text, cells }) => !hasDigit(text) && headingCount(cells) > 1);
  return { lines, heading: lines.find(({ number }) => number === heading?.number), isTyped: true };
}
