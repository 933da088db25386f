import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runChild } from './child.js';

/** @type {Record<string, string | undefined>} */
const WHY_NOT_STARTED = {
  ENOENT: 'it was not found. A program in this folder needs "./" before its name',
  EACCES: 'it is not executable. A script needs its interpreter first, as in "python3 bfs.py"',
};

/**
 * @param {string[]} args
 * @param {string} file
 */
const withFile = (args, file) =>
  args.includes('{}') ? args.map((arg) => (arg === '{}' ? file : arg)) : [...args, file];

/**
 * Standard input is a file, as after `<` in a shell. Node's pipes are sockets, on which `/dev/stdin` cannot be opened.
 * @param {string[]} commandLine
 * @param {boolean} passesFile
 * @returns {import('#programs').Runner}
 */
export function commandRunner([command, ...args], passesFile = false) {
  return async (input, limits) => {
    const folder = mkdtempSync(join(tmpdir(), 'clew-test-'));
    const remove = () => rmSync(folder, { recursive: true, force: true });
    process.on('exit', remove);
    const file = join(folder, 'maze.txt');
    writeFileSync(file, input);
    const stdin = openSync(file, 'r');
    try {
      return await runChild([command, ...(passesFile ? withFile(args, file) : args)], stdin, limits);
    } catch (cause) {
      const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (cause);
      throw new Error(`Cannot start "${command}": ${WHY_NOT_STARTED[code] ?? message}.`, { cause });
    } finally {
      closeSync(stdin);
      process.off('exit', remove);
      remove();
    }
  };
}
