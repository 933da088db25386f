/** A text that holds a maze, such as a source file or a sample input, and in which only the maze is changed. */
import { readOutput } from '../../answers/output.js';
import { addTo } from '../../maze/groups.js';
import { sequencesOf } from '../../answers/sequences.js';
import { colOf, NO_CELL, rowOf } from '../../maze/grid.js';
import type { Intake } from '../calibration/intake.js';
import { partsIn } from '../printed.js';
import type { ProgramCorrections, Execution, SourceFile, Inlet } from '../protocol.js';
import { FLOOR, mapped, mazeOf, movesBetween, WALL, withEnds, type Tiles } from '../tiles.js';
import { remark } from '../remarks.js';
import { lineOf, spliced, textIn, type Span } from './syntax.js';

export interface Template extends SourceFile {
  /** Where each square is written. */
  squares: Span[][];
  /** The whole of the maze's own text. */
  span: Span;
}

/** Which of a template's symbols is the wall, and where its ends are. */
export interface Roles {
  wall: string;
  floor: string;
  ends: number[][];
}

const LEAST_SIDE = 3;
const MOST_KINDS = 5;
const NUMBERS_OF_ENDS = 4;
const MOST_ROLES = 60;
/** A border with this share of walls is a frame, which the program may rely on. */
const FRAMED = 0.75;
const FLOORS = /^\W?[ .0]\W?$/;
const STARTS = /^\W*(?:[sapm@2*]|start)\W*$/i;

const symbolsOf = (template: Template) =>
  template.squares.map((row) => row.map((span) => textIn(template, span)));

/** The symbols with their places, the commonest first. */
function kindsIn(template: Template): [string, number[][]][] {
  const places = new Map<string, number[][]>();
  for (const [row, symbols] of symbolsOf(template).entries())
    for (const [col, symbol] of symbols.entries()) addTo(places, symbol, [row, col]);
  return [...places].sort((a, b) => b[1].length - a[1].length);
}

export const commonestIn = (template: Template): string[] => kindsIn(template).map(([symbol]) => symbol);

export function isMaze(template: Template): boolean {
  const { squares } = template;
  if (
    squares.length < LEAST_SIDE ||
    squares.some((row) => row.length < LEAST_SIDE || row.length !== squares[0].length)
  )
    return false;
  const kinds = kindsIn(template);
  return (
    kinds.length >= 2 &&
    kinds.length <= MOST_KINDS &&
    kinds[1][1].length >= 2 &&
    kinds.slice(2).every(([, places]) => places.length <= 2)
  );
}

/** The longest run of lines that is a maze: of words with spaces or commas between, or of characters. */
export function templateIn(
  file: SourceFile,
  { from, to }: Span = { from: 0, to: file.text.length },
): Template | undefined {
  const lines = Array.from(file.text.slice(from, to).matchAll(/[^\r\n]+/g));
  // Words, characters, and characters without the spaces that end a line.
  const runs = [/[^\s,]+/g, /./g, /.(?=.*\S)|\S/g].flatMap((square) => {
    const rows = lines.map((line) =>
      Array.from(line[0].matchAll(square), ({ 0: symbol, index }) => ({
        from: from + line.index + index,
        to: from + line.index + index + symbol.length,
      })),
    );
    const firsts = [...rows.keys(), rows.length].filter((at) => rows.at(at)?.length !== rows[at - 1]?.length);
    // A line of ends may be as long as a row.
    return firsts
      .slice(1)
      .flatMap((end, at) => [
        [firsts[at], end],
        [firsts[at] + 1, end],
        [firsts[at], end - 1],
      ])
      .map(([first, end]) => ({
        squares: rows.slice(first, end),
        around: [rows[first - 1], rows[end]].filter(Boolean),
      }));
  });
  /** A row that was left out would give the program walls that Clew knows nothing of. */
  const isRowOf = (template: Template, row: Span[]) =>
    row.length > Math.max(NUMBERS_OF_ENDS, template.squares[0].length / 2) &&
    row.filter((span) => commonestIn(template).slice(0, 2).includes(textIn(file, span))).length >=
      row.length - 2;
  return runs
    .filter(({ squares }) => squares.length > 0 && squares[0].length > 0)
    .map(({ squares, around }) => ({
      around,
      template: { ...file, squares, span: { from: squares[0][0].from, to: squares.flat().at(-1)?.to ?? to } },
    }))
    .find(({ template, around }) => isMaze(template) && !around.some((row) => isRowOf(template, row)))
    ?.template;
}

