import { asNodePrints } from './inspect.js';

export const uncaughtText = (error: unknown): string =>
  `${error instanceof Error ? String(error) : `Uncaught ${asNodePrints(error)}`}\n`;

/** The innermost line of the stack that is the student's. The lines after the program's are Clew's. */
export function lineOf(error: unknown, lines: number): number | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('importedAt' in error) return Number(error.importedAt);
  const places = (error.stack ?? '').matchAll(/blob:\S*:(\d+):\d+\)?$/gm);
  return Array.from(places, ([, line]) => Number(line)).find((line) => line <= lines);
}
