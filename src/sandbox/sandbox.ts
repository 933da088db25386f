import type { Runner } from '../../worker/programs/protocol.js';
import { IS_SINGLE_FILE } from '../single-file/edition.js';
import type { ProgramLanguage } from './messages.js';
import { sandboxError } from './problems.js';
import { Interpreter } from './python/interpreter.js';

/** Runs students' programs away from the network, the library and the page. */
export class Sandbox {
  /** Kept from one program to the next, since it takes seconds to start. */
  private readonly python = new Interpreter();

  /**
   * A runner for one program, which takes one run at a time. Abort the signal when done with it.
   * @param onDownload Told the share of Python that has arrived, if it has to be fetched.
   */
  async open(
    language: ProgramLanguage,
    code: string,
    signal: AbortSignal,
    onDownload?: (share: number) => void,
  ): Promise<Runner> {
    if (language === 'python' && IS_SINGLE_FILE) throw sandboxError('python-left-out', undefined);
    if (language === 'python') return this.python.open(code, signal, onDownload);
    const { openJavaScript } = await import('./javascript/runner.js');
    return openJavaScript(code, signal);
  }
}
