import { studentId } from '../../../worker/assignments/student-id.js';

export interface Enrolled {
  id: string;
  name: string;
}

const hasDigit = (text = '') => /\p{Nd}/u.test(text);
const isAddress = (text: string) => text.includes('@');

/** Where nothing separates a line's fields, the ID is its words with digits or, beside a Chinese name, all the rest. */
function fieldsOf(line: string): string[] {
  if (/[\t,;]/.test(line))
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

/**
 * A class list as it is pasted from a spreadsheet or typed: a student a line. The ID is the column that has digits and
 * tells the most students apart, and of several such the longest, since a short one only numbers the rows.
 */
export function rosterIn(text: string): Enrolled[] {
  const rows = text
    .normalize('NFKC')
    .split(/[\r\n]+/)
    .filter((line) => /[^\s,;]/.test(line))
    .map(fieldsOf);
  const columns = Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, at) =>
    rows.map((row) => row.at(at) ?? ''),
  );
  const worthOf = (column: string[]) => {
    const ids = new Set(column.filter((field) => hasDigit(field) && !isAddress(field)));
    return ids.size * 2 >= rows.length ? ids.size * 1000 + [...ids].join('').length / ids.size : 0;
  };
  const worths = columns.map(worthOf);
  const at = worths.indexOf(Math.max(...worths));
  const hasHeading = worths[at] > 0 && !hasDigit(rows[0].at(at));
  const isName = (column: string[], own: number) =>
    own !== at && column.slice(Number(hasHeading)).every((field) => !hasDigit(field) && !isAddress(field));
  const [first, second] = [...columns.keys()].filter((own) => isName(columns[own], own));
  // A family name and a given name may have a column each, where a Chinese name has one.
  const nameOf = (row: string[]) => {
    const name = row.at(first) ?? '';
    return (first as number | undefined) === undefined
      ? ''
      : second === first + 1 && !/\p{sc=Han}{2}/u.test(name)
        ? `${name} ${row.at(second) ?? ''}`.trim()
        : name;
  };
  const students = rows
    .slice(Number(hasHeading))
    .map((row) => ({ id: studentId(row.at(at) ?? ''), name: nameOf(row) }));
  return [...new Map(students.filter(({ id }) => id).map((student) => [student.id, student])).values()];
}
