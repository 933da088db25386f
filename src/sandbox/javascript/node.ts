/** The part of Node that a program needs to read standard input and print. */
import { MAZE_FILE } from '../../../worker/programs/protocol.js';
import type { RunRequest, Stream } from '../messages.js';
import { assert } from './assert.js';
import { Buffer, type Bytes } from './buffer.js';
import { Emitter, once } from './emitter.js';
import { uncaughtText } from './errors.js';
import { EventLoop } from './event-loop.js';
import { format } from './format.js';
import { createFs } from './fs.js';
import { Gaps } from './gaps.js';
import { asNodePrints } from './inspect.js';
import { path } from './path.js';
import { createReadline } from './readline.js';
import { Stdin } from './stdin.js';

export interface Host {
  write: (stream: Stream, text: string) => void;
  /** Only the first call counts. */
  exit: (status: number, error?: unknown) => void;
  /** The program has no work pending. The host calls `finish`, or `crash` if it left a rejection unhandled. */
  onIdle: () => void;
}

/** A file of the program, as `wrapProgram` makes it. */
export type ModuleBody = (module: { exports: object }, exports: object) => unknown;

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

function createProcess(host: Host, argv: string[], stdin: Stdin, soon: (work: () => void) => unknown) {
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
    argv,
    cwd: () => '/',
    uptime: () => performance.now() / 1000,
    cpuUsage: () => ({ user: 0, system: 0 }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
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

export function createNode({ input, files, words }: Omit<RunRequest, 'limits'>, host: Host) {
  const file = `/${files[0].name}`;
  const gaps = new Gaps();
  function crash(error: unknown): void {
    host.write('errors', uncaughtText(error));
    host.exit(1, error);
  }
  const loop = new EventLoop(crash, host.onIdle);
  const soon = loop.timers.setImmediate;
  const stdin = gaps.watch(new Stdin(input, soon));
  const process = gaps.watch(
    Object.assign(createProcess(host, ['node', file, ...words], stdin, soon), {
      getBuiltinModule: load,
    }),
  );
  const fs = createFs(
    stdin,
    new Stdin(files.find(({ name }) => name === MAZE_FILE)?.text ?? input, soon),
    host.write,
    soon,
  );
  const module = { exports: {} };

  const readline = createReadline(gaps);
  const modules: Record<string, object> = {
    assert,
    buffer: { Buffer },
    events: Object.assign(Emitter, { EventEmitter: Emitter, once }),
    fs,
    'fs/promises': fs.promises,
    module: { createRequire: () => require },
    os: { EOL: '\n' },
    path,
    perf_hooks: { performance },
    process,
    readline,
    'readline/promises': readline.promises,
    url: {
      fileURLToPath: (url: string) => new URL(url).pathname,
      pathToFileURL: (own: string) => new URL(`file://${own}`),
    },
    util: { format, inspect: asNodePrints },
  };
  let bodies: ModuleBody[] = [];
  const helpers = new Map([[0, module]]);
  function load(name: string, importedAt?: number): object {
    const bare = name.replace(/^node:/, '');
    if (Object.hasOwn(modules, bare)) return gaps.watch(modules[bare]);
    const at = files.findIndex((own) => name === `./${own.name}` || `${name}.js` === `./${own.name}`);
    if (at < 0) throw Object.assign(gaps.errorFor(name), importedAt && { importedAt });
    if (!helpers.has(at)) {
      const helper = { exports: {} };
      helpers.set(at, helper);
      bodies[at](helper, helper.exports);
    }
    return helpers.get(at)?.exports ?? {};
  }
  const require = Object.assign((name: string) => load(name), { main: module });
  const importer = Object.assign(
    (name: string) => Promise.resolve().then(() => ({ default: load(name), ...load(name) })),
    { now: load, meta: { url: `file://${file}`, filename: file, dirname: '/', main: true } },
  );

  return {
    globals: {
      ...loop.timers,
      console: createConsole(host),
      process,
      Buffer,
      require,
      __filename: file,
      __dirname: '/',
      __import: importer,
    },
    /** The first is run, and the others when they are asked for. */
    start(all: ModuleBody[]): void {
      bodies = all;
      loop.turn(() => Promise.resolve(all[0](module, module.exports)).catch(crash));
    },
    lacks: (error: unknown) => gaps.explain(error),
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
