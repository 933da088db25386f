/** The sandbox's Python worker. Its script follows Pyodide's. */
import type { PyodideAPI } from 'pyodide';
import { portToPage, type End, type Reply, type RunRequest, type Stream } from '../messages.js';
import { Printer } from '../printer.js';
import type { PythonFiles } from './download.js';
import driver from './driver.py?raw';
import { Machine } from './machine.js';

declare const pyodideRuntime: typeof import('./pyodide.js');

type Files = Omit<PythonFiles, 'script'>;

const SIGINT = 2;
/** Reading the clock at each of Python's checks for a signal would slow it down. */
const CHECKS_PER_LOOK = 16;

async function boot({ wasm, library }: Files): Promise<PyodideAPI> {
  const realFetch = fetch;
  // The sandbox can fetch nothing, so Pyodide's two requests are answered here.
  globalThis.fetch = (address) =>
    Promise.resolve(
      (address as URL).pathname.endsWith('.wasm')
        ? new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } })
        : new Response(library),
    );
  const pyodide = await pyodideRuntime.loadPyodide({
    indexURL: 'file:///',
    createPyodideModule: pyodideRuntime.createPyodideModule,
    lockFileContents: JSON.stringify({ info: pyodideRuntime.info, packages: {} }),
    stdout: () => undefined,
    stderr: () => undefined,
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

/** JSON's strings are Python's too. */
const literal = (text: string) => JSON.stringify(text);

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
    this.machine.execute(driver);
    this.loaded = this.bare = this.machine.snapshot();
  }

  load(code: string): void {
    this.mustStop = () => false;
    this.machine.restore(this.bare);
    this.connect('', new Printer(() => undefined, 0));
    this.machine.execute(`load(${literal(code)})`);
    this.loaded = this.machine.snapshot();
  }

  run({ input, limits }: RunRequest, printer: Printer): End {
    this.machine.restore(this.loaded);
    this.connect(input, printer);
    const deadline = performance.now() + limits.milliseconds;
    let checks = 0;
    this.mustStop = () =>
      ++checks % CHECKS_PER_LOOK === 0 && (printer.isFlooded || performance.now() > deadline);
    let status: unknown;
    try {
      this.machine.execute('run()');
    } catch (error) {
      status = (error as { status?: number }).status;
      // Recursion through C, as under `lru_cache`, uses the browser's stack, which may run out first.
      const isTooDeep = /call stack|recursion/i.test(String(error));
      if (status === undefined)
        printer.write(
          'errors',
          `${isTooDeep ? 'RecursionError: maximum recursion depth exceeded' : String(error)}\n`,
        );
    }
    if (status === 0) return { ending: 'finished' };
    if (performance.now() > deadline) return { ending: 'timeout' };
    return { ending: 'crashed', line: Number(this.machine.read('/tmp/line')) || undefined };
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
    port.onmessage = ({ data }: MessageEvent<{ code: string } | RunRequest>) => {
      if ('code' in data) {
        python.load(data.code);
        send({ type: 'ready' });
        return;
      }
      const printer = new Printer(send, data.limits.characters);
      printer.end(python.run(data, printer));
    };
    send({ type: 'ready' });
  };
  port.onmessage = ({ data }: MessageEvent<Files>) =>
    void boot(data)
      .then((pyodide) => serve(new Python(pyodide)))
      .catch(reportError);
});
