import type { Summary } from '../../storage/database.js';
import { mazeDetails, titleOf } from './titles.js';

/** Runs of digits and runs of anything else. Case, width and the way a size is written do not matter. */
const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\d)\s*[x×*]\s*(?=\d)/g, '$1×')
    .match(/\d+(?:×\d+)?|[^\s\d]+/g) ?? [];

/**
 * Finds a maze by its name, or else by its size, generator and seed, but never by a word from each. A number must
 * match whole, so "week 2" finds neither week 12 nor a week with a 2 in its seed.
 */
export function matcher(query: string): (summary: Summary) => boolean {
  const wanted = wordsIn(query);
  const matches = (text: string) => {
    const words = wordsIn(text);
    return wanted.every((one) => words.some((word) => (/^\d/.test(one) ? word === one : word.includes(one))));
  };
  return (summary) =>
    matches(titleOf(summary)) || matches(`${summary.rows}×${summary.cols} ${mazeDetails(summary)}`);
}
