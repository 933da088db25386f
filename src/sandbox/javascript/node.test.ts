import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format as nodeFormat } from 'node:util';
import { compileFunction } from 'node:vm';
import { afterAll, expect, it } from 'vitest';
import { format } from './format.js';
import { createNode } from './node.js';
import { wrapProgram } from './wrap-program.js';

const folder = mkdtempSync(join(tmpdir(), 'clew-node-'));
afterAll(() => rmSync(folder, { recursive: true }));

function underNode(code, input) {
  const file = join(folder, /^(import|export) /m.test(code) ? 'program.mjs' : 'program.cjs');
  writeFileSync(file, code);
  // Through a real pipe: /dev/stdin cannot be opened on the socket that Node would give.
  const { stdout, stderr, status } = spawnSync('sh', ['-c', 'cat | "$0" "$1"', process.execPath, file], {
    input,
    encoding: 'utf8',
  });
  return { output: stdout, errors: stderr, status };
}

const underClew = (code, input) =>
  new Promise((resolve) => {
    const printed = { output: '', errors: '' };
    const node = createNode(
      { words: [], input, files: [{ name: 'program.js', text: code }] },
      {
        write: (stream, text) => (printed[stream] += text),
        exit: (status) => resolve({ ...printed, status }),
        onIdle: () => node.finish(),
      },
    );
    const make = compileFunction(`return ${wrapProgram(code).source}`, Object.keys(node.globals));
    node.start([make(...Object.values(node.globals))]);
  });

const LINES = `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout, terminal: false });`;

it.each([
  `console.log(require('fs').readFileSync(0, 'utf8').split('\\n'))`,
  `#!/usr/bin/env node\nconst process = require('process'), fs = require('node:fs');
   if (require.main === module) process.stdout.write(fs.readFileSync('/dev/stdin').toString().trim());
   module.exports = {}; return; console.log('never')`,
  `const fs = require('fs'), b = Buffer.alloc(3); let n;
   while ((n = fs.readSync(process.stdin.fd, b, 0, 3))) fs.writeSync(1, b.toString('utf8', 0, n) + '|')`,
  `const path = require('path'); console.log(path.join('a/', './b', 'c.js'), path.basename('/a/b.js', '.js'), path.extname('a.b.c'), path.dirname('/a/b'), path.resolve('/a', '/b', 'c'))`,
  `process.stdin.toArray().then((chunks) => console.log(chunks.join(''), typeof process.memoryUsage().heapUsed))`,
  `${LINES} rl.on('line', (line) => { rl.pause(); console.log(line); rl.resume() })`,
  `require('fs').readFile(0, { encoding: 'utf8' }, (error, text) => console.log(error, text))`,
  `let text; try { text = require('fs').readFileSync('other.txt') } catch (error) { console.log(error.code) }`,
  `${LINES} const all = []; rl.on('line', (line) => all.push(line)).on('close', () => console.log(all))`,
  `${LINES} let n = 0; rl.on('line', (line) => { console.log(line); if (++n === 3) rl.close() }); rl.once('close', () => console.error(n))`,
  `${LINES} async function main() { for await (const line of rl) console.log('>', line); console.log('end') } main()`,
  `${LINES} const lines = rl[Symbol.asyncIterator](); (async () => { console.log(await lines.next(), await lines.next()) })()`,
  `${LINES} rl.question('Size? ', (size) => rl.question('Row? ', (row) => { console.log(size, row); rl.close() }))`,
  `let text = ''; process.stdin.resume(); process.stdin.setEncoding('utf8');
   process.stdin.on('data', (chunk) => (text += chunk)); process.stdin.on('end', () => console.log([text]))`,
  `const parts = []; process.stdin.on('data', (part) => parts.push(part)).on('end', () => console.log(Buffer.concat(parts).toString()))`,
  `process.stdin.on('readable', () => { for (let part; (part = process.stdin.read()) !== null; ) console.log('' + part) })`,
  `console.log(1); setTimeout(() => { console.log(3); process.exit(2); }, 5); Promise.resolve().then(() => console.log(2))`,
  `let n = 0; const timer = setInterval(() => ++n === 3 && clearInterval(timer)); process.on('exit', () => console.log(n)); process.exitCode = 4`,
  `const assert = require('assert'); assert.deepStrictEqual([1, { a: 2 }], [1, { a: 2 }]);
   try { assert.deepStrictEqual([1, 2], [2, 1]) } catch (error) { console.log(error.name) }`,
  `console.log(read(0, 'utf8'), typeof fs, typeof all.readFileSync);\nimport fs, {\n readFileSync as read } from 'fs';\nimport * as all from 'node:fs'`,
  `import { createInterface } from 'node:readline/promises'; import { stdin as input } from 'node:process';
   export const lines = []; export default function main() { console.log(lines) }
   for await (const line of createInterface({ input })) lines.push(line);
   if (import.meta.url === 'file://' + process.argv[1]) main(); export { main }`,
  `import { createRequire } from 'module'; const require = createRequire(import.meta.url);
   const { EOL } = await import('os'); for await (const part of process.stdin) console.log(part + EOL, require('os').EOL)`,
])('does as Node does: %s', async (code) => {
  for (const input of ['2 3\nA.#\n..B\n', '2 3\r\nA.#\r\n..B'])
    expect(await underClew(code, input)).toEqual(underNode(code, input));
});

it('prints values as Node does', () => {
  class Cell {
    constructor(
      public row,
      public col,
    ) {}
  }
  const small = fc.integer({ min: -5, max: 120 });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4, depthSize: 'small' },
      fc.oneof(small, fc.double(), fc.string(), fc.constantFrom(null, undefined, true, 2n, 'a\nb')),
      fc.array(fc.oneof(small, fc.tuple(small, small)), { maxLength: 130, size: 'max' }),
      fc
        .array(small, { maxLength: 130, size: 'max' })
        .chain((list) => fc.constantFrom(list, Int32Array.from(list))),
      fc.array(fc.string({ maxLength: 6 }), { maxLength: 40, size: 'max' }),
      fc.array(tie('value')),
      fc.array(tie('value')).map((list) => new Set(list)),
      fc.array(fc.tuple(small, tie('value'))).map((pairs) => new Map(pairs)),
      fc.dictionary(fc.constantFrom('row', 'a_1', '1,2', '7', '$'), tie('value'), { noNullPrototype: true }),
      fc.tuple(small, tie('value')).map((fields) => new Cell(...fields)),
    ),
  }));
  fc.assert(
    fc.property(value, (shown) => void expect(format('path', shown)).toBe(nodeFormat('path', shown))),
    { numRuns: 1000, seed: 1 },
  );
});

it.each([
  ['visit %d %i', 1, '2.5'],
  ['%s: %s %s', 'path', [[0, 1]], 3, 'more'],
  ['%j %f 100%% %d', [1, 2], '1.5'],
  ['50%% %d'],
])('fills placeholders as Node does: %s', (...values) =>
  expect(format(...values)).toBe(nodeFormat(...values)),
);

it.each([
  ['import fs from "fs";\n\nlet a = ;', 3],
  ['with (Math) {}\nlet a;\nlet a;', 3],
  ['}); (function () {', 1],
])('finds the line of a syntax error: %s', (code, line) => expect(wrapProgram(code).line).toBe(line));