const tilesUnder = (template: Template, wall: string): Tiles =>
  symbolsOf(template).map((row) => row.map((symbol) => (symbol === wall ? WALL : FLOOR)).join(''));

const isOnBorder = (tiles: Tiles, row: number, col: number) =>
  row % (tiles.length - 1) === 0 || col % (tiles[0].length - 1) === 0;

function roomOf(tiles: Tiles): Tiles {
  const border = mapped(tiles, (square, row, col) => (isOnBorder(tiles, row, col) ? square : '')).join('');
  const isFramed = border.replaceAll(FLOOR, '').length >= FRAMED * border.length;
  return mapped(tiles, (square, row, col) => (isFramed && isOnBorder(tiles, row, col) ? square : FLOOR));
}

/** The first and the last cell of whatever the program prints for its own maze. */
function endsPrinted(tiles: Tiles, execution: Execution): number[][][] {
  const maze = mazeOf(withEnds(tiles, [0, 0], [tiles.length - 1, tiles[0].length - 1]));
  const parts = partsIn(maze, execution);
  const { path } = readOutput(maze, parts, { endpoints: 'answer' }, {});
  const lists = parts.flatMap((part) =>
    part.form === 'cells'
      ? sequencesOf(maze, part, {}).map(({ cells }) => [cells[0], cells[cells.length - 1]])
      : [],
  );
  return [...(path?.check.legal ? [[path.check.start, path.check.goals[0]]] : []), ...lists]
    .filter((ends) => !ends.includes(NO_CELL))
    .slice(0, 4)
    .map((ends) => ends.map((cell) => [rowOf(maze, cell), colOf(maze, cell)]));
}

/** Cells that the source names in pairs, as in `solve(1, 1, 8, 8)` or `start = (0, 4)` and `end = (5, 0)`. */
function cellsWritten({ text, span }: Template): number[][] {
  const rest = `${text.slice(0, span.from)};${text.slice(span.to)}`;
  return Array.from(
    rest.matchAll(
      /(?<![\w.-])(\d{1,2})(?![\w.])(?=(?:\s*,\s*|\s+|\s*[,;]\s*(?:int\s+)?[\w.]+\s*=\s*)(\d{1,2})(?![\w.]))/g,
    ),
    ([, row, col]) => [Number(row), Number(col)],
  );
}

function endsWritten(template: Template): number[][][] {
  const pairs = cellsWritten(template);
  const likely = pairs.flatMap((start, at) => pairs.slice(at + 1, at + 3).map((goal) => [start, goal]));
  const turned = [...likely, ...likely.map((ends) => ends.map((place) => place.toReversed()))];
  return [...turned, ...turned.map((ends) => ends.map((place) => place.map((at) => at - 1)))].filter(
    (ends) => !ends.flat().includes(-1),
  );
}

/** Each likely choice of wall and ends, the likeliest first.
 * @param own What the program printed with the template as it is. */
