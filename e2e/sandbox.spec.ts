/** The built sandbox, given programs directly. `programs.spec.ts` goes through the editor. */
import { readdirSync } from 'node:fs';
import { expect, test } from './support/app.js';
import { dumpDatabase } from './support/database.js';
import { BUILT_SITE } from './support/site.js';

// These programs throw, and break the sandbox's policy, on purpose.
test.use({ expectsFaults: true });

const LIMITS = { milliseconds: 20_000, characters: 100_000 };
const BRIEF = { milliseconds: 700 };

/** Runs a program on each input. Gives the executions, the compiler's refusal, or the code of the problem. */
function runAll(page, language, code, inputs, limits = {}) {
  const chunk = readdirSync(`${BUILT_SITE}/assets`).find((name) => name.startsWith('sandbox-'));
  return page.evaluate(
    async ({ chunk, language, code, inputs, limits }) => {
      window.sandbox ??= new (await import(new URL(`assets/${chunk}`, location.href).href)).Sandbox();
      const done = new AbortController();
      try {
        const build = await window.sandbox.open(language, done.signal, ({ share }) => (window.share = share));
        const name = `program.${{ python: 'py', javascript: 'js' }[language] ?? language}`;
        const run = await build([{ name, text: code }]);
        if (typeof run !== 'function') return [run];
        const executions = [];
        for (const input of inputs) executions.push(await run(input, limits));
        return executions;
      } catch (error) {
        return [{ problem: error.code ?? String(error) }];
      } finally {
        done.abort();
      }
    },
    { chunk, language, code, inputs, limits: { ...LIMITS, ...limits } },
  );
}

const runnerOf =
  (page, language) =>
  async (code, limits, input = '') =>
    (await runAll(page, language, code, [input], limits))[0];
const finished = (output) => ({ ending: 'finished', output, errors: '' });
const refused = (line, words) => ({ line, words: expect.stringMatching(words) });
const crashed = (line, message) => ({ ending: 'crashed', line, errors: expect.stringMatching(message) });

/** Gives an address on the test's own server, and a check that nothing was reached. */
async function watch(app) {
  const { page, site } = app;
  await app.start();
  const reached = [];
  site.intercept = (request) => void (request.url.includes('probe') && reached.push(request.url));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('message', ({ data }) => window.heard.push(data));
    (window.channel = new BroadcastChannel('probe')).onmessage = ({ data }) => window.heard.push(data);
  });
  const before = await dumpDatabase(page);
  return {
    address: `${site.origin}/probe`,
    async expectUntouched() {
      await page.evaluate((address) => fetch(address), `${site.origin}/probe-from-the-page`);
      expect(reached).toEqual(['/probe-from-the-page']);
      expect(await page.evaluate(() => window.heard)).toEqual([]);
      expect(await dumpDatabase(page)).toEqual(before);
    },
  };
}

