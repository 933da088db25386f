import { onTestFinished } from 'vitest';
import { exposeService } from '../../worker/expose.js';

/** The real service behind Comlink, in this thread. `calls` lists what was asked of it. */
export function startLocalWorker(calls = []) {
  const { port1: worker, port2: inside } = new MessageChannel();
  exposeService(inside);
  inside.addEventListener('message', ({ data }) => calls.push(...(data.path ?? [])));
  worker.terminate = () => inside.close();
  onTestFinished(worker.terminate);
  return worker;
}
