/** The sandbox's compiler. Its script follows Clang's. It runs no student's code, and so outlives an endless loop. */
import type { Tree } from '@yowasp/clang';
import type { Compilation } from '../../../worker/programs/source/stand-ins.js';
import type { RuntimeFiles } from '../download.js';
import { portToPage, type Reply } from '../messages.js';
import { HEADERS } from './headers.js';

/** It takes its `fetch` as it loads, so it is loaded once the files are here. */
declare const loadRuntime: () => typeof import('./clang.js');
type Commands = ReturnType<typeof loadRuntime>['commands'];

export type CompilerRequest = Compilation | { program: Uint8Array; addresses: number[] };

const PROGRAM = 'program.wasm';

const FLAGS = [
  // Unoptimised, a recursion fills the browser's stack sooner. The rest keeps the optimiser from counting on a right program.
  ...[
    '-O1',
    '-fno-strict-return',
    '-fno-finite-loops',
    '-fno-strict-aliasing',
    '-fwrapv',
    '-ftrivial-auto-var-init=zero',
  ],
  ...[
    '-fno-delete-null-pointer-checks',
    '-fsanitize=array-bounds,null',
    '-fno-sanitize-link-runtime',
    '-gline-tables-only',
  ],
  ...[
    '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
    '-D_WASI_EMULATED_PROCESS_CLOCKS',
    '-D_WASI_EMULATED_SIGNAL',
  ],
];
const LINKING = [
  '-Wl,-z,stack-size=8388608,--stack-first,--max-memory=536870912,--allow-undefined-file=clew_imports',
  '-lwasi-emulated-process-clocks',
  '-lwasi-emulated-signal',
];

/** Older C compilers let a header define a global. */
const SHARED_GLOBALS = ['-Wl,--allow-multiple-definition'];

/** What the run's worker provides. */
const IMPORTS = [
  'clew_misuse',
  '__ubsan_handle_out_of_bounds',
  '__ubsan_handle_type_mismatch_v1',
  '__cxa_allocate_exception',
  '__cxa_free_exception',
  '__cxa_throw',
  '__cxa_rethrow',
  '__cxa_begin_catch',
  '__cxa_end_catch',
];

/** Runs one tool, and gives its files if it succeeds. */
async function tool(
  command: Commands['clang'],
  args: string[],
  files: Tree,
): Promise<{ files?: Tree; words: string }> {
  const decoder = new TextDecoder();
  let words = '';
  const hear = (bytes: Uint8Array | null) =>
    void (words += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    return { files: await command(args, files, { stdout: hear, stderr: hear, decodeASCII: false }), words };
  } catch (error) {
    return { words: words || String(error) };
  }
}

/** The program, or the compiler's words on the first attempt. */
async function compile(commands: Commands, { files, support, attempts }: Compilation): Promise<unknown> {
  const tree = {
    ...HEADERS,
    clew_imports: IMPORTS.join('\n'),
    ...Object.fromEntries(files.map(({ name, text }) => [name, text])),
  };
  const own = await tool(commands.clang, ['-w', '-c', support, '-o', 'clew_support.o'], tree);
  let first: string | undefined;
  let last = '';
  for (const { dialect, flags, sources, isWorthTrying } of attempts) {
    if (isWorthTrying && !isWorthTrying.test(last)) continue;
    const args = [
      'clew_support.o',
      ...FLAGS,
      ...flags,
      ...sources,
      ...LINKING,
      ...(dialect === 'c' ? SHARED_GLOBALS : []),
      '-o',
      PROGRAM,
    ];
    const { files: built, words } = await tool(
      commands[dialect === 'c' ? 'clang' : 'clang++'],
      args,
      own.files ?? tree,
    );
    if (built) return built[PROGRAM];
    first ??= words;
    last = words;
  }
  return first;
}

/** `file:line` for each address, and for each call that was inlined there. */
async function symbolize(commands: Commands, program: Uint8Array, addresses: number[]): Promise<string> {
  return (
    await tool(
      commands.addr2line,
      [`--obj=${PROGRAM}`, '--inlines', ...addresses.map((address) => `0x${address.toString(16)}`)],
      {
        [PROGRAM]: program,
      },
    )
  ).words;
}

async function boot(files: RuntimeFiles): Promise<Commands> {
  // The sandbox can fetch nothing, so Clang's requests are answered here.
  globalThis.fetch = (address) =>
    Promise.resolve(
      new Response(files[(address as URL).pathname.slice(1)], {
        headers: { 'Content-Type': 'application/wasm' },
      }),
    );
  const { commands } = loadRuntime();
  await commands.clang(undefined, {}, { fetchProgress: () => undefined });
  return commands;
}

void portToPage().then((port) => {
  const send = (answer?: unknown) => port.postMessage({ type: 'ready', answer } satisfies Reply);
  const serve = (commands: Commands) => {
    port.onmessage = ({ data }: MessageEvent<CompilerRequest>) =>
      void (
        'program' in data ? symbolize(commands, data.program, data.addresses) : compile(commands, data)
      ).then(send);
    send();
  };
  port.onmessage = ({ data }: MessageEvent<RuntimeFiles>) => void boot(data).then(serve).catch(reportError);
});
