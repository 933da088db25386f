import { MAZE_FILE, type SourceFile } from '../../../worker/programs/protocol.js';
import { withChanges } from '../../../worker/programs/source/files.js';
import { refusalIn, type Refusal } from '../../../worker/programs/source/refusal.js';
import type { Build } from '../../../worker/programs/source/test-source.js';
import { RunWorkers } from '../run-workers.js';
import workerScript from './worker.ts?script';
import { wrapProgram } from './wrap-program.js';

/** The program's files come first in the worker's script, one after another, so that a line of it tells the file's line. */
function scriptOf(files: readonly SourceFile[]): string | Refusal {
  const sources = [];
  for (const [at, { name, text }] of files.filter(({ name }) => name !== MAZE_FILE).entries()) {
    const wrapped = wrapProgram(text, at === 0);
    if ('errors' in wrapped) return refusalIn(`${name}:${wrapped.line}: error: ${wrapped.errors}`);
    sources.push(wrapped.source);
  }
  return `self.programs = [${sources.join(',')}];\n${workerScript}`;
}

export function openJavaScript(signal: AbortSignal): Build {
  const workers = new RunWorkers(signal);
  return (given) => {
    const built = scriptOf(given);
    if (typeof built !== 'string') return Promise.resolve(built);
    return Promise.resolve((input, limits, changes, words = []) => {
      const files = withChanges(given, changes);
      const script = changes ? scriptOf(files) : built;
      if (typeof script !== 'string')
        return Promise.resolve({ output: '', errors: script.words, ending: 'crashed' });
      // A new object gets a new worker, so that nothing is left from the run before.
      return workers.run(script, {}, { input, limits, files, words });
    });
  };
}
