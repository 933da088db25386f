/** Each readable algorithm, with no fast twin to stand in for it, against another build of the library. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { againstFloor } from './floor.js';
import { interleave, timed } from './measure.js';
import { cornerToCorner, GENERATORS, SOLVERS } from './subjects.js';

/** @typedef {typeof import('clew-maze')} Library */

const SIDE = 1000;

/** @returns {Promise<Library>} */
async function withoutTwins() {
  const noTwins = 'export const generatorTwin = () => undefined, solverTwin = generatorTwin;';
  const [{ output }] = /** @type {{ output: { code: string }[] }[]} */ (
    await build({
      mode: 'library',
      logLevel: 'warn',
      build: { write: false },
      plugins: [
        { name: 'no-twins', enforce: 'pre', load: (id) => (id.endsWith('fast/twins.ts') ? noTwins : null) },
      ],
    })
  );
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/**
 * @param {import('./measure.js').Report} report
 * @param {number} rounds
 * @param {string} path
 */
export async function againstEarlier(report, rounds, path) {
  const readable = await withoutTwins();
  const other = await import(pathToFileURL(resolve(path)).href);
  const maze = cornerToCorner(SIDE, 1);
  /** @type {(name: string, work: (library: Library) => unknown) => Promise<void>} */
  const race = async (name, work) => {
    const { ours, theirs } = await interleave(rounds, {
      ours: () => timed(() => work(readable))[0] / 1e6,
      theirs: () => timed(() => work(other))[0] / 1e6,
    });
    report(
      `Readable \`${name}\`, 1000², against the earlier build`,
      'within 1.5x',
      againstFloor(ours, theirs, 'ms'),
    );
  };
  for (const algorithm of GENERATORS)
    await race(algorithm, ({ generate }) => generate({ rows: SIDE, cols: SIDE, seed: 1, algorithm }));
  for (const algorithm of SOLVERS) await race(algorithm, ({ solve }) => solve(maze, { algorithm }));
}
