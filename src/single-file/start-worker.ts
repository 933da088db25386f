/** Takes the place of `engine/start-worker.ts` in the single file, which has no other file to load. */
// eslint-disable-next-line @typescript-eslint/no-restricted-imports -- This is the worker's text, which the page never runs.
import InlineWorker from '../../worker/main.ts?worker&inline';

export const startWorker = (): Worker => new InlineWorker();