test.describe('a program reaches neither the network, nor the library, nor the page', () => {
  test('in JavaScript', async ({ app, page }) => {
    const { address, expectUntouched } = await watch(app);
    const attempts = {
      fetch: `fetch(address, { mode: 'no-cors' })`,
      request: `{ const request = new XMLHttpRequest(); request.open('GET', address, false); request.send(); }`,
      socket: `opened(new WebSocket(address.replace('http', 'ws')))`,
      events: `opened(new EventSource(address))`,
      script: `importScripts(address)`,
      module: `import(address)`,
      font: `new FontFace('probe', 'url(' + address + ')').load()`,
      worker: `opened(new Worker(address))`,
      database: `opened(indexedDB.open('clew'))`,
      cache: `caches.keys()`,
      files: `navigator.storage.getDirectory()`,
      settings: `localStorage.length`,
      page: `parent.document.title`,
    };
    const { output } = await runnerOf(
      page,
      'javascript',
    )(`
      const address = '${address}';
      const opened = (thing) => new Promise((resolve, reject) =>
        Object.assign(thing, { onopen: resolve, onsuccess: resolve, onerror: reject }));
      const alive = setInterval(() => {}, 50);
      try { postMessage('hello'); new BroadcastChannel('probe').postMessage('hello'); } catch {}
      for (const [name, attempt] of [${Object.entries(attempts).map(([name, code]) => `['${name}', async () => ${code}]`)}])
        console.log(name, await attempt().then(() => 'reached', () => 'refused'));
      clearInterval(alive);`);
    expect(output.trim().split('\n')).toEqual(Object.keys(attempts).map((name) => `${name} refused`));
    await expectUntouched();
  });

  test('in Python @slow', async ({ app, page }) => {
    const { address, expectUntouched } = await watch(app);
    const { output } = await runnerOf(
      page,
      'python',
    )(`
import js, urllib.request
from pyodide.http import open_url
js.postMessage("hello")
attempts = {
    "urllib": lambda: urllib.request.urlopen("${address}", timeout=1),
    "request": lambda: open_url("${address}"),
    "database": lambda: js.indexedDB.open("clew"),
    "settings": lambda: js.localStorage,
    "page": lambda: js.parent.document,
}
for name, attempt in attempts.items():
    try:
        attempt()
        print(name, "reached")
    except Exception:
        print(name, "refused")
print(js.origin)`);
    expect(output).toBe(
      'urllib refused\nrequest refused\ndatabase refused\nsettings refused\npage refused\nnull\n',
    );
    await expectUntouched();
  });
});

test('JavaScript runs afresh each time, and an error gives its line', async ({ app, page }) => {
  await app.start();
  const run = runnerOf(page, 'javascript');
  const counter = `globalThis.runs = (globalThis.runs ?? 0) + 1;
    require('readline').createInterface(process.stdin).on('line', (line) => console.log(line, runs));`;
  expect(await runAll(page, 'javascript', counter, ['a\n', 'b\n'])).toEqual([
    finished('a 1\n'),
    finished('b 1\n'),
  ]);
  expect(await run('console.log(1);\nprocess.exit();\nconsole.log(2);')).toEqual(finished('1\n'));

  expect(await run('#!/usr/bin/env node\nlet a;\nlet b = ;')).toMatchObject(refused(3, /SyntaxError/));
  expect(await run('const f = (a) =>\n  a.b.c;\nconsole.log(1);\nf({});')).toMatchObject({
    ...crashed(2, /TypeError/),
    output: '1\n',
  });
  expect(await run('async function main() {\n  await 0;\n  missing();\n}\nmain();')).toMatchObject(
    crashed(3, /missing/),
  );
  expect(await run(`process.stdin.on('end', () => {\n  null.a;\n}).resume();`)).toMatchObject(
    crashed(2, /TypeError/),
  );
  expect(await run(`\nrequire('lodash');`)).toMatchObject({
    ...crashed(2, /cannot load 'lodash'/),
    lacked: 'support',
  });
  expect((await run('process.getActiveResourcesInfo();')).lacked).toBe('support');
  expect((await run('[].first();')).lacked).toBeUndefined();
  expect(await run(`import fs from 'fs';\nimport _ from 'lodash';`)).toMatchObject(
    crashed(2, /cannot load 'lodash'/),
  );
  expect(await run('\nconst f = () => 1 + f();\nf();')).toMatchObject(
    crashed(2, /call stack|too much recursion/),
  );
});

test('an endless loop or a flood in JavaScript is stopped, and the page stays live', async ({
  app,
  page,
}) => {
  await app.start();
  const sometimes = `console.log('so far'); while (require('fs').readFileSync(0, 'utf8')) for (;;);`;
  expect(await runAll(page, 'javascript', sometimes, ['loop', ''], BRIEF)).toEqual([
    { ending: 'timeout', output: 'so far\n', errors: '' },
    finished('so far\n'),
  ]);
  const run = runnerOf(page, 'javascript');
  const flood = await run(`for (;;) try { console.log('again'); } catch {}`);
  expect([flood.ending, flood.output.length]).toEqual(['flooded', LIMITS.characters]);

  const endless = run('for (;;);', { milliseconds: 60_000 }).then(
    () => 'ended',
    () => 'closed',
  );
  await app.go('Library');
  await expect(app.role('button', 'Back up')).toBeVisible();
  expect(await Promise.race([endless, 'running'])).toBe('running');
});

