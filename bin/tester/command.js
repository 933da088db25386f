/** `clew-maze test` */
import { constants } from 'node:os';
import { testProgram } from '#programs';
import { optionsOf, USAGE } from './options.js';
import { reportText } from './plain-text.js';
import { progressWriter } from './progress.js';
import { commandRunner } from './runner.js';
import { summaryOf } from './summary.js';

/** @param {string[]} args */
export async function testCommand(args) {
  const options = optionsOf(args);
  if (!options) return console.log(USAGE);

  // A signal does not reach the program's own process group. Exiting runs the hook that kills it.
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']))
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  const report = await testProgram(
    options.task,
    commandRunner(options.command, options.passesFile),
    progressWriter(),
  ).finally(() => console.error('\n'));
  const summary = summaryOf(report, options.site);
  console.log(options.json ? JSON.stringify(summary, null, 2) : reportText(summary));
  process.exitCode = report.passed ? 0 : 1;
}
