import { expect, it } from 'vitest';
import { siteAddress } from './public-address.js';

it('an address is taken as people type it', () => {
  const typed = [
    ' example.edu/clew ',
    'https://example.edu/clew/#rows=5',
    'ｈｔｔｐｓ：／／example.edu/clew/?a=1',
    'http://lab/clew.html',
  ];
  expect(typed.map(siteAddress)).toEqual([
    ...Array(3).fill('https://example.edu/clew/'),
    'http://lab/clew.html',
  ]);
  for (const text of ['', 'clew', 'our site', 'javascript:alert(1)', 'file:///clew.html'])
    expect(siteAddress(text), text).toBeUndefined();
});
