import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

const BIN = 'bin/clew-maze.js';
const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', timeout: 20_000 });

let server;
let port;
beforeAll(async () => {
  server = spawn(process.execPath, [BIN, '--port', '0']);
  [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
});
afterAll(() => server.kill());

// Unlike fetch, this sends the path as it is written.
async function statusOf(path, method = 'GET', headers = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, method, headers }).end(),
    'response',
  );
  return response.resume().statusCode;
}

it.each(['/', '/sw.js', '/manifest.webmanifest', '/?from=elsewhere'])('serves %s', async (path) => {
  expect(await statusOf(path)).toBe(200);
});

it.each([
  '/../../package.json',
  '/%2e%2e/lib/index.js',
  '/..%2flib/index.js',
  '/..\\lib\\index.js',
  '/assets/',
  '/%',
  '/missing.js',
  '/__proto__',
  '/constructor',
])('has nothing at %s', async (path) => expect(await statusOf(path)).toBe(404));

it.each(['bytes=5-2', 'bytes=-0', 'bytes=99999999-', 'bytes=a-b'])(
  'outlives a request for the range %s',
  async (range) => {
    expect([await statusOf('/sw.js', 'GET', { range }), await statusOf('/')]).toEqual([200, 200]);
  },
);

it('only reads', async () => {
  expect(await statusOf('/', 'POST')).toBe(405);
});

it('treats a busy port as an error', () => {
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

it.each([['--port', 'eighty'], ['--port', '70000'], ['--colour']])('refuses %s %s', (...args) => {
  expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(args[0]) });
});

it('has --help and --version', () => {
  expect([run('--help').stdout, run('--version').stdout]).toEqual([
    expect.stringContaining('default 2539'),
    `${manifest.version}\n`,
  ]);
});
