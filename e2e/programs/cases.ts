/** Each program through the real command. `npm test` takes one in JavaScript, with its mistakes, and the release tests take the rest. */
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, textOf } from './build.js';
import { FLAGS, type Source } from './right.js';
import { MISTAKES, type Mistake } from './wrong.js';

const BIN = fileURLToPath(new URL('../../bin/clew-maze.js', import.meta.url));
const MOST_SQUARES = 30;

/** These are faults of the path, so other visits or another sum do not show them. */
const IN_THE_PATH = ['wrong-parents', 'dead-ends-kept', 'not-cheapest', 'no-path-case'];

function reportOn(source: Source, command: string[], ...more: string[]) {
  const args = [BIN, 'test', '--json', ...FLAGS[source].split(' '), ...more, '--', ...command];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status, stderr).not.toBe(2);
  const report = JSON.parse(stdout);
  return { ...report, status, told: JSON.stringify({ ...report.findings[0], link: undefined }, null, 1) };
}

function runAlone(source: Source, [command, ...args]: string[], input: string, timeout?: number) {
  if (FLAGS[source].includes('--file')) {
    args.push(test.info().outputPath('maze.txt'));
    writeFileSync(args.at(-1), input);
  }
  return spawnSync(command, args, { input, timeout, encoding: 'utf8' });
}

function squaresIn(source: Source, input: string) {
  if (!FLAGS[source].includes('--no-header'))
    return input
      .split(/\s+/, 2)
      .map(Number)
      .reduce((a, b) => a * b);
  return input.replace(/\s/g, '').length;
}

function passes(source: Source) {
  test(`${source} passes`, () => {
    const report = reportOn(source, build(source, textOf(source), test.info().outputPath()));
    expect(report, report.told).toMatchObject({ status: 0, passed: true, findings: [] });
  });
}

function fails(code: string, [what, source, right, wrong]: Mistake) {
  test(`${code}: ${source} ${what}`, () => {
    const text = textOf(source);
    expect(text.split(right), 'the text to replace occurs once').toHaveLength(2);
    const mistaken = build(source, text.replace(right, wrong), test.info().outputPath('wrong'));
    const report = reportOn(source, mistaken, ...(what.endsWith('for ever') ? ['--timeout', '1'] : []));
    expect(report).toMatchObject({ status: 1, passed: false });
    const [{ code: named, input }] = report.findings;
    expect(named, report.told).toBe(code);
    if (code !== 'too-deep') expect(squaresIn(source, input), report.told).toBeLessThanOrEqual(MOST_SQUARES);

    // Apart from Clew, the mistake must change what the program does on that very input.
    const good = runAlone(source, build(source, text, test.info().outputPath('right')), input);
    const bad = runAlone(source, mistaken, input, 2000);
    const shown = ({ status, stdout }) => [
      status,
      IN_THE_PATH.includes(code) ? stdout.replace(/^.*(visit|expand|cost).*\n/gim, '') : stdout,
    ];
    expect(good.status, good.stderr).toBe(0);
    expect(shown(bad), report.told).not.toEqual(shown(good));
    if (code === 'too-deep') expect(bad.stderr).toContain('RecursionError');
  });
}

export function testPrograms(share: 'sample' | 'rest') {
  const isMine = (source: Source) => (source === 'bfs_flat.cjs') === (share === 'sample');
  for (const source of Object.keys(FLAGS) as Source[]) if (isMine(source)) passes(source);
  for (const [code, mistakes] of Object.entries(MISTAKES))
    for (const mistake of mistakes) if (isMine(mistake[1])) fails(code, mistake);
}
