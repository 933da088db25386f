import { msg, str } from '@lit/localize';
import { pageErrorsFrom } from '../../i18n/words/problems.js';

const exportWords = {
  'picture-too-large': () =>
    msg('This picture would be too large to make. Choose smaller cells, or a smaller maze.'),
  'trace-too-long': (p: { count: number }) =>
    msg(str`A trace is exported for up to ${p.count} steps, in a maze of up to about 300 × 300.`),
};

export const exportError = pageErrorsFrom(exportWords);
