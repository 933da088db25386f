import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openBackup } from './backup-file.js';

const WHOLE = readFileSync('e2e/fixtures/1.0/backup.jsonl', 'utf8');

it.each([
  ['whole', WHOLE, 3],
  ['cut in its header', WHOLE.slice(9), undefined],
  ['without its header', WHOLE.replace(/.*\n/, ''), undefined],
  ['with a header that runs into the first maze', WHOLE.replace('}\n', ''), undefined],
  ['saved by Notepad', `\ufeff${WHOLE.replaceAll('\n', '\r\n')}`, 3],
])('a backup that is %s gives all its mazes', async (_, text, count) => {
  const { expected, entries } = await openBackup(new Blob([text]));
  const names = [];
  for await (const maze of entries) names.push(maze.name);
  expect([expected, names.sort()]).toEqual([count, ['', 'Carved', 'Two goals 迷宫']]);
});
