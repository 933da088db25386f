import { asNodePrints } from './inspect.js';

const plain = (value: unknown) => (typeof value === 'string' ? value : asNodePrints(value));
const numeric = (convert: (text: string) => number) => (value: unknown) =>
  asNodePrints(typeof value === 'bigint' ? value : convert(value as string));
const hasOwnText = (value: unknown) =>
  value instanceof Object && !Array.isArray(value) && value.toString !== Object.prototype.toString;

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  s: (value) =>
    typeof value === 'string' || hasOwnText(value) ? String(value) : asNodePrints(value, { depth: 0 }),
  d: numeric(Number),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  j: (value) => JSON.stringify(value),
  o: asNodePrints,
  O: asNodePrints,
  c: () => '',
};

/** What `console.log` prints in Node. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map(plain).join(' ');
  const filled = first.replace(/%([sdifjoOc%])/g, (whole, letter: string) => {
    if (letter === '%') return letter;
    return rest.length > 0 ? PLACEHOLDERS[letter](rest.shift()) : whole;
  });
  return [filled, ...rest.map(plain)].join(' ');
}
