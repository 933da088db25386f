/** Finds the hand-ins in whatever a course site gives its teacher: files, folders, and zips within zips. */
import { Unzip, UnzipInflate } from 'fflate';
import type { Content } from '../files.js';
import { decode } from '../formats/text/decode.js';
import { MazeError } from '../maze/errors.js';
import { handInsIn, type HandIn } from './hand-in.js';
import { ZIP_LIMITS } from './limits.js';

export type Unreadable = 'damaged' | 'newer' | 'foreign' | 'too-large' | 'zip-damaged' | 'zip-too-large';
export type Found = { file: string } & ({ handIn: HandIn } | { problem: Unreadable });

/** A student may zip the file, and a word processor's file is a zip too. */
const DEEPEST = 2;
/** Deflate makes at most a thousand bytes of one, so a slice cannot overshoot a limit by much. */
const SLICE_BYTES = 4096;

const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9;
const isClutter = (name: string) =>
  /(^|[/\\])(\.(?!\.?[/\\])|__MACOSX|Thumbs\.db$|desktop\.ini$)|[/\\]$/.test(name);

function inText(file: string, content: Uint8Array | string): Found[] {
  try {
    const found = handInsIn(decode(content).text).map((code) =>
      typeof code === 'string' ? { file, problem: code } : { file, handIn: code },
    );
    return found.length > 0 ? found : [{ file, problem: 'foreign' }];
  } catch (error) {
    if (error instanceof MazeError) return [{ file, problem: 'foreign' }];
    throw error;
  }
}

function joined(chunks: Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/** Its counts cover one dropped zip and all the zips in it. */
class Unpacking {
  private files = 0;
  private bytes = 0;

  private get isOverLimit(): boolean {
    return this.files > ZIP_LIMITS.files || this.bytes > ZIP_LIMITS.unpackedBytes;
  }

  /** What was found before a limit or a fault is kept. */
  inZip(zip: string, packed: Uint8Array, depth = 1): Found[] {
    const found: Found[] = [];
    const unfinished = new Set<object>();
    const unzip = new Unzip((entry) => {
      if (++this.files > ZIP_LIMITS.files) return;
      const file = `${zip}/${entry.name}`;
      const chunks: Uint8Array[] = [];
      let length = 0;
      unfinished.add(entry);
      entry.ondata = (error, chunk, isLast) => {
        if (!unfinished.has(entry)) return;
        length += error ? 0 : chunk.length;
        this.bytes += error ? 0 : chunk.length;
        if (!error && length <= ZIP_LIMITS.fileBytes) chunks.push(chunk);
        if (!error && !isLast) return;
        unfinished.delete(entry);
        if (isClutter(entry.name)) return;
        if (error ?? length > ZIP_LIMITS.fileBytes)
          found.push({ file, problem: error ? 'damaged' : 'too-large' });
        else found.push(...this.inFile(file, joined(chunks, length), depth));
      };
      // The sizes that a zip states cannot be trusted, but they spare unpacking an honest large file.
      if ((entry.originalSize ?? 0) > ZIP_LIMITS.fileBytes) {
        unfinished.delete(entry);
        found.push({ file, problem: 'too-large' });
      } else if (entry.compression === 0 || entry.compression === 8) entry.start();
    });
    unzip.register(UnzipInflate);
    try {
      for (let at = 0; at < packed.length && !this.isOverLimit; at += SLICE_BYTES)
        unzip.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    } catch {
      unfinished.add(unzip);
    }
    if (this.isOverLimit) return [...found, { file: zip, problem: 'zip-too-large' }];
    if (unfinished.size > 0) return [...found, { file: zip, problem: 'zip-damaged' }];
    return found.length > 0 ? found : [{ file: zip, problem: 'foreign' }];
  }

  private inFile(file: string, bytes: Uint8Array, depth: number): Found[] {
    if (!isZip(bytes) || depth >= DEEPEST) return inText(file, bytes);
    const inside = this.inZip(file, bytes, depth + 1).filter(
      (own) => !('problem' in own) || own.problem !== 'foreign',
    );
    return inside.length > 0 ? inside : [{ file, problem: 'foreign' }];
  }
}

export async function findHandIns(file: string, content: Content): Promise<Found[]> {
  if (isClutter(file)) return [];
  if (typeof content === 'string')
    return content.length > ZIP_LIMITS.fileBytes ? [{ file, problem: 'too-large' }] : inText(file, content);
  const zipped = isZip(new Uint8Array(await content.slice(0, 4).arrayBuffer()));
  if (content.size > (zipped ? ZIP_LIMITS.unpackedBytes : ZIP_LIMITS.fileBytes))
    return [{ file, problem: zipped ? 'zip-too-large' : 'too-large' }];
  const bytes = new Uint8Array(await content.arrayBuffer());
  return zipped ? new Unpacking().inZip(file, bytes) : inText(file, bytes);
}
