/** The sandbox's Python worker. Its script follows Pyodide's. */
import type { PyodideAPI } from 'pyodide';
import { ANSWER_FILE, MAZE_FILE, type SourceFile } from '../../../worker/programs/protocol.js';
import type { RuntimeFiles } from '../download.js';
import { isStackFull, portToPage, type End, type Reply, type RunRequest, type Stream } from '../messages.js';
import { Printer } from '../printer.js';
import driver from './driver.py?raw';
import { Machine } from './machine.js';
import tracer from './tracer.py?raw';

declare const runtime: typeof import('./pyodide.js');

const INPUT_FILE = '/tmp/input';
const SIGINT = 2;
/** Reading the clock at each of Python's checks for a signal would slow it down. */
const CHECKS_PER_LOOK = 16;

async function boot({ wasm, library }: RuntimeFiles): Promise<PyodideAPI> {
  const realFetch = fetch;
  // The sandbox can fetch nothing, so Pyodide's two requests are answered here.
  globalThis.fetch = (address) =>
    Promise.resolve(
      (address as URL).pathname.endsWith('.wasm')
        ? new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } })
        : new Response(library),
    );
  const pyodide = await runtime.loadPyodide({
    indexURL: 'file:///',
    createPyodideModule: runtime.createPyodideModule,
    lockFileContents: JSON.stringify({ info: runtime.info, packages: {} }),
    stdout: () => undefined,
    stderr: () => undefined,
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

/** JSON's strings and lists are Python's too. */
const literal = (text: string | string[]) => JSON.stringify(text);

class Python {
  private readonly machine: Machine;
  private readonly bare: Uint8Array;
  private loaded: Uint8Array;
  private mustStop = () => false;

  constructor(private readonly pyodide: PyodideAPI) {
    this.machine = new Machine(pyodide);
    // Python polls this for signals. With no memory shared with the page, a getter has to do the watching.
    const signals = Object.defineProperty({}, 0, {
      get: () => (this.mustStop() ? SIGINT : 0),
      set: () => undefined,
    });
    pyodide.setInterruptBuffer(signals as Int32Array);
    this.machine.execute(tracer);
    this.machine.execute(driver);
    this.loaded = this.bare = this.machine.snapshot();
  }

  /** Gives the words of a syntax error, if there is one. */
  load(files: readonly SourceFile[]): string | undefined {
    this.mustStop = () => false;
    this.machine.restore(this.bare);
    this.connect('', new Printer(() => undefined, 0));
    this.machine.save(files);
    this.machine.execute(`load(${literal(files.map(({ name }) => name))})`);
    this.loaded = this.machine.snapshot();
    return this.noted().words;
  }

  run({ input, limits, files, words }: RunRequest, printer: Printer): End {
    const { machine } = this;
    machine.restore(this.loaded);
    machine.save([{ name: MAZE_FILE, text: input }, { name: INPUT_FILE, text: input }, ...files]);
    this.connect(input, printer);
    const deadline = performance.now() + limits.milliseconds;
    let checks = 0;
    this.mustStop = () =>
      ++checks % CHECKS_PER_LOOK === 0 && (printer.isFlooded || performance.now() > deadline);
    let status: unknown;
    try {
      machine.execute(
        `run(${literal([files[0].name, ...words])}, ${literal(INPUT_FILE)}, ${limits.tracedLines ?? 0})`,
      );
    } catch (error) {
      status = (error as { status?: number }).status;
      // Recursion through C, as under `lru_cache`, uses the browser's stack, which may run out first.
      if (status === undefined) {
        printer.write(
          'errors',
          `${isStackFull(error) ? 'RecursionError: maximum recursion depth exceeded' : String(error)}\n`,
        );
        return { ending: 'crashed', lacked: isStackFull(error) ? 'stack' : 'support' };
      }
    }
    printer.write('output', machine.read(ANSWER_FILE) ?? '');
    const trace = machine.read('/tmp/trace');
    if (status === 0) return { ending: 'finished', trace };
    return performance.now() > deadline
      ? { ending: 'timeout', trace }
      : { ...this.noted(), ending: 'crashed', trace };
  }

  private noted(): Partial<End> & { words?: string } {
    return JSON.parse(this.machine.read('/tmp/end') ?? '{}') as object;
  }

  private connect(input: string, printer: Printer): void {
    let unread = new TextEncoder().encode(input);
    this.pyodide.setStdin({
      read(buffer: Uint8Array) {
        const some = unread.subarray(0, buffer.length);
        buffer.set(some);
        unread = unread.subarray(some.length);
        return some.length;
      },
    });
    const writerTo = (stream: Stream, decoder = new TextDecoder()) => ({
      write(bytes: Uint8Array) {
        printer.write(stream, decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    });
    this.pyodide.setStdout(writerTo('output'));
    this.pyodide.setStderr(writerTo('errors'));
  }
}

void portToPage().then((port) => {
  const send = (reply: Reply) => port.postMessage(reply);
  const serve = (python: Python) => {
    port.onmessage = ({ data }: MessageEvent<{ load: SourceFile[] } | RunRequest>) => {
      if ('load' in data) {
        send({ type: 'ready', answer: python.load(data.load) });
        return;
      }
      const printer = new Printer(send, data.limits.characters);
      printer.end(python.run(data, printer));
    };
    send({ type: 'ready' });
  };
  port.onmessage = ({ data }: MessageEvent<RuntimeFiles>) =>
    void boot(data)
      .then((pyodide) => serve(new Python(pyodide)))
      .catch(reportError);
});
