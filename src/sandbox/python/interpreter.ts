import type { Runner } from '../../../worker/programs/protocol.js';
import { Frame } from '../frame.js';
import type { SandboxedWorker } from '../sandboxed-worker.js';
import { fetchPython } from './download.js';
import workerScript from './worker.ts?script';

/** Python stops its own programs, except inside one long call such as `sum(itertools.count())`. */
const GRACE_MILLISECONDS = 1500;
/** After Stop, a run that ends within this time spares a restart. */
const STOP_MILLISECONDS = 500;

/** One Python worker, which is started again only if it had to be terminated. */
export class Interpreter {
  private frame: Frame | undefined;
  private worker: SandboxedWorker | undefined;
  private compiled: string | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();

  async open(code: string, signal: AbortSignal, onDownload?: (share: number) => void): Promise<Runner> {
    await this.inTurn(signal, () => this.workerWith(code, signal, onDownload));
    return (input, limits) =>
      this.inTurn(signal, async () => {
        const worker = await this.workerWith(code, signal);
        let timer: number | undefined;
        const stop = () => (timer = setTimeout(() => worker.terminate(), STOP_MILLISECONDS));
        signal.addEventListener('abort', stop);
        const execution = await worker.run({ input, limits }, GRACE_MILLISECONDS);
        signal.removeEventListener('abort', stop);
        clearTimeout(timer);
        signal.throwIfAborted();
        return execution;
      });
  }

  /** Work that was stopped may still be using the worker. */
  private inTurn<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(() => {
      signal.throwIfAborted();
      return work();
    });
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  private async workerWith(code: string, signal: AbortSignal, onDownload?: (share: number) => void) {
    if (!this.worker?.isAlive) {
      this.frame?.remove();
      const { script, ...files } = await fetchPython(signal, onDownload);
      this.frame = new Frame();
      this.compiled = undefined;
      this.worker = await this.frame.startWorker(`${new TextDecoder().decode(script)};\n${workerScript}`);
      await this.worker.prepare(files);
    }
    if (this.compiled !== code) await this.worker.prepare({ code });
    this.compiled = code;
    signal.throwIfAborted();
    return this.worker;
  }
}
