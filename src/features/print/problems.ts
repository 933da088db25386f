import { msg } from '@lit/localize';
import { pageErrorsFrom } from '../../i18n/words/problems.js';

const printWords = {
  'no-fair-maze': () =>
    msg('No maze of this size has a trace of that length. Change the length or the size.'),
  'no-fair-maze-by-luck': () =>
    msg(
      'Method 1 found no maze for one of these sheets, so Clew 1.0 cannot have printed this set. Choose method 2.',
    ),
  'number-out-of-range': () => msg('A number in the form is missing or out of range.'),
  'too-large-to-print': () =>
    msg('This maze is too large to read on paper. The limit is 200 cells a side, or 100 rings.'),
};

export const printError = pageErrorsFrom(printWords);
