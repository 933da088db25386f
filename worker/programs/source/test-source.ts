/** Tests a program as its author wrote it, by getting mazes into copies of its source. */
import { weighsCosts } from '../../referee/variants.js';
import type { Intake } from '../calibration/intake.js';
import { inputIntakes } from '../calibration/layouts.js';
import type { Intakes } from '../calibration/understand.js';
import type { OnProgress } from '../examine.js';
import {
  DEFAULT_SECONDS,
  MAZE_FILE,
  type Report,
  type Runner,
  type SourceFile,
  type Task,
} from '../protocol.js';
import { testProgram } from '../test-program.js';
import { remark } from '../remarks.js';
import { programError } from '../wording.js';
import { arraysIn, tableCopyOf, tableOf, type ArrayTemplate } from './arrays.js';
import { callablesIn, callerOf, callIntakes, callInletOf, worthCalling } from './calls.js';
import { copyOf, inputsOf } from './copy.js';
import { languageOf, mainFirst, withChanges, type Language } from './files.js';
import type { Refusal } from './refusal.js';
import { replying, withReplies } from './replies.js';
import { hintsIn, isString, parsed } from './syntax.js';
import {
  arrayInletOf,
  filled,
  rolesOf,
  symbolsFor,
  templateIn,
  templateIntake,
  type Roles,
} from './template.js';

export interface Program {
  language: Language;
  /** Its source, and any files that it reads. */
  files: readonly SourceFile[];
}

/** Makes files ready to run, the first of them as the program, with the input's file as an argument if asked. */
export type Build = (files: readonly SourceFile[], passesFile: boolean) => Promise<Runner | Refusal>;

