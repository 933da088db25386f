import { msg, str } from '@lit/localize';

export const linesText = (first: number, last: number): string =>
  first === last ? msg(str`line ${first}`) : msg(str`lines ${first} to ${last}`);
