import { msg, str } from '@lit/localize';
import { pageErrorsFrom } from '../../i18n/words/problems.js';

const outlineWords = {
  'picture-file-too-large': (p: { megabytes: number }) =>
    msg(str`This file is over ${p.megabytes} MB. Choose a smaller picture.`),
  'picture-too-many-pixels': (p: { width: number; height: number; millions: number }) =>
    msg(
      str`This picture is ${p.width} × ${p.height} pixels, and the limit is ${p.millions} megapixels. Choose a smaller one.`,
    ),
  'picture-unreadable': () =>
    msg('This file cannot be read as a picture. Choose a PNG, JPEG, GIF, WebP or BMP.'),
};

export const outlineError = pageErrorsFrom(outlineWords);
