/** Gathers every reader's proposals for a text, and has them judged. */
import { MazeError, type Note } from '../maze/errors.js';
import type { FormatId } from '../maze/ids.js';
import { sameWalls } from '../maze/walls.js';
import { readClew } from './clew/read-clew.js';
import { WEIGHTS, type Lead } from './evidence.js';
import { tablesIn, type Table } from './grid/table.js';
import { CLOSE, judge, type Ruling } from './judge.js';
import { readLineArt } from './line-art/read-line-art.js';
import { readCarveList } from './lists/carve-list.js';
import { readWallList } from './lists/wall-list.js';
import { readMovingAi } from './movingai.js';
import { refusalOf } from './refusal.js';
import { tidy, type Source } from './text/source.js';
import { readTiles } from './tiles/read-tiles.js';
import type { Draft, ExamineOptions } from './types.js';
import { layoutsOf } from './unwrap/layouts.js';
import { readBitTable } from './wall-table/bit-table.js';
import { readCellLines } from './wall-table/cell-lines.js';
import { readTwoMatrices } from './wall-table/two-matrices.js';
import { formatError, formatNote } from './wording.js';

type Reader<Input> = [FormatId, (input: Input, options: ExamineOptions) => Lead[]];

const LINE_READERS: Reader<Source>[] = [
  ['carve-list', readCarveList],
  ['wall-list', readWallList],
  ['wall-table', readCellLines],
  ['wall-table', readTwoMatrices],
  ['line-art', readLineArt],
];
const TABLE_READERS: Reader<Table>[] = [
  ['wall-table', readBitTable],
  ['tiles', readTiles],
];

export type Detected = Ruling<Draft> & { found: Draft };

/** The readings within `reach` of the best, which comes first. No two have the same walls. */
export function detect(text: string, options: ExamineOptions, reach = CLOSE): Detected[] {
  const isWanted = (format: FormatId) => (options.format ?? format) === format;
  const leadsOf = <Input>(readers: Reader<Input>[], input: Input): Lead[] =>
    readers.flatMap(([format, reader]) => (isWanted(format) ? { follow: () => reader(input, options) } : []));
  // These two formats name themselves, and so have no rivals.
  const clew = isWanted('clew') && readClew(text);
  if (clew) return [{ found: clew, doubt: 0, route: [] }];
  const whole = tidy(text);
  const map = isWanted('movingai') && readMovingAi(whole, options);
  if (map) return [{ found: map, doubt: 0, route: [] }];

  const leads = layoutsOf(whole, (layout) => [
    ...leadsOf(LINE_READERS, layout.source),
    { against: { anyGrid: true }, follow: () => tablesIn(layout, (table) => leadsOf(TABLE_READERS, table)) },
  ]);
  const rulings = judge(leads, WEIGHTS, { reach, only: options.route });
  const best = rulings.at(0);
  const fault = best?.found instanceof MazeError ? best.found : undefined;
  if (!best || best.doubt >= WEIGHTS.noMaze) {
    const place = whole.place(Math.min(whole.skipBlank(0), whole.count - 1));
    if (options.format) throw formatError('not-this-format', { format: options.format }, place);
    throw refusalOf(whole) ?? fault ?? formatError('no-maze', {}, place);
  }
  if (fault) throw fault;

  const readings = rulings
    .filter((ruling): ruling is Detected => !(ruling.found instanceof MazeError))
    .filter(({ found }, at, all) => all.findIndex((other) => sameWalls(other.found, found)) === at);
  const { notes } = readings[0].found;
  for (const { found, doubt } of readings.slice(1)) {
    const note = differenceOf(readings[0].found, found);
    if (doubt < best.doubt + CLOSE && notes.every(({ code }) => code !== note.code)) notes.push(note);
  }
  return readings;
}

/** Says what is in doubt: which lines are the maze, what a symbol means, or how the text is laid out. */
function differenceOf({ lines, symbols = [] }: Draft, rival: Draft): Note {
  if (lines && rival.lines && (rival.lines.first > lines.last || rival.lines.last < lines.first))
    return formatNote('line-left-out', { line: rival.lines.first });
  const changed = symbols.find(({ symbol, count, role }) =>
    rival.symbols?.some((other) => other.symbol === symbol && other.count === count && other.role !== role),
  );
  return changed
    ? formatNote('role-guessed', { symbol: changed.symbol })
    : formatNote('other-reading', { format: rival.format });
}
