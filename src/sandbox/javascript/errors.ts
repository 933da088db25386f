import type { SourceFile } from '../../../worker/programs/protocol.js';
import type { Place } from '../messages.js';
import { asNodePrints } from './inspect.js';

export const uncaughtText = (error: unknown): string =>
  `${error instanceof Error ? String(error) : `Uncaught ${asNodePrints(error)}`}\n`;

/** The innermost place in the stack that is the student's. In the worker's script the files stand one after another. */
export function placeOf(error: unknown, files: readonly SourceFile[]): Place {
  if (!(error instanceof Error)) return {};
  if ('importedAt' in error) return { line: Number(error.importedAt) };
  for (const [, number] of (error.stack ?? '').matchAll(/blob:\S*:(\d+):\d+\)?$/gm)) {
    let line = Number(number);
    for (const { name, text } of files) {
      const lines = text.split('\n').length;
      if (line <= lines) return { file: name, line };
      line -= lines;
    }
  }
  return {};
}
