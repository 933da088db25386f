/** The part of Node that a program needs to read standard input and print. */
import type { Stream } from '../messages.js';
import { assert } from './assert.js';
import { Buffer, type Bytes } from './buffer.js';
import { Emitter, once } from './emitter.js';
import { uncaughtText } from './errors.js';
import { EventLoop } from './event-loop.js';
import { format } from './format.js';
import { createFs } from './fs.js';
import { asNodePrints } from './inspect.js';
import { readline } from './readline.js';
import { Stdin } from './stdin.js';

export interface Host {
  write: (stream: Stream, text: string) => void;
  /** Only the first call counts. */
  exit: (status: number, error?: unknown) => void;
  /** The program has no work pending. The host calls `finish`, or `crash` if it left a rejection unhandled. */
  onIdle: () => void;
}

const FILE = '/program.js';

function createConsole({ write }: Host) {
  const printTo =
    (stream: Stream) =>
    (...values: unknown[]) =>
      write(stream, `${format(...values)}\n`);
  const [log, error] = [printTo('output'), printTo('errors')];
  return {
    ...console,
    log,
    info: log,
    debug: log,
    table: log,
    error,
    warn: error,
    dir: (value: unknown, options?: { depth?: number | null }) => log(asNodePrints(value, options)),
  };
}

function createProcess(host: Host, stdin: Stdin, soon: (work: () => void) => unknown) {
  const writable = (stream: Stream, fd: number) =>
    Object.assign(new Emitter(), {
      fd,
      write(content: string | Bytes, ...rest: unknown[]) {
        host.write(stream, content.toString());
        const callback = rest.at(-1);
        if (typeof callback === 'function') soon(callback as () => void);
        return true;
      },
    });
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: writable('output', 1),
    stderr: writable('errors', 2),
    argv: ['node', FILE],
    env: {},
    platform: 'linux',
    exitCode: 0,
    exit(status?: number): never {
      process.emit('exit', status ?? process.exitCode);
      host.exit(status ?? process.exitCode);
      throw new Error('The program has exited.');
    },
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
      queueMicrotask(() => callback(...values)),
    hrtime: Object.assign(
      ([seconds, rest] = [0, 0]) => {
        const passed = nanoseconds() - seconds * 1e9 - rest;
        return [Math.floor(passed / 1e9), passed % 1e9];
      },
      { bigint: () => BigInt(nanoseconds()) },
    ),
  });
  return process;
}

export function createNode(input: string, host: Host) {
  function crash(error: unknown): void {
    host.write('errors', uncaughtText(error));
    host.exit(1, error);
  }
  const loop = new EventLoop(crash, host.onIdle);
  const soon = loop.timers.setImmediate;
  const stdin = new Stdin(input, soon);
  const process = createProcess(host, stdin, soon);
  const fs = createFs(stdin, host.write, soon);
  const module = { exports: {} };

  const modules: Record<string, object> = {
    assert,
    buffer: { Buffer },
    events: Object.assign(Emitter, { EventEmitter: Emitter, once }),
    fs,
    'fs/promises': fs.promises,
    module: { createRequire: () => require },
    os: { EOL: '\n' },
    perf_hooks: { performance },
    process,
    readline,
    'readline/promises': readline.promises,
    url: {
      fileURLToPath: (url: string) => new URL(url).pathname,
      pathToFileURL: (path: string) => new URL(`file://${path}`),
    },
    util: { format, inspect: asNodePrints },
  };
  function load(name: string, importedAt?: number): object {
    const bare = name.replace(/^node:/, '');
    if (Object.hasOwn(modules, bare)) return modules[bare];
    const message = `Clew cannot load '${name}'. A program here is one file, and may use: ${Object.keys(modules).join(', ')}.`;
    throw Object.assign(new Error(message), importedAt && { importedAt });
  }
  const require = Object.assign((name: string) => load(name), { main: module });
  const importer = Object.assign(
    (name: string) => Promise.resolve().then(() => ({ ...load(name), default: load(name) })),
    { now: load, meta: { url: `file://${FILE}`, filename: FILE, main: true } },
  );

  return {
    globals: {
      ...loop.timers,
      console: createConsole(host),
      process,
      Buffer,
      require,
      module,
      exports: module.exports,
      __filename: FILE,
      __dirname: '/',
      __import: importer,
    },
    start: (program: () => unknown) => loop.turn(() => Promise.resolve(program()).catch(crash)),
    crash,
    finish(): void {
      if (!loop.isIdle) return;
      try {
        process.emit('exit', process.exitCode);
        host.exit(process.exitCode);
      } catch (error) {
        crash(error);
      }
    },
  };
}
