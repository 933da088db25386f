import type { Stream } from '../messages.js';
import type { Bytes } from './buffer.js';
import type { Stdin } from './stdin.js';

type File = string | number;
type Encoding = string | { encoding?: string | null } | undefined;

const STANDARD_FILES: Partial<Record<File, 'input' | Stream>> = {
  0: 'input',
  1: 'output',
  2: 'errors',
  '/dev/stdin': 'input',
  '/dev/stdout': 'output',
  '/dev/stderr': 'errors',
};

function noSuchFile(file: File): never {
  const message = `ENOENT: there is no file '${file}' here. Read the maze from standard input, and print the answer.`;
  throw Object.assign(new Error(message), { code: 'ENOENT' });
}

/** Node's `fs`, with the three standard streams as its only files. */
export function createFs(
  stdin: Stdin,
  write: (stream: Stream, text: string) => void,
  soon: (work: () => void) => unknown,
) {
  const open = (file: File) => (STANDARD_FILES[file] === 'input' ? stdin : noSuchFile(file));
  const isText = (encoding: Encoding) =>
    Boolean(typeof encoding === 'string' ? encoding : encoding?.encoding);

  function readFileSync(file: File, encoding?: Encoding): string | Bytes {
    const bytes = open(file).take();
    return isText(encoding) ? bytes.toString() : bytes;
  }

  function writeSync(file: File, content: string | Bytes): number {
    const stream = STANDARD_FILES[file];
    write(stream && stream !== 'input' ? stream : noSuchFile(file), content.toString());
    return content.length;
  }

  const promises = {
    readFile: (file: File, encoding?: Encoding) => Promise.resolve().then(() => readFileSync(file, encoding)),
  };

  return {
    readFileSync,
    writeSync,
    writeFileSync: writeSync,
    promises,
    existsSync: (file: File) => file in STANDARD_FILES,
    openSync: (file: File) => open(file).fd,
    createReadStream: (file: File, encoding?: Encoding) =>
      isText(encoding) ? open(file).setEncoding() : open(file),
    readSync(file: File, into: Uint8Array, offset = 0, length = into.length - offset): number {
      const bytes = open(file).take(length);
      into.set(bytes, offset);
      return bytes.length;
    },
    readFile(file: File, ...rest: unknown[]): void {
      const callback = rest.pop() as (error: unknown, content?: unknown) => void;
      promises.readFile(file, rest[0] as Encoding).then(
        (content) => soon(() => callback(null, content)),
        (error: unknown) => soon(() => callback(error)),
      );
    },
  };
}
