/** Python is too large for the precache. It is fetched on first use, and kept in a cache of its own. */
import files from 'virtual:python-files';
import { sandboxError } from '../problems.js';

export type PythonFiles = Record<keyof typeof files, ArrayBuffer>;

const addressOf = (path: string) => new URL(path, document.baseURI).href;

/** Rejects a file that is cut short or changed, for gzip ends with a checksum. */
const unpack = (packed: Blob) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

/** Each copy of Clew on an origin has its own. Over plain HTTP there is none. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`clew-python:${addressOf('.')}`);
  } catch {
    return undefined;
  }
}

async function download(path: string, signal: AbortSignal, onBytes: (count: number) => void): Promise<Blob> {
  const { ok, body } = await fetch(addressOf(path), { signal, cache: 'no-store' });
  if (!ok || !body) throw new Error(`The host does not have ${path}.`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

export async function fetchPython(
  signal: AbortSignal,
  onDownload?: (share: number) => void,
): Promise<PythonFiles> {
  const cache = await openCache();
  const wanted = Object.values(files);
  const total = wanted.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;

  async function contentOf({ path, bytes }: (typeof wanted)[number]): Promise<ArrayBuffer> {
    const kept = await cache
      ?.match(addressOf(path))
      .then(async (response) => response && unpack(await response.blob()))
      .catch(() => undefined);
    if (kept) {
      arrived += bytes;
      return kept;
    }
    const count = (more: number) => onDownload?.(Math.min(1, (arrived += more) / total));
    const packed = await download(path, signal, count).catch(() => {
      signal.throwIfAborted();
      throw sandboxError('python-unavailable', undefined);
    });
    const content = await unpack(packed).catch(() => {
      throw sandboxError('python-damaged', undefined);
    });
    // With storage full, Python still runs, and is fetched again next time.
    await cache?.put(addressOf(path), new Response(packed)).catch(() => undefined);
    return content;
  }

  for (const request of (await cache?.keys()) ?? [])
    if (!wanted.some(({ path }) => addressOf(path) === request.url)) await cache?.delete(request);
  const [script, wasm, library] = await Promise.all([files.script, files.wasm, files.library].map(contentOf));
  return { script, wasm, library };
}
