/** `clew` text in a link: zlib, whose checksum catches a damaged link, and then base64url. */
import { MAX_INPUT_BYTES } from '../../../worker/maze/limits.js';
import { damaged } from './link.js';

export async function packText(text: string): Promise<string> {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws a MazeError if the text is damaged, or unpacks to more than any maze takes. */
export async function unpackText(packed: string): Promise<string> {
  let unpackedBytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      unpackedBytes += chunk.length;
      if (unpackedBytes > MAX_INPUT_BYTES) throw damaged('maze');
      controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const text = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(limit);
    return await new Response(text).text();
  } catch {
    throw damaged('maze');
  }
}
