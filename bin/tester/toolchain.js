/** Builds a copy of a program in a temporary folder, with the compilers on the PATH. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compilationOf, refusalIn } from '#programs';
import { commandRunner, save } from './runner.js';

/** @import { Build, Language, Refusal, SourceFile } from '#programs' */

const MOST_COMPILE_MILLISECONDS = 120_000;

/** The commands that may be each tool, and what to install if none is. */
const TOOLS = {
  python: { commands: ['python3', 'python', 'py'], install: 'Python 3' },
  c: { commands: ['gcc', 'clang', 'cc'], install: 'gcc or clang' },
  cpp: { commands: ['g++', 'clang++', 'c++'], install: 'g++ or clang++' },
  java: { commands: ['javac'], install: 'a Java Development Kit' },
};

/** @type {Map<string, string>} */
const found = new Map();

/**
 * A tool must answer, for on Windows `python3` may be only the Store's offer to install it.
 * @param {keyof typeof TOOLS} name
 */
function tool(name) {
  const { commands, install } = TOOLS[name];
  const command =
    found.get(name) ??
    commands.find((own) => spawnSync(own, ['--version'], { stdio: 'ignore' }).status === 0);
  if (!command)
    throw new Error(`Install ${install} to test this program: "${commands[0]}" is not on the PATH.`);
  found.set(name, command);
  return command;
}

/** A version manager's shim takes longer to start than a program takes to run. */
const pythonItself = () =>
  spawnSync(tool('python'), ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).stdout.trim();

/**
 * @param {string} cwd
 * @param {string[]} commandLine
 * @returns {Refusal | undefined}
 */
function refusalOf(cwd, [command, ...args]) {
  const { status, stderr, stdout, error } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    timeout: MOST_COMPILE_MILLISECONDS,
  });
  return status === 0 ? undefined : refusalIn(error?.message ?? stderr + stdout);
}

/** Older compilers let pass a function that ends without `return`, and a global that a header defines. Each has its own flags. */
const LENIENT_FLAGS = ['-fno-strict-return', '-fno-unreachable-traps', '-fcommon'];
/** @type {{ c?: string[], cpp?: string[] }} */
const lenientFlags = {};

/**
 * @param {string} folder
 * @param {readonly SourceFile[]} given
 * @param {'c' | 'cpp'} language
 */
function buildC(folder, given, language) {
  const { files, support, attempts } = compilationOf(given, language);
  save(folder, files);
  /** @type {Refusal[]} */
  const refusals = [];
  for (const { dialect, flags, sources, isWorthTrying } of attempts) {
    if (isWorthTrying?.test(refusals[refusals.length - 1].words) === false) continue;
    const lenient = (lenientFlags[dialect] ??= LENIENT_FLAGS.filter(
      (flag) => !refusalOf(folder, [tool(dialect), flag, '-E', 'pch.h']),
    ));
    const refusal = refusalOf(folder, [
      tool(dialect),
      ...lenient,
      ...flags,
      ...sources,
      '-x',
      'c',
      support,
      '-o',
      'program',
      '-lm',
    ]);
    if (!refusal) return [join(folder, 'program')];
    refusals.push(refusal);
  }
  return refusals[0];
}

/**
 * @param {string} folder
 * @param {readonly SourceFile[]} files
 */
function buildJava(folder, files) {
  // A public class must be in a file of its own name.
  const named = files.map(({ name, text }) => ({
    text,
    name: `${/^public\s+(?:\w+\s+)*?(?:class|enum|interface)\s+([\p{L}\w]+)/mu.exec(text)?.[1] ?? name.slice(0, -5)}.java`,
  }));
  save(folder, named);
  const refusal = refusalOf(folder, [
    tool('java'),
    '-nowarn',
    '-encoding',
    'UTF-8',
    '-d',
    '.',
    ...named.map(({ name }) => name),
  ]);
  if (refusal) return refusal;
  const { text } = named.find((file) => /\bvoid\s+main\s*\(/.test(file.text)) ?? named[0];
  const before = text.slice(0, text.search(/\bvoid\s+main\s*\(/));
  const outermost = [...before.matchAll(/^([ \t]*)(?:\w+[ \t]+)*class\s+([\p{L}\w]+)/gmu)].reduce(
    (best, own) => (own[1].length <= best[1].length ? own : best),
    ['', ' '.repeat(99), 'Main'],
  );
  const main = [/^\s*package\s+([\p{L}\w.]+)/mu.exec(text)?.[1], outermost[2]].filter(Boolean).join('.');
  return [
    'java',
    '-XX:TieredStopAtLevel=1',
    '-XX:+UseSerialGC',
    '-Djava.awt.headless=true',
    '-Dfile.encoding=UTF-8',
    '-cp',
    folder,
    main,
  ];
}

/**
 * @param {Language} language
 * @returns {Build}
 */
export function buildFor(language) {
  const root = mkdtempSync(join(tmpdir(), 'clew-build-'));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  /** @type {string | undefined} */
  let python;
  return async (files) => {
    const folder = mkdtempSync(join(root, 'copy-'));
    if (language === 'java' || language === 'c' || language === 'cpp') {
      const built = language === 'java' ? buildJava(folder, files) : buildC(folder, files, language);
      return Array.isArray(built) ? commandRunner(built, { copies: [] }) : built;
    }
    save(folder, files);
    const [interpreter, ...check] =
      language === 'python'
        ? [(python ??= pythonItself()), '-m', 'py_compile']
        : [process.execPath, '--check'];
    const refusal = files
      .map(({ name }) => refusalOf(folder, [interpreter, ...check, `./${name}`]))
      .find(Boolean);
    return refusal ?? commandRunner([interpreter, `./${files[0].name}`], { copies: files });
  };
}
