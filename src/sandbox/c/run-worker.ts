/** The sandbox's worker for a compiled program. Each run is a new instance, with memory of its own. */
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { ANSWER_FILE, MAZE_FILE } from '../../../worker/programs/protocol.js';
import {
  isStackFull,
  portToPage,
  type End,
  type Place,
  type Reply,
  type RunRequest,
  type Stream,
} from '../messages.js';
import { Printer } from '../printer.js';

/** Ends the run from inside an import. */
class Stop extends Error {
  constructor(
    message: string,
    readonly end: Partial<End> = {},
  ) {
    super(message);
  }
}

/** What the sanitiser and `throw` call. An index out of range is noted and no more, since right programs read `used[-1]` harmlessly. */
function handlersFor(memory: () => ArrayBuffer, onStray: (text: string, place: Place) => void) {
  const word = (address: number) => new DataView(memory()).getInt32(address, true);
  const text = (address: number) =>
    new TextDecoder().decode(new Uint8Array(memory(), address, 400)).split('\0')[0];
  const placeAt = (data: number) => ({
    file: text(word(data)).replace(/^(?:\.\/)+/, ''),
    line: word(data + 4),
  });
  // This compiler has no exceptions, so whether the program would have caught one cannot be known.
  const throws = () => {
    throw new Stop('Clew’s compiler cannot catch an exception.', { lacked: 'support' });
  };
  return {
    __ubsan_handle_out_of_bounds: (data: number, index: number) =>
      onStray(`index ${index} is out of range for ${text(word(data + 12) + 4)}`, placeAt(data)),
    __ubsan_handle_type_mismatch_v1(data: number) {
      throw new Stop('Segmentation fault: a null pointer was followed', placeAt(data));
    },
    clew_misuse(message: number) {
      throw new Stop(
        `Aborted: ${text(message)
          .replace(/^.* failed: /, '')
          .trim()}`,
      );
    },
    __cxa_allocate_exception: throws,
  };
}

function endOf(error: unknown): [words: string, end: Partial<End>] {
  const addresses = Array.from(
    String((error as Error).stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g),
    ([, address]) => Number(address),
  );
  if (error instanceof Stop) return [error.message, { addresses, ...error.end }];
  if (isStackFull(error)) return ['Stack overflow', { lacked: 'stack', addresses }];
  return [
    /unreachable/.test(String(error)) ? 'Aborted' : `Segmentation fault: ${(error as Error).message}`,
    { addresses },
  ];
}

function run(module: WebAssembly.Module, { input, files, words }: RunRequest, printer: Printer): End {
  const fileOf = (text: string) => new File(new TextEncoder().encode(text));
  const writerTo = (stream: Stream, decoder = new TextDecoder()) =>
    new ConsoleStdout((bytes) => {
      printer.write(stream, decoder.decode(bytes, { stream: true }));
      if (printer.isFlooded) throw new Stop('');
    });
  const folder = new PreopenDirectory(
    '.',
    new Map([{ name: MAZE_FILE, text: input }, ...files].map(({ name, text }) => [name, fileOf(text)])),
  );
  const streams = [new OpenFile(fileOf(input)), writerTo('output'), writerTo('errors')];
  const wasi = new WASI(['program', ...words], [], [...streams, folder], {
    debug: false,
  });

  let stray: Place | undefined;
  const handlers = handlersFor(
    () => (instance.exports.memory as WebAssembly.Memory).buffer,
    (text, place) => {
      if (!stray) printer.write('errors', `${place.file}:${place.line}: ${text}\n`);
      stray ??= place;
    },
  );
  const env = new Proxy(handlers, {
    get: (known, name) => (Reflect.get(known, name) as unknown) ?? known.__cxa_allocate_exception,
  });
  const instance: WebAssembly.Instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env,
  });
  try {
    const status = wasi.start(instance as Parameters<WASI['start']>[0]);
    const answer = folder.dir.contents.get(ANSWER_FILE);
    if (answer instanceof File) printer.write('output', new TextDecoder().decode(answer.data));
    return { ending: status === 0 ? 'finished' : 'crashed', ...stray };
  } catch (error) {
    const [words, end] = endOf(error);
    printer.write('errors', `${words}\n`);
    return { ending: 'crashed', ...end, ...stray };
  }
}

void portToPage().then((port) => {
  const send = (reply: Reply) => port.postMessage(reply);
  port.onmessage = ({ data: program }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
    const module = new WebAssembly.Module(program);
    port.onmessage = ({ data }: MessageEvent<RunRequest>) => {
      const printer = new Printer(send, data.limits.characters);
      printer.end(run(module, data, printer));
    };
    send({ type: 'ready' });
  };
});
