import type { Runner } from '../../../worker/programs/protocol.js';
import { Frame } from '../frame.js';
import type { SandboxedWorker } from '../sandboxed-worker.js';
import workerScript from './worker.ts?script';
import { wrapProgram } from './wrap-program.js';

/** Each run has a new worker, which starts while the run before it is judged. */
export async function openJavaScript(code: string, signal: AbortSignal): Promise<Runner> {
  signal.throwIfAborted();
  const wrapped = wrapProgram(code);
  if ('errors' in wrapped) return () => Promise.resolve({ output: '', ending: 'crashed', ...wrapped });

  // The program comes first, so that its lines keep their numbers.
  const script = `self.program = ${wrapped.source};\n${workerScript}`;
  const workers = new Set<SandboxedWorker>();
  let frame = new Frame();
  const startWorker = () => {
    const starting = frame.startWorker(script).then(async (worker) => {
      workers.add(worker);
      await worker.prepare({ lines: wrapped.lines });
      return worker;
    });
    // The last one is never waited for.
    starting.catch(() => undefined);
    return starting;
  };
  const close = () => {
    for (const worker of workers) worker.terminate();
    workers.clear();
    frame.remove();
  };
  signal.addEventListener('abort', close);
  let next = startWorker();
  await next;

  return async (input, limits) => {
    signal.throwIfAborted();
    const worker = await next;
    signal.throwIfAborted();
    next = startWorker();
    const execution = await worker.run({ input, limits });
    worker.terminate();
    workers.delete(worker);
    signal.throwIfAborted();
    if (execution.ending === 'timeout') {
      // It may have used up the memory, and taken the frame's process with it.
      close();
      frame = new Frame();
      next = startWorker();
    }
    return execution;
  };
}
