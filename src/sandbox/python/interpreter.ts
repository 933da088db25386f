import type { Runner } from '../../../worker/programs/protocol.js';
import { withChanges } from '../../../worker/programs/source/files.js';
import { refusalIn } from '../../../worker/programs/source/refusal.js';
import type { Build } from '../../../worker/programs/source/test-source.js';
import type { OnDownload } from '../download.js';
import { RuntimeWorker } from '../runtime-worker.js';
import type { SandboxedWorker } from '../sandboxed-worker.js';
import workerScript from './worker.ts?script';

/** Python stops its own programs, except inside one long call such as `sum(itertools.count())`. */
const GRACE_MILLISECONDS = 1000;

export class Interpreter {
  private readonly python = new RuntimeWorker('python', workerScript);
  /** The files whose modules each worker has imported. */
  private readonly loaded = new WeakMap<SandboxedWorker, unknown>();

  async open(signal: AbortSignal, onDownload?: OnDownload): Promise<Build> {
    await this.python.use(signal, () => undefined, onDownload);
    return async (files) => {
      const load = async (worker: SandboxedWorker) => {
        if (this.loaded.get(worker) === files) return undefined;
        this.loaded.set(worker, files);
        return worker.prepare({ load: files });
      };
      const runner: Runner = (input, limits, changes, words = []) =>
        this.python.use(signal, async (worker) => {
          await load(worker);
          return worker.run({ input, limits, files: withChanges(files, changes), words }, GRACE_MILLISECONDS);
        });
      const words = await this.python.use(signal, load);
      return typeof words === 'string' ? refusalIn(words) : runner;
    };
  }
}
