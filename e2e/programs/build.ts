import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { needCompiler } from '../browsers.js';
import type { Source } from './right.js';

export const textOf = (source: Source) => readFileSync(new URL(`sources/${source}`, import.meta.url), 'utf8');

let python: string;

/** Saves a program in a folder, compiles it if need be, and gives the command that runs it. */
export function build(source: Source, text: string, folder: string): string[] {
  const file = join(folder, source);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, text);
  switch (extname(source)) {
    case '.py':
      needCompiler('python3');
      // A version manager's shim takes longer to start than a program takes to run.
      python ??= execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString().trim();
      return [python, '-S', file];
    case '.cpp':
      needCompiler('g++');
      execFileSync('g++', ['-w', '-o', join(folder, 'solver'), file]);
      return [join(folder, 'solver')];
    case '.java':
      needCompiler('javac');
      execFileSync('javac', [file]);
      return ['java', '-cp', folder, parse(source).name];
    default:
      return [process.execPath, file];
  }
}