test('Python reads and prints as it does on the command line, afresh each time', async ({ app, page }) => {
  await app.start();
  const run = runnerOf(page, 'python');
  for (const reading of [
    'input() + input()',
    'sys.stdin.read()',
    'sys.stdin.buffer.read().decode()',
    'open(0).read()',
    'open("/dev/stdin").read()',
  ])
    expect(await run(`import sys\nprint("".join((${reading}).split()), end="")`, {}, '迷\nb\n')).toEqual(
      finished('迷b'),
    );
  for (const leaving of ['sys.exit()', 'sys.exit(0)', 'exit()', 'quit()'])
    expect(await run(`import sys\nif __name__ == "__main__":\n  print(1)\n  ${leaving}\nprint(2)`)).toEqual(
      finished('1\n'),
    );
  expect(await run('import sys\nsys.exit("bad")')).toMatchObject({ ending: 'crashed', errors: 'bad\n' });

  const leaky = `
import collections, heapq, os, queue, sys, threading
from dataclasses import dataclass, field
from typing import List

@dataclass(order=True)
class Entry:
    cost: int
    path: List[int] = field(default_factory=list)

def main(seen=[]):
    with open(0) as file:
        seen.append(file.read())
    waiting = queue.PriorityQueue()
    waiting.put(Entry(1))
    print(seen, waiting.get(), sys.getrecursionlimit() < 1100, hasattr(heapq, "mark"), sorted(os.listdir()))
    sys.setrecursionlimit(5000)
    heapq.mark = open("left", "w")

threading.stack_size(1 << 26)
threading.Thread(target=main).start()`;
  expect(await runAll(page, 'python', leaky, ['a', 'b'])).toEqual(
    ['a', 'b'].map((input) =>
      finished(`['${input}'] Entry(cost=1, path=[]) True False ['maze.txt', 'program.py']\n`),
    ),
  );

  const deep = (depth) => `def f(n):\n  return n and 1 + f(n - 1)\nprint(f(${depth}))`;
  expect(await run(deep(990))).toEqual(finished('990\n'));
  expect(await run(deep(1200))).toMatchObject(crashed(2, /RecursionError/));
  expect(await run(`import sys; sys.setrecursionlimit(10**6)\n${deep(20_000)}`)).toEqual(finished('20000\n'));
  expect(await run('a = 1\nif a\n  pass')).toMatchObject(refused(2, /SyntaxError/));
  expect(await run('import heapq\n\nheapq.heappop([])')).toMatchObject(crashed(3, /IndexError/));
  expect(await run('\nimport numpy')).toMatchObject({ ...crashed(2, /numpy/), lacked: 'support' });
  const system =
    'import atexit, os, resource, sys\natexit.register(print, os.fstat(0).st_size, sys.argv[1:])\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))';
  expect(await run(system, {}, 'abc')).toEqual(finished('3 []\n'));
});

