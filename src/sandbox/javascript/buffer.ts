/** As much of Node's Buffer as reading text takes. */
export class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export const Buffer = {
  from: (content: string | ArrayLike<number>) =>
    new Bytes(typeof content === 'string' ? new TextEncoder().encode(content) : content),
  alloc: (size: number) => new Bytes(size),
  concat: (parts: Uint8Array[]) => new Bytes(parts.flatMap((part) => [...part])),
  isBuffer: (value: unknown) => value instanceof Bytes,
};
