/** The ways in which a row is cut into symbols. */

/** Shows `visit` where each symbol of a row lies, and returns how many there are up to the last that is not empty. */
export type Cutter = (row: string, visit?: (col: number, start: number, end: number) => void) => number;

/** A symbol every `stride` characters from `offset` on, each `width` characters wide. */
export function byColumns(offset: number, stride: number, width = 1): Cutter {
  return (row, visit) => {
    for (let col = 0, at = offset; visit && at < row.length; col++, at += stride)
      visit(col, Math.max(0, at), at + width);
    return Math.max(0, Math.ceil((row.length - offset) / stride));
  };
}

/** Symbols of any length between separators. A separator of null means any run of spaces. */
export function bySeparator(separator: string | null): Cutter {
  const stop = separator ?? ' ';
  return (row, visit) => {
    let count = 0;
    for (let at = 0, col = 0; at < row.length; at++, col++) {
      while (row[at] === ' ' || (row[at] === '\t' && separator !== '\t')) at++;
      const start = at;
      if ((row[at] === '"' || row[at] === "'") && row[at + 2] === row[at]) at += 3;
      while (at < row.length && row[at] !== stop) at++;
      if (at === start) continue;
      visit?.(col, start, at);
      count = col + 1;
    }
    return count;
  };
}
