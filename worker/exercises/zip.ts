/** Lists and unpacks the files of one zip. */
import { Inflate } from 'fflate';
import { decode } from '../formats/text/decode.js';
import type { Encoding } from '../maze/format-options.js';

const SIGNATURE = { file: 0x04034b50, sizes: 0x08074b50, listing: 0x02014b50, end: 0x06054b50 };
const FLAG = { password: 1, sizesFollow: 8, utf8: 2048 };
const METHOD = { stored: 0, deflated: 8 };
const ZIP64 = { endSignature: 0x06064b50, locatorBytes: 20, extraId: 1, placeholder: 0xffffffff };
/** The end record, and the longest comment that can follow it. */
const LONGEST_END = 22 + 0xffff;
/** Deflate makes at most a thousand bytes of one, so a slice cannot overshoot a limit by much. */
const SLICE_BYTES = 4096;

interface Listed {
  name: Uint8Array;
  flags: number;
  method: number;
  /** Unpacked, as the zip states it. */
  size: number;
  packed: Uint8Array;
}

export type ZipEntry = Omit<Listed, 'name'> & { name: string };
export type EntryProblem = 'damaged' | 'locked' | 'too-large';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9;

/** Little-endian fields. Reading past the end throws a RangeError. */
function fieldsOf(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  /** The values, with each placeholder replaced from the zip64 record among the extra fields. */
  const widened = (values: number[], extra: number, end: number) => {
    while (extra + 4 <= end && u16(extra) !== ZIP64.extraId) extra += 4 + u16(extra + 2);
    let next = 0;
    return values.map((value) => (value === ZIP64.placeholder ? u32(extra + 4 + 8 * next++) : value));
  };
  const dataAfter = (header: number) => header + 30 + u16(header + 26) + u16(header + 28);
  return { u16, u32, widened, dataAfter };
}

/** The central directory, which alone has the sizes of a streamed zip. Undefined if it is missing. */
function fromDirectory(zip: Uint8Array): Listed[] | undefined {
  const { u16, u32, widened, dataAfter } = fieldsOf(zip);
  let end = zip.length - 22;
  while (u32(end) !== SIGNATURE.end) if (zip.length - --end > LONGEST_END) return undefined;
  const end64 = end - ZIP64.locatorBytes - 56;
  const is64 = end64 >= 0 && u32(end64) === ZIP64.endSignature;
  const [length, start] = is64 ? [u32(end64 + 40), u32(end64 + 48)] : [u32(end + 12), u32(end + 16)];
  // A cut zip may end in a student's own zip, whose end record does not add up from here.
  if (start + length !== (is64 ? end64 : end)) return undefined;
  const listed: Listed[] = [];
  for (let at = start; at < start + length; at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    if (u32(at) !== SIGNATURE.listing) return undefined;
    const extra = at + 46 + u16(at + 28);
    const stated = [u32(at + 24), u32(at + 20), u32(at + 42)];
    const [size, packedSize, header] = widened(stated, extra, extra + u16(at + 30));
    const data = dataAfter(header);
    const packed = zip.subarray(data, data + packedSize);
    listed.push({
      name: zip.subarray(at + 46, extra),
      flags: u16(at + 8),
      method: u16(at + 10),
      size,
      packed,
    });
  }
  return listed;
}

/** The whole files at the start of a zip that has lost its directory. */
function* fromHeaders(zip: Uint8Array): Generator<Listed> {
  const { u16, u32, widened, dataAfter } = fieldsOf(zip);
  for (let at = 0; u32(at) === SIGNATURE.file;) {
    const [flags, method, extra, data] = [u16(at + 6), u16(at + 8), at + 30 + u16(at + 26), dataAfter(at)];
    const name = zip.subarray(at + 30, extra);
    let [size, packedSize] = widened([u32(at + 22), u32(at + 18)], extra, data);
    at = data + packedSize;
    if (flags & FLAG.sizesFollow) {
      // The file's own record of sizes states its distance from the start, as one in a zip within does not.
      for (at = data; u32(at) !== SIGNATURE.sizes || u32(at + 8) !== at - data;) at++;
      packedSize = at - data;
      const is64 = packedSize > 0 ? u32(at + 12) === 0 && u32(at + 20) === 0 : u32(at + 16) === 0;
      size = u32(at + (is64 ? 16 : 12));
      at += is64 ? 24 : 16;
    }
    if (at > zip.length) return;
    yield { name, flags, method, size, packed: zip.subarray(data, data + packedSize) };
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Names that are not flagged as UTF-8 are decoded together, since one is too short to show its encoding. */
function named(listed: Listed[]): ZipEntry[] {
  const unflagged = listed.flatMap(({ name, flags }) => (flags & FLAG.utf8 ? [] : [name, Uint8Array.of(10)]));
  const shared = attempt(() => decode(joined(unflagged)).encoding) ?? undefined;
  const textOf = (name: Uint8Array, encoding?: Encoding) => attempt(() => decode(name, encoding).text);
  return listed.map((entry) => {
    const name = textOf(entry.name, entry.flags & FLAG.utf8 ? 'utf-8' : shared) ?? textOf(entry.name) ?? '?';
    return { ...entry, name: name.replaceAll('\\', '/') };
  });
}

/** A zip's files. Of one that is cut short or damaged, those that come before the fault. */
export function zipEntriesOf(zip: Uint8Array): { entries: ZipEntry[]; isWhole: boolean } {
  const directory = attempt(() => fromDirectory(zip));
  const listed = directory ?? [];
  if (!directory)
    attempt(() => {
      for (const entry of fromHeaders(zip)) listed.push(entry);
    });
  return { entries: named(listed).filter(({ name }) => !name.endsWith('/')), isWhole: Boolean(directory) };
}

/** Unpacking stops soon after the stated size, so a zip that lies about it costs little. */
export function bytesOf({ flags, method, size, packed }: ZipEntry, most: number): Uint8Array | EntryProblem {
  if (flags & FLAG.password || (method !== METHOD.stored && method !== METHOD.deflated)) return 'locked';
  if (size > most) return 'too-large';
  if (method === METHOD.stored) return packed.length === size ? packed : 'damaged';
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((chunk) => void ((length += chunk.length), chunks.push(chunk)));
  try {
    for (let at = 0; at < packed.length && length <= size; at += SLICE_BYTES)
      inflate.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  } catch {
    return 'damaged';
  }
  return length === size ? joined(chunks) : 'damaged';
}
