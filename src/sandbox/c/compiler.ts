import type { Runner, SourceFile } from '../../../worker/programs/protocol.js';
import { refusalIn } from '../../../worker/programs/source/refusal.js';
import { compilationOf } from '../../../worker/programs/source/stand-ins.js';
import type { Build } from '../../../worker/programs/source/test-source.js';
import type { OnDownload } from '../download.js';
import { RunWorkers } from '../run-workers.js';
import type { Place } from '../messages.js';
import { RuntimeWorker } from '../runtime-worker.js';
import type { CompilerRequest } from './compiler-worker.js';
import compilerScript from './compiler-worker.ts?script';
import runScript from './run-worker.ts?script';

const CODE_SECTION = 10;
const MOST_FRAMES = 6;

/** A stack gives addresses in the whole module, and its table of lines counts from the start of its code. */
function codeOffsetIn(program: Uint8Array): number {
  for (let at = 8; at < program.length;) {
    const id = program[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || program[at - 1] >= 0x80; shift += 7)
      size |= (program[at++] & 0x7f) << shift;
    if (id === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

/** Clang, and the programs that it builds. */
export class Compiler {
  private readonly clang = new RuntimeWorker('clang', compilerScript);

  async open(language: 'c' | 'cpp', signal: AbortSignal, onDownload?: OnDownload): Promise<Build> {
    const ask = (request: CompilerRequest) => this.clang.use(signal, (worker) => worker.prepare(request));
    await this.clang.use(signal, () => undefined, onDownload);
    const workers = new RunWorkers(signal);

    function runnerOf(program: Uint8Array, files: readonly SourceFile[]): Runner {
      const codeOffset = codeOffsetIn(program);
      const places = new Map<string, Place>();
      /** The innermost place that is in the program's own files. */
      async function placeOf(stack: number[]) {
        const addresses = stack.slice(0, MOST_FRAMES).map((address) => address - codeOffset);
        if (!places.has(addresses.join())) {
          const all = Array.from(
            String(await ask({ program, addresses })).matchAll(/([^/\n]+):([1-9]\d*)\b/g),
            ([, file, line]) => ({ file, line: Number(line) }),
          );
          places.set(addresses.join(), all.find(({ file }) => files.some(({ name }) => name === file)) ?? {});
        }
        return places.get(addresses.join());
      }
      return async (input, limits, changes = [], words = []) => {
        const { addresses, ...execution } = await workers.run(runScript, program, {
          input,
          limits,
          files: changes,
          words,
        });
        return addresses?.length && !execution.line
          ? { ...execution, ...(await placeOf(addresses)) }
          : execution;
      };
    }

    return async (files) => {
      const built = await ask(compilationOf(files, language));
      return built instanceof Uint8Array ? runnerOf(built, files) : refusalIn(String(built));
    };
  }
}