const MOST_ARRAYS = 3;
const USUAL_LAYOUTS = 60;
const ARGUMENTS = /\bargv\s*\[\s*[1-9]|\bargs\s*\[\s*0|argv\.slice|argparse/;
const ASKS = /\b(?:scanf(?:_s)?|cin|gets|fgets|getchar|getline|input|stdin|Scanner|readline)\b|System\.in/;
const DRAWS = /\b(?:turtle|tkinter|pygame|swing|awt|document|window)\b/i;
const OPENS =
  /\b(?:\w*Reader|ifstream|fstream|f?open(?:_s)?|freopen|readFile(?:Sync)?|Files|read_text|fileinput|loadtxt|fstat)\b/;

/** For a run of the program as it is. One that is not judged only suggests where the ends are, and gets less time. */
const limitsOf = ({ seconds = DEFAULT_SECONDS }: Task, isJudged = false) => ({
  milliseconds: (isJudged ? 1000 : 200) * seconds,
  characters: 2 ** 20,
});

/**
 * Through an input that the program accepts, in which only the maze is changed.
 * @param asking For a program that reads the sample from a file, and asks questions too.
 */
export function bySample(
  task: Task,
  runner: Runner,
  sample: SourceFile,
  asking?: { source: string; firstReply: string },
): Intakes {
  const template = templateIn(sample);
  if (!template) throw programError('no-maze-in-sample', { file: sample.name });
  const runnerFor = (reply: string) => (asking ? replying(runner, asking.firstReply + reply) : runner);
  return async function* () {
    const all = rolesOf(template, await runnerFor('')(sample.text, limitsOf(task)), task.corrections);
    yield withReplies(all, task, asking?.source, (roles, reply) =>
      templateIntake(template, 'sample', roles, (tiles, limits) =>
        runnerFor(reply)(filled(template, roles, tiles), limits),
      ),
    );
  };
}

/** Whether it stops with the same error on a large input, a small one and none. Then no layout can help. */
async function crashesRegardless(task: Task, runner: Runner): Promise<boolean> {
  const errors = new Set<string>();
  for (const input of [`${'0 '.repeat(60)}\n`.repeat(60), '3\n#.#\n', '']) {
    const execution = await runner(input, limitsOf(task));
    if (execution.ending !== 'crashed' || !execution.errors || errors.add(execution.errors).size > 1)
      return false;
  }
  return true;
}

function expectRunner(built: Runner | Refusal): Runner {
  if (typeof built === 'function') return built;
  throw programError(
    'does-not-compile',
    { file: built.file ?? '', at: built.line ?? 0 },
    { excerpt: built.words },
  );
}

export async function testSource(
  task: Task,
  program: Program,
  build: Build,
  onProgress?: OnProgress,
): Promise<Report> {
  const { language } = program;
  const { inlet, sample: givenSample, wall, start, goal } = task.corrections ?? {};
  const originals = await parsed(
    mainFirst(program.files).filter(({ name }) => languageOf([name])),
    language,
  );
  const files = await parsed(
    originals.map((file) => copyOf(file, originals)),
    language,
  );
  const plain = files.map(({ name, text }) => ({ name, text }));
  const text = files.map((file) => file.text).join('\n');
  const isInterpreted = language === 'python' || language === 'javascript';
  const standsAlone =
    language !== 'c' &&
    language !== 'cpp' &&
    ![ASKS, OPENS, ARGUMENTS, DRAWS].some((sign) => sign.test(text));
  const isFixed = [task.matrix, task.headless, task.corners].includes(true);

  const allArrays = isFixed
    ? []
    : files
        .flatMap(arraysIn)
        .filter(({ strings, node }) => isInterpreted || strings !== undefined || !isString(node));
  const allCallables = isInterpreted && !isFixed ? callablesIn(files, task) : [];
  const offered = [
    { id: 'input', name: remark('inlet-input', {}) },
    ...allArrays.map(arrayInletOf),
    ...allCallables.map(callInletOf),
  ];
  if (inlet?.startsWith('call ') && offered.every(({ id }) => id !== inlet))
    throw programError('no-such-function', { name: inlet.slice('call '.length) });
  const isOpen = inlet === undefined && !givenSample;
  const arrays = isOpen
    ? allArrays.slice(0, MOST_ARRAYS)
    : allArrays.filter((array) => arrayInletOf(array).id === inlet);
  const callables = isOpen
    ? worthCalling(allCallables, task)
    : allCallables.filter((callable) => callInletOf(callable).id === inlet);

  const tableBuilds = new Map<ArrayTemplate, ReturnType<Build>>();
  const buildWithTable = (array: ArrayTemplate) =>
    tableBuilds.get(array) ??
    tableBuilds
      .set(array, build(withChanges(plain, [tableCopyOf(array, language)]), ARGUMENTS.test(text)))
      .get(array);
  // With no table, such a copy is the program as it was written, which spares a compilation.
  const first = !isInterpreted && arrays.length > 0 ? await buildWithTable(arrays[0]) : undefined;
  const runner = typeof first === 'function' ? first : expectRunner(await build(plain, ARGUMENTS.test(text)));

  /** An interpreted copy has each maze written into it. A compiled one is built once, and reads its squares. */
  async function arrayIntakes(array: ArrayTemplate): Promise<Intake[]> {
    const run = isInterpreted ? runner : await buildWithTable(array);
    if (typeof run !== 'function') return [];
    const asWritten = await run('', limitsOf(task, standsAlone));
    const runFor =
      (roles: Roles, reply: string): Intake['run'] =>
      async (tiles, limits) => {
        const copy = filled(array, roles, tiles);
        if (standsAlone && copy === array.text && !limits.tracedLines) return asWritten;
        return run(reply, limits, [
          isInterpreted ? { name: array.name, text: copy } : tableOf(array, symbolsFor(array, roles, tiles)),
        ]);
      };
    return withReplies(
      rolesOf(array, asWritten, task.corrections),
      task,
      ASKS.test(text) ? text : undefined,
      (roles, reply) => ({
        ...templateIntake(array, 'array', roles, runFor(roles, reply)),
        standsAlone,
      }),
    );
  }

  async function* candidates(own: Intake): AsyncGenerator<Intake[]> {
    const data = program.files.filter(({ name }) => !languageOf([name]));
    const named = originals.flatMap(inputsOf);
    const sample =
      givenSample ??
      data
        .toSorted((a, b) => Number(named.includes(b.name)) - Number(named.includes(a.name)))
        .find((file) => templateIn(file));
    const takesInput = inlet === undefined || inlet === 'input';
    // A program that opens a file, and names none, may ask for its name.
    const firstReplies =
      ASKS.test(text) && OPENS.test(text) ? ['', ...(named.length === 0 ? [`${MAZE_FILE}\n`] : [])] : [];
    const runners = [runner, ...firstReplies.slice(1).map((reply) => replying(runner, reply))];
    if (sample && takesInput)
      for (const asking of [
        undefined,
        ...firstReplies.toReversed().map((firstReply) => ({ source: text, firstReply })),
      ])
        yield* bySample(task, runner, sample, asking)(own);
    for (const array of arrays) yield await arrayIntakes(array);
    // Only an array or a sample has ends of its own.
    if (start ?? goal) return;
    const hints = hintsIn(files);
    const reads = inlet === 'input' || (takesInput && (ASKS.test(text) || OPENS.test(text)));
    const layouts =
      reads && !isFixed && !(await crashesRegardless(task, runner))
        ? runners.map((each) => inputIntakes(each, weighsCosts(task.search), hints))
        : [];
    if (reads) yield [own];
    // A function is likelier than a rare layout.
    const usual = callables.length > 0 ? USUAL_LAYOUTS : Infinity;
    yield* layouts.map((all) => all.slice(0, usual));
    for (const callable of callables) {
      const caller = callerOf(callable, language);
      const all = [caller, ...plain.filter(({ name }) => name !== caller.name)];
      yield callIntakes(callable, expectRunner(await build(all, false)), hints, weighsCosts(task.search));
    }
    yield* layouts.map((all) => all.slice(usual));
  }

  const report = await testProgram(task, runner, onProgress, candidates);
  if (report.verdict === 'unsure' && !report.understood && (wall ?? start ?? goal))
    throw programError('corrections-fit-nothing', {});
  return { ...report, inlets: offered };
}

/** The names of the files that a program reads, which may lie beside it. */
export const inputsNamedIn = async ({ files, language }: Program): Promise<string[]> =>
  (await parsed(files, language)).flatMap(inputsOf);
