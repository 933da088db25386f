/** Finds the lines that a crash printed, so that their numbers and letters are not taken for an answer. */
import type { Source } from '../formats/text/source.js';
import { SAYS_NO_PATH } from './labels.js';

/** The line that names an uncaught error in Python, JavaScript or Java. */
const THROWN =
  /^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]*(?:Error|Exception|Interrupt)(?: \[\w+\])?(?::|$)/;
/** What a shell or an IDE says of a process that died. */
const DIED =
  /segmentation fault|core dumped|bus error|floating point exception|^aborted|^killed\b|terminate called|stack smashing|panicked at|AddressSanitizer|段[错錯][误誤]|0xC0000[\dA-F]{3}|(?:exit code|return value|returned) (?:13[469]|-107374\d{4}|322122\d{4})\b/i;
const FRAME =
  /^Traceback \(most recent|^\s+File ".*", line \d|^\s+at .*[\d)]$|^Node\.js v\d|^\S*\.[cm]?js:\d+$/;
/** It points into the line of source above it. */
const CARETS = /^\s*~*\^[~^]*\s*$/;
const LONGEST_ERROR = 200;

export interface Crash {
  lines: number[];
  /** Undefined for an exception that says there is no path, which is an answer. */
  error?: string;
}

export function crashIn(source: Source): Crash | undefined {
  const indexes = new Set<number>();
  let [error, hasFrames, isInFrame]: [string | undefined, boolean, boolean] = [undefined, false, false];
  const thrown: number[] = [];
  for (let index = 0; index < source.count; index++) {
    const line = source
      .at(index)
      .slice(0, 2 * LONGEST_ERROR)
      .trimEnd();
    isInFrame = FRAME.test(line) || (isInFrame && /^\s+\S/.test(line));
    hasFrames ||= isInFrame;
    if (isInFrame) indexes.add(index);
    if (hasFrames && CARETS.test(line)) indexes.add(index).add(index - 1);
    if (THROWN.test(line)) thrown.push(index);
    else if (!isInFrame && DIED.test(line)) {
      indexes.add(index);
      error ??= line;
    }
  }
  // Without a trace, it may be the program's own message about an error that it caught.
  const end = source.skipBlank(source.count - 1, -1);
  const last = thrown.findLast((index) => hasFrames || (index === end && !/^Error\b/.test(source.at(index))));
  if (last === undefined && error === undefined) return undefined;
  if (last !== undefined && !SAYS_NO_PATH.test(source.at(last))) {
    indexes.add(last);
    error = source.at(last);
  }
  const lines = [...indexes].sort((a, b) => a - b).map((index) => source.numberOf(index));
  return { lines, error: error?.trim().slice(0, LONGEST_ERROR) };
}
