import { studentId } from '../../../worker/assignments/student-id.js';

export interface Enrolled {
  id: string;
  name: string;
}

const SEPARATOR = /[\t,;]/;
const HEADING = /^(?:\D*(?:\bid|netid|userid|[学學][号號]|student (?:number|no\.?)|id number))$/i;

const hasDigit = (text = '') => /\p{Nd}/u.test(text);
const isAddress = (text: string) => text.includes('@');

/** Where nothing separates a line's fields, the ID is its words with digits or, beside a Chinese name, all the rest. */
function fieldsOf(line: string): string[] {
  if (SEPARATOR.test(line))
    return Array.from(line.matchAll(/(?:^|[\t,;])\s*?("[^"]*"|[^\t,;]*)/g), ([, field]) =>
      field
        .trim()
        .replace(/^=?"(.*)"$/, '$1')
        .replace(/^'/, ''),
    );
  const words = line
    .trim()
    .replace(/^\d{1,3}[.)、]\s*(?=.*\d)/, '')
    .split(/\s+|(?<=\d)(?=\p{sc=Han})|(?<=\p{sc=Han})(?=\d)/u);
  const isId = (word: string) => (/\p{sc=Han}/u.test(line) ? !/\p{sc=Han}/u.test(word) : hasDigit(word));
  return words.some(hasDigit)
    ? [words.filter(isId).join(''), words.filter((word) => !isId(word)).join(' ')]
    : [words.join(' ')];
}

/** A line break inside quotes ends no line. */
export const linesOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(/(?<=^|[\t,;])"[^"]*"/gm, (field) => field.replace(/\s+/g, ' '))
    .split(/[\r\n]+/)
    .filter((line) => /[^\s,;]/.test(line));

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The column that has digits and tells the most students apart. Of several it is the longest, since a short one only numbers the rows. */
function idColumn(columns: string[][]): number | undefined {
  const worths = columns.map((column) => {
    const ids = new Set(column.filter((field) => hasDigit(field) && !isAddress(field)));
    return ids.size * 3 >= column.length && ids.size > 0
      ? ids.size * 1000 + median([...ids].map(({ length }) => length))
      : 0;
  });
  return worths.some(Boolean) ? worths.indexOf(Math.max(...worths)) : undefined;
}

/** A class list as it is pasted from a spreadsheet or typed: a student a line, perhaps under a title and headings. */
export function rosterIn(text: string): Enrolled[] {
  const lines = linesOf(text);
  const isTable = (line: string) => SEPARATOR.test(line);
  // Above and below a table, a line of one field is a title or a note.
  const rows = (
    lines.filter(isTable).length * 2 > lines.length
      ? lines.slice(lines.findIndex(isTable), lines.findLastIndex(isTable) + 1)
      : lines
  ).map(fieldsOf);
  const columnsOf = (some: string[][]) =>
    Array.from({ length: Math.max(0, ...some.map(({ length }) => length)) }, (_, at) =>
      some.map((row) => row.at(at) ?? ''),
    );
  const heading = rows
    .slice(0, (rows.length + 1) >> 1)
    .findLastIndex((row) => row.some((field) => HEADING.test(field)));
  const below = rows.slice(heading + 1);
  // Canvas has several columns that are called some kind of ID.
  const columns = columnsOf(below);
  const named = columns.map((column, own) =>
    heading < 0 || HEADING.test(rows[heading].at(own) ?? '') ? column : [],
  );
  const found = idColumn(named);
  const at =
    found ??
    Math.max(
      0,
      named.findIndex(({ length }) => length > 0),
    );
  const body = below.filter((row) => heading >= 0 || found === undefined || hasDigit(row.at(at)));
  const isName = (column: string[]) =>
    column.filter((field) => field && !hasDigit(field) && !isAddress(field)).length * 2 >= column.length;
  const names = columnsOf(body).flatMap((column, own) => (own !== at && isName(column) ? [own] : []));
  // A family name and a given name may have a column each, where a Chinese name has one.
  const nameOf = (row: string[]) => {
    const [first = '', second = ''] = names.map((own) => row.at(own) ?? '');
    return names[1] === names[0] + 1 && !/\p{sc=Han}{2}/u.test(first) ? `${first} ${second}`.trim() : first;
  };
  const students = body.map((row) => ({ id: studentId(row.at(at) ?? ''), name: nameOf(row) }));
  return [...new Map(students.filter(({ id }) => id).map((student) => [student.id, student])).values()];
}
