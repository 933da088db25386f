/** Reads the output of a program that was not written for Clew, more generously than a pasted answer. */
import type { Part } from '../answers/parts.js';
import type { SearchSpace } from '../referee/space.js';
import { drawnCopyIn } from './drawn-copies.js';
import { partsIn } from './printed.js';
import type { Execution } from './protocol.js';
import { listedRoutesIn } from './routes.js';

/** In characters, from each end. A program that prints more is listing every path, or drawing every step. */
const [LEAST_READ, READ_A_CELL] = [20_000, 150];

/** Piped input is not echoed, so what follows a prompt lands on the prompt's line. */
const PROMPT = /^.*[:：?？>](?=.*\S)/gm;

/** Letters for moves, whatever stands around them. An `S` before them is the start, and a `G` or an `E` after them the goal. */
const MOVES = /(?<![A-Za-z])(?:S[\s,'">-]*)?([UDLR](?:[\s,'">-]*[UDLR]){2,})[GE]?(?![A-Za-z])/g;

/** Node prints a table of numbers on one line, or each row over several. */
const TABLE = /\[\s*(?:\[[^[\]]*\],?\s*){3,}\]/g;

export const withRowsOnLines = ({ rows, cols }: SearchSpace, output: string) =>
  output.replace(TABLE, (table) => {
    const lines = table.match(/\[[^[\]]*\]/g)?.map((row) => row.replace(/\s+/g, ' ')) ?? [];
    const isMaze = lines.length === rows && lines.every((line) => line.split(',').length === cols);
    return isMaze ? `\n${lines.join('\n')}\n` : table;
  });

function partsOfWhole(maze: SearchSpace, given: Execution): Part[] {
  const execution = { ...given, output: withRowsOnLines(maze, given.output) };
  const hasList = (parts: Part[]) => listedRoutesIn({ maze, execution, parts }).length > 0;
  const hasDrawing = (parts: Part[]) => parts.some(({ form }) => form === 'drawing');
  const plain = partsIn(maze, execution);
  if (hasList(plain)) return plain;
  const output = execution.output.replace(PROMPT, '$&\n');
  const broken = output === execution.output ? plain : partsIn(maze, { ...execution, output });
  if (hasList(broken)) return broken;
  const moves = Array.from(
    output.matchAll(MOVES),
    (match) => `path: ${match[1].replace(/\W/g, '')}\n\n`,
  ).join('');
  const spelt = moves ? partsIn(maze, { ...execution, output: moves }) : [];
  const isMisspelt =
    spelt.length > 0 && broken.every(({ form }) => form === 'moves') && /\bS\W*[UDLR]/.test(output);
  if (hasList(spelt) || isMisspelt) return spelt;
  const copy = drawnCopyIn(maze, execution.output) ?? drawnCopyIn(maze, output);
  const parts = hasDrawing(broken) && !hasDrawing(plain) ? broken : plain;
  return copy
    ? [...parts.filter(({ form, lines }) => form === 'drawing' || !copy.lines.includes(lines[0])), copy]
    : parts;
}

/** Of a long output only the two ends are read, and so no visits. */
export function foreignPartsIn(maze: SearchSpace, execution: Execution): Part[] {
  const { output } = execution;
  const most = Math.max(LEAST_READ, READ_A_CELL * maze.walls.length);
  if (output.length <= 2 * most) return partsOfWhole(maze, execution);
  const ends = [
    output.slice(0, output.lastIndexOf('\n', most)),
    output.slice(output.indexOf('\n', output.length - most)),
  ];
  return ends
    .flatMap((end) => partsOfWhole(maze, { ...execution, output: end }))
    .filter(({ label }) => label !== 'visits');
}
