/** An `id` is text that may look like a number. */
type Field = string | number | { id: string };

function field(value: Field): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'object') {
    // Excel drops leading zeros, rounds long numbers and makes dates, even in quotes. These characters are safe in a formula.
    const wouldChange =
      /^[\dA-Z./:-]+$/.test(value.id) &&
      /^(0|\d{12}|\d+[E./:-]|[A-Z]{3,9}-?\d{1,4}$)/.test(value.id) &&
      /\d/.test(value.id);
    return wouldChange ? `"=""${value.id}"""` : field(value.id);
  }
  // A spreadsheet would run text that begins like a formula, even in quotes.
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}

/** CSV with a byte order mark, without which Excel misreads Chinese. */
export const csvOf = (rows: readonly (readonly Field[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
