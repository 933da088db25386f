import { parseArgs } from 'node:util';
import { DEFAULT_SECONDS, PROGRAM_SEARCHES } from '#programs';
import { TEXTBOOK_IDS } from '#textbooks';
import { DEFAULT_SITE } from '../address.js';

const MOST_SECONDS = 600;
const MAX_SEED = 2 ** 32 - 1;

export const USAGE = `Usage: clew-maze test [OPTION…] -- COMMAND [ARGUMENT…]

Runs a maze solver on test mazes, names its bug, and shows the smallest maze that breaks it.
It reads a maze, and prints its path or "no path". Lines such as "visit 0 0" are optional.

    3 4
    A..#        path (0,0) (1,0) (2,0) (2,1) (2,2) (2,3)
    .#..
    ...B

  --search ID        ${PROGRAM_SEARCHES.join(', ')} (default: any legal path passes)
  --textbook ID      ${TEXTBOOK_IDS.join(', ')} (default: any correct variant passes)
  --matrix           give numbers, with 1 for a wall, and then the start and the goal
  --no-header        leave out the line "rows cols"
  --corners          always start at the top left and end at the bottom right
  --file             pass the maze's file as the last argument, or in place of {}
  --seed N           vary the tests (default 1)
  --timeout SECONDS  for one maze (default ${DEFAULT_SECONDS})
  --json             print the report as one JSON object
  --site URL         where links lead (default ${DEFAULT_SITE})

The exit status is 0 if all tests pass, 1 if not, and 2 if they could not be run.
The program is not sandboxed: it can do all that you can.`;

/**
 * @template {string} Id
 * @param {string} flag
 * @param {string | undefined} text
 * @param {readonly Id[]} ids
 */
function oneOf(flag, text, ids) {
  const id = ids.find((candidate) => candidate === text);
  if (text !== undefined && !id) throw new Error(`${flag} takes one of ${ids.join(', ')}, not "${text}".`);
  return id;
}

/** @param {string} text */
function seedOf(text) {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new Error(`--seed takes a whole number from 0 to ${MAX_SEED}, not "${text}".`);
}

/** @param {string} text */
function secondsOf(text) {
  if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new Error(`--timeout takes seconds, above 0 and up to ${MOST_SECONDS}, not "${text}".`);
}

/** @param {string} text */
function siteOf(text) {
  if (URL.canParse(text) && /^(https?|file):/i.test(text)) return new URL(text).href.split('#')[0];
  throw new Error(`--site takes an address such as ${DEFAULT_SITE}, not "${text}".`);
}

/**
 * Throws if the arguments are wrong, and gives nothing if they ask for help.
 * @param {string[]} args
 */
export function optionsOf(args) {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const command = args.slice(split + 1);
  const { values, positionals } = parseArgs({
    args: args.slice(0, split),
    allowPositionals: true,
    options: {
      search: { type: 'string' },
      textbook: { type: 'string' },
      matrix: { type: 'boolean' },
      'no-header': { type: 'boolean' },
      corners: { type: 'boolean' },
      file: { type: 'boolean', default: false },
      seed: { type: 'string', default: '1' },
      timeout: { type: 'string', default: String(DEFAULT_SECONDS) },
      json: { type: 'boolean' },
      site: { type: 'string', default: DEFAULT_SITE },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;
  if (positionals.length > 0 || !command[0])
    throw new Error('Put the command after "--", as in: clew-maze test --search bfs -- python3 bfs.py');

  /** @type {import('#programs').Task} */
  const task = {
    search: oneOf('--search', values.search, PROGRAM_SEARCHES),
    textbook: oneOf('--textbook', values.textbook, TEXTBOOK_IDS),
    matrix: values.matrix,
    headless: values['no-header'],
    corners: values.corners,
    seed: seedOf(values.seed),
    seconds: secondsOf(values.timeout),
  };
  return { task, command, passesFile: values.file, json: values.json, site: siteOf(values.site) };
}
