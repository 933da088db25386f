export const LONGEST_ID = 40;

/** Spaces, case and full-width characters do not matter. Leading zeros do. */
export const studentId = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{C}]/gu, '')
    .toUpperCase();
