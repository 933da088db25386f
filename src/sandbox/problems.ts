import { msg, str } from '@lit/localize';
import { pageErrorsFrom } from '../i18n/words/problems.js';

const words = {
  'sandbox-unavailable': () =>
    msg('Clew could not start your program in this browser. Reload and try again, or paste its output.'),
  'python-unavailable': () =>
    msg(
      'Python could not be downloaded. It needs a connection the first time, and works offline after that.',
    ),
  'python-left-out': () =>
    msg(
      'Clew in one file cannot run Python. Use Clew’s website, choose JavaScript, or paste your program’s output.',
    ),
  'program-too-large': (p: { kilobytes: number }) =>
    msg(str`That file is too large for a program. The limit is ${p.kilobytes} kB.`),
  'not-a-program': () =>
    msg('Clew runs .py and .js files. For another language, paste the program’s output.'),
  'python-damaged': () => msg('Python did not arrive whole. Try again.'),
};
export const sandboxError = pageErrorsFrom(words);