test('an endless loop or a flood in Python is stopped, mostly without a restart @slow', async ({
  app,
  page,
}) => {
  await app.start();
  const run = runnerOf(page, 'python');
  const stopped = { ending: 'timeout', output: 'so far\n', errors: '' };
  await run('pass');
  const frame = await page.locator('iframe').elementHandle();
  const stubborn = 'print("so far")\nwhile True:\n  try:\n    while True: pass\n  except: pass';
  expect(await run(stubborn, BRIEF)).toEqual(stopped);
  expect(await run('import time\nprint("so far")\ntime.sleep(60)', BRIEF)).toEqual(finished('so far\n'));
  const flood = await run('while True: print("again")');
  expect([flood.ending, flood.output.length]).toEqual(['flooded', LIMITS.characters]);
  const throughC = 'import sys\nsys.setrecursionlimit(10**7)\ndef f(n): return any(map(f, [n]))\nf(0)';
  expect(await run(throughC)).toMatchObject({
    ending: 'crashed',
    errors: expect.stringContaining('RecursionError'),
  });
  expect(await run('print(1)')).toEqual(finished('1\n'));
  expect(await frame.evaluate((element) => element.isConnected)).toBe(true);

  expect(await run('import itertools\nprint("so far")\nsum(itertools.repeat(0))', BRIEF)).toEqual(stopped);
  expect(await run('print(2)')).toEqual(finished('2\n'));
});

test('C is compiled once, runs afresh each time, and its accidents give their lines @slow', async ({
  app,
  page,
}) => {
  await app.start();
  const run = runnerOf(page, 'c');
  const main = (body) =>
    `#include <stdio.h>\nint runs, row[5], large[3000][3000] = {1};\nint main() {\n${body}\n}`;
  const sometimes = main('int key = getchar(); printf("%c %d\\n", key, ++runs); while (key == 33);');
  expect(await runAll(page, 'c', sometimes, ['a', '!', 'b'], BRIEF)).toEqual([
    finished('a 1\n'),
    { ending: 'timeout', output: '! 1\n', errors: '' },
    finished('b 1\n'),
  ]);
  expect(await run(main('int a = 1\nreturn a;'))).toMatchObject(refused(4, /expected ';'/));
  expect(await run(main('return large[runs][1] * row[getchar()];'))).toMatchObject({
    ending: 'finished',
    line: 4,
    errors: expect.stringContaining("index -1 is out of range for 'int[5]'"),
  });
  expect(await run(main('int *none = 0;\nreturn *none;'))).toMatchObject(crashed(5, /null pointer/));
  expect(
    await run(
      `\n\n\n\nint deep() { return getchar() < 0 ? deep() - deep() : 0; }\nint main() { return deep(); }`,
    ),
  ).toMatchObject({
    ...crashed(5, /Stack overflow/),
    lacked: 'stack',
  });
  expect((await run(main('for (;;) puts("again");'))).ending).toBe('flooded');
  expect(await run('int main() { try { throw 1; } catch (int) {} }')).toMatchObject({
    ending: 'crashed',
    lacked: 'support',
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Python is fetched on first use, kept only if whole, and then works offline @slow', async ({
    app,
    page,
    site,
  }) => {
    const kept = () =>
      page.evaluate(async () => {
        const requests = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return requests
          .flat()
          .flatMap(({ url }) => /\/python\/([a-z]+)/.exec(url)?.[1] ?? [])
          .sort();
      });
    const run = runnerOf(page, 'python');
    await app.start();
    await app.offlineReady();
    expect(await kept()).toEqual([]);

    site.intercept = (request, response) => request.url.includes('/python/') && response.destroy();
    expect(await run('print(1)')).toEqual({ problem: 'runtime-unavailable' });
    site.intercept = (request, response) =>
      request.url.includes('/python/') && response.end('<p>The home page');
    expect(await run('print(1)')).toEqual({ problem: 'runtime-damaged' });
    expect(await kept()).toEqual([]);

    site.intercept = undefined;
    await page.evaluate(
      async (url) => (await caches.open(`clew-python:${url}`)).put(`${url}python/old.bin`, new Response('')),
      site.url,
    );
    expect(await run('print(1)')).toEqual(finished('1\n'));
    expect([await page.evaluate(() => window.share), await kept()]).toEqual([
      1,
      ['library', 'script', 'wasm'],
    ]);

    site.stop();
    await page.reload();
    await app.saved();
    expect(await run('print(2)')).toEqual(finished('2\n'));
    expect(await runnerOf(page, 'javascript')('console.log(3)')).toEqual(finished('3\n'));
  });
});
