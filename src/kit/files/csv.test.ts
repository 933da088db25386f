import { expect, it } from 'vitest';
import { csvOf } from './csv.js';

it('text stays text in a spreadsheet, and numbers stay numbers', () => {
  expect(
    csvOf([
      ['a,"b"\nc', -3],
      ['=1+1', ' @x', '-2', '+3'],
    ]),
  ).toBe(`\ufeff"a,""b""\nc",-3\r\n"'=1+1","' @x","'-2","'+3"\r\n`);
});

it('an ID that Excel would change is kept as text, and no other becomes a formula', () => {
  const ids = ['007', '202611010001', '12E3', '3-4', 'MAR12', '20261101', 'AB12', '=1+1', '0"&A1&"'];
  expect(
    csvOf([ids.map((id) => ({ id }))])
      .slice(1, -2)
      .split(','),
  ).toEqual([
    ...['007', '202611010001', '12E3', '3-4', 'MAR12'].map((id) => `"=""${id}"""`),
    ...['"20261101"', '"AB12"', `"'=1+1"`, '"0""&A1&"""'],
  ]);
});
