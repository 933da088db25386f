/** How a run ended: as the program meant it to, or by accident. */
import type { Execution } from './protocol.js';

const OUT_OF_STACK =
  /RecursionError|maximum (?:recursion|call stack)|too much recursion|stack ?overflow|overflowed its stack/i;
const OUT_OF_MEMORY =
  /MemoryError|out of memory|invalid (?:array|string) length|invalid size|bad_alloc|SIGKILL/i;
const SIGNAL = /\bSIG[A-Z]|fault|panic|abort|terminate called/i;
const ERROR_LINE = /^[\w.$ "]*(?:Error|Exception)\b[\w.$ "]*(?::|$)/;
/** A traceback shows the statement that raised the error. Java's does not, but a program picks its own kind of exception. */
const ON_PURPOSE =
  /^\s+raise\b|^\s*(?:if\b.*)?\bthrow\b|java\.lang\.(?:Runtime|IllegalState|IllegalArgument)?Exception\b|^Error\b/m;
/** As in `assert(pathExists(maze))`, which is how some programs say no. */
const ASSERTS = /^.*\bAssertion(?:Error\b| .*failed| failed)/m;
/** Such as after "Press Enter to quit". */
const WANTS_MORE_INPUT =
  /^EOFError\b|NoSuchElementException: No line|NoSuchElementException\s+at \S*Scanner/m;

export const overflowsStack = ({ errors, output }: Execution): boolean =>
  OUT_OF_STACK.test(errors + output.slice(-500));

export const isEndless = (execution: Execution): boolean =>
  execution.ending === 'timeout' ||
  execution.ending === 'flooded' ||
  overflowsStack(execution) ||
  OUT_OF_MEMORY.test(execution.errors);

export const lacksModule = ({ errors }: Execution): boolean =>
  /ImportError|ModuleNotFound|Cannot find (?:module|package)/.test(errors);

/** The line of standard error that says what went wrong. */
export function errorOf({ errors }: Execution): string | undefined {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.findLast((line) => ERROR_LINE.test(line)) ?? lines.at(-1);
}

export const isException = (execution: Execution): boolean => ERROR_LINE.test(errorOf(execution) ?? '');

/** An exit status, or an exception that the program raises itself, is a way to answer. */
export function isAccident(execution: Execution): boolean {
  const { ending, errors } = execution;
  if (ending !== 'crashed') return ending !== 'finished';
  if (
    WANTS_MORE_INPUT.test(errors) ||
    (ASSERTS.test(errors) && !/malloc|__/.test(errors.replace(/__main__|__init__/g, '')))
  )
    return false;
  return (
    isEndless(execution) ||
    execution.lacked !== undefined ||
    (isException(execution) ? !ON_PURPOSE.test(errors) : SIGNAL.test(errors))
  );
}
