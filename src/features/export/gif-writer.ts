import { GIFEncoder, nearestColorIndex } from 'gifenc';

/** The last of a frame's 256 colours lets the frame before show through. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

const channelsOf = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Writes opaque frames as a looping GIF. Each holds only what changed, which in a maze is little. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private before: Uint32Array | undefined;

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const { before } = this;
    const counts = new Map<number, number>();
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== before?.[at]) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);

    // The commonest colours stay exact. A quantiser would shift flat fills a little from frame to frame.
    const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
    const exact = colours.slice(0, UNCHANGED).map(channelsOf);
    const indexOf = new Map(
      colours.map((pixel, rank) => [
        pixel,
        rank < UNCHANGED ? rank : nearestColorIndex(exact, channelsOf(pixel)),
      ]),
    );
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== before?.[at]) indices[at] = indexOf.get(pixels[at]) ?? UNCHANGED;

    this.encoder.writeFrame(indices, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => exact.at(index) ?? [0, 0, 0]),
      delay,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.before = pixels;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: 'image/gif' });
  }
}
