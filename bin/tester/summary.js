/** The engine's report as `--json` prints it. The plain report is made from this, so both are safe to print. */
import { deflateSync } from 'node:zlib';
import { printable } from './printable.js';

/** @import { Finding, Report } from '#programs' */
/** @typedef {ReturnType<typeof summaryOf>} Summary */

const LONGEST_PACKED_RUN = 16_000;

const packed = (/** @type {string} */ text) => deflateSync(text).toString('base64url');

/**
 * A run that is too long for a link is left out, and the link opens the maze alone.
 * @param {string} site
 * @param {Finding['link']} texts
 */
function linkTo(site, texts) {
  const run = packed(texts.run);
  const moves = texts.diagonals ? `&diagonals=${texts.diagonals}` : '';
  return `${site}#maze=${packed(texts.maze)}${moves}&view=check${run.length > LONGEST_PACKED_RUN ? '' : `&run=${run}`}`;
}

/** @param {Finding['execution']} execution */
const crashOf = ({ ending, errors, line }) =>
  ending === 'crashed' ? { error: printable(errors, { width: 200 }), line } : {};

/**
 * @param {Report} report
 * @param {string} site
 */
export const summaryOf = ({ verdict, passed, findings, tests, notes }, site) => ({
  verdict,
  passed,
  findings: findings.map(({ code, message, input, expected, got, link, execution }) => ({
    code,
    message: printable(message, { width: 1000 }),
    input,
    expected: printable(expected),
    got: printable(got),
    link: linkTo(site, link),
    ...crashOf(execution),
  })),
  tests: tests.map(({ id, name, outcome }) => ({ id, name, outcome })),
  notes: notes.map(({ code, message }) => ({ code, message: printable(message) })),
});
