import { expose, releaseProxy, type Endpoint } from 'comlink';
import { MazeError } from './maze/errors.js';
import { service } from './service.js';

/** Sends a MazeError as data, since an error loses its fields in transit, and lets go of the page's callbacks. */
function forThePage(method: (...args: never[]) => unknown) {
  return async (...args: unknown[]) => {
    try {
      return await method(...(args as never[]));
    } catch (error) {
      throw error instanceof MazeError ? error.toProblem() : error;
    } finally {
      for (const arg of args) if (typeof arg === 'function') (arg as unknown as Releasable)[releaseProxy]();
    }
  };
}

interface Releasable {
  [releaseProxy](): void;
}

/** Offers the service at the far end of a channel, which by default is the page. */
export function exposeService(endpoint?: Endpoint): void {
  expose(
    Object.fromEntries(Object.entries(service).map(([name, method]) => [name, forThePage(method)])),
    endpoint,
  );
}
