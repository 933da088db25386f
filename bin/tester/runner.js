import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ANSWER_FILE, anyText, MAZE_FILE, withChanges } from '#programs';
import { runChild } from './child.js';

/** @import { Runner, SourceFile } from '#programs' */

/** What Windows has in place of `python3`. */
const STORE_STUB = /^Python was not found/;
const INPUT_FILE = 'clew_input';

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
 * @param {string} folder
 * @param {readonly SourceFile[]} files
 */
export function save(folder, files) {
  for (const { name, text } of files) writeFileSync(join(folder, name), text);
}

/**
 * Standard input is a file, as after `<` in a shell. Node's pipes are sockets, on which `/dev/stdin` cannot be opened.
 * @param {string[]} commandLine
 * @param {{ passesFile?: boolean, copies?: readonly SourceFile[] }} how With `copies`, it runs in a folder that holds those and its input.
 * @returns {Runner}
 */
export function commandRunner([command, ...args], { passesFile, copies } = {}) {
  return async (input, limits, changes, words = []) => {
    const folder = mkdtempSync(join(tmpdir(), 'clew-test-'));
    const remove = () => rmSync(folder, { recursive: true, force: true });
    process.on('exit', remove);
    const file = join(folder, MAZE_FILE);
    save(folder, withChanges([...(copies ?? []), { name: MAZE_FILE, text: input }], changes));
    writeFileSync(join(folder, INPUT_FILE), input);
    const stdin = openSync(join(folder, INPUT_FILE), 'r');
    try {
      const commandLine = [command, ...(passesFile ? withFile(args, file) : args), ...words];
      const execution = await runChild(commandLine, stdin, limits, copies && folder);
      if (STORE_STUB.test(execution.errors))
        throw new Error('Python is not installed under that name. Try "python" or "py"');
      const answer = join(folder, ANSWER_FILE);
      const written = existsSync(answer) ? anyText(readFileSync(answer).subarray(0, limits.characters)) : '';
      return { ...execution, output: execution.output + (written && `\n${written}`) };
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