export function rolesOf(
  template: Template,
  own: Execution,
  { start: toldStart, goal: toldGoal }: ProgramCorrections = {},
): Roles[] {
  const [[first], [second], ...rare] = kindsIn(template);
  const markers = rare
    .filter(([, places]) => places.length === 1)
    .sort(([a], [b]) => Number(STARTS.test(b)) - Number(STARTS.test(a)));
  const [rows, cols] = [template.squares.length, template.squares[0].length];
  const walls = [first, second].sort((a, b) => Number(FLOORS.test(a)) - Number(FLOORS.test(b)));
  const all = walls.flatMap((wall) => {
    const tiles = tilesUnder(template, wall);
    const doors = tiles.flatMap((line, row) =>
      Array.from(line).flatMap((square, col) =>
        square === FLOOR && isOnBorder(tiles, row, col) ? [[row, col]] : [],
      ),
    );
    const [marked, corners] = [
      markers.map(([, [place]]) => place),
      [0, 1].map((inset) => [
        [inset, inset],
        [rows - 1 - inset, cols - 1 - inset],
      ]),
    ];
    const [printed, written] = [endsPrinted(tiles, own), endsWritten(template)];
    const pairs = [
      ...(marked.length >= 2
        ? [marked.slice(0, 2), [marked[1], marked[0]]]
        : marked.flatMap((place) =>
            corners.flatMap(([start, goal]) => [
              [start, place],
              [place, goal],
            ]),
          )),
      ...rare.flatMap(([, places]) => (places.length === 2 ? [places, places.toReversed()] : [])),
      ...corners,
      ...(doors.length === 2 ? [doors, doors.toReversed()] : []),
      // A path may leave out its ends, so ends in the source that are beside those printed come first.
      ...written.filter((ends) =>
        printed.some((near) =>
          [near, near.toReversed()].some((each) =>
            each.every((place, at) => movesBetween(place, ends[at]) <= 1),
          ),
        ),
      ),
      ...printed,
      ...written,
      ...(marked.length === 1
        ? [...doors.slice(0, 2), ...cellsWritten(template)].map((start) => [start, marked[0]])
        : []),
    ];
    return pairs
      .map(([start, goal]) => [toldStart ?? start, toldGoal ?? goal])
      .filter(
        (ends) =>
          movesBetween(ends[0], ends[1]) > 1 && ends.every(([row, col]) => tiles.at(row)?.at(col) === FLOOR),
      )
      .map((ends) => ({ wall, floor: wall === first ? second : first, ends }));
  });
  return [...new Map(all.map((roles) => [JSON.stringify(roles), roles])).values()].slice(0, MOST_ROLES);
}

/** The symbol of each square of a maze. The ends keep theirs. */
export const symbolsFor = (template: Template, { wall, floor }: Roles, tiles: Tiles): string[][] =>
  symbolsOf(template).map((symbols, row) =>
    symbols.map((symbol, col) => ({ [WALL]: wall, [FLOOR]: floor })[tiles[row][col]] ?? symbol),
  );

/** The template's whole text, with another maze in it. */
export function filled(template: Template, roles: Roles, tiles: Tiles): string {
  const symbols = symbolsFor(template, roles, tiles);
  return spliced(
    template.text,
    template.squares.flatMap((spans, row) =>
      spans.map((span, col) => ({ ...span, text: symbols[row][col] })),
    ),
  );
}

export function templateIntake(
  template: Template,
  kind: 'array' | 'sample',
  roles: Roles,
  run: Intake['run'],
): Intake {
  const { name: file, text, span, squares } = template;
  const {
    wall,
    ends: [start, goal],
  } = roles;
  const tiles = tilesUnder(template, wall);
  const [original, room] = [tiles, roomOf(tiles)].map((each) => withEnds(each, start, goal));
  const place = { file, first: lineOf(text, span.from), last: lineOf(text, span.to) };
  const facts = {
    file,
    line: place.first,
    rows: squares.length,
    cols: squares[0].length,
    wall,
    start: `(${start.join()})`,
    goal: `(${goal.join()})`,
  };
  const write = (each: Tiles) => {
    const whole = filled(template, roles, each);
    return kind === 'sample' ? whole : `${whole.slice(span.from, span.to + whole.length - text.length)}\n`;
  };
  const understood = {
    inlet: kind === 'array' ? arrayInletOf(template).id : 'input',
    wall,
    start,
    goal,
    place,
  };
  return { shape: { room, original }, write, run, notes: [remark(`takes-${kind}`, facts)], understood };
}

export function arrayInletOf({ name: file, text, span }: Template): Inlet {
  const line = lineOf(text, span.from);
  return { id: `array ${file} ${line}`, name: remark('inlet-array', { file, line }) };
}
