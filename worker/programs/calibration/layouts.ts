/** The layouts in which programs read a maze, the commonest first. */
import type { Runner } from '../protocol.js';
import { framed, GOAL, openRoom, placeOf, START, WALL, withEnds, type Tiles } from '../tiles.js';
import { remark } from '../remarks.js';
import type { Intake, Shape } from './intake.js';
import {
  DIGIT_MARKS,
  digitsFor,
  lettersIn,
  marksIn,
  symbolFor,
  type Hints,
  type Symbols,
} from './symbols.js';

/** Ends that are given as numbers, before or after the maze. */
interface GivenEnds {
  which: string[];
  base: number;
  isBefore: boolean;
  /** Between the two ends, and between the two numbers of each. */
  between: string;
  within: string;
}

interface InputLayout {
  /** In it, `rows`, `cols` and `walls` stand for numbers. With `walls`, a list of the walls' places stands for the grid. */
  header: string;
  symbols: Symbols;
  separator: string;
  /** Ends that are neither marked nor given are corners: of the maze, or inside its frame. */
  ends?: GivenEnds | 'framed';
  /** For a program that reads a square of a fixed size. */
  side?: number;
  isProbedSquare?: boolean;
}

type Ranked<Choice> = Choice & { rank: number };

const MOST_LAYOUTS = 400;
/** No header comes first, since a program that reads none may take one for a row. */
const HEADERS = ['', 'rows cols', 'rows', 'cols rows', '1\nrows cols', 'rows\ncols'];

const givenEnds = (which: string[], betweens: string[], within = ' '): GivenEnds[] =>
  [false, true].flatMap((isBefore) =>
    betweens.flatMap((between) => [0, 1].map((base) => ({ which, base, isBefore, between, within }))),
  );

function textOf({ header, symbols, separator, ends }: InputLayout, tiles: Tiles): string {
  const given = typeof ends === 'object' ? ends : undefined;
  const named = (place: number[]) => place.map((at) => at + (given?.base ?? 0)).join(given?.within);
  const walls = tiles.flatMap((line, row) =>
    Array.from(line.matchAll(/#/g), ({ index }) => named([row, index])),
  );
  const numbers: Record<string, number> = { rows: tiles.length, cols: tiles[0].length, walls: walls.length };
  const size = header.replace(/[a-z]+/g, (name) => String(numbers[name]));
  const grid = (
    header.includes('walls')
      ? walls
      : tiles.map((line) => Array.from(line, (square) => symbolFor(square, symbols)).join(separator))
  ).join('\n');
  const places = given?.which.map((end) => named(placeOf(tiles, end))).join(given.between);
  return (given?.isBefore ? [size, places, grid] : [size, grid, places]).filter(Boolean).join('\n');
}

function gridsFor(
  hints: Hints | undefined,
  weighsCosts: boolean,
): Ranked<Pick<InputLayout, 'symbols' | 'separator'>>[] {
  const ranked = (all: Symbols[], separator: string, first = 0) =>
    all.map((symbols, at) => ({ symbols, separator, rank: first + Math.min(at, 2 + at / 4) }));
  const [digits, letters] = [digitsFor(weighsCosts), lettersIn(hints)];
  return [
    ...ranked(digits, ' '),
    ...ranked(letters, ''),
    ...ranked(digits, '', hints?.characters.some((own) => /[01]/.test(own)) ? 0 : 2),
    ...ranked(letters, ' ', 2),
    ...ranked(hints?.characters.includes(',') ? digits : [], ','),
  ];
}

function endsFor(symbols: Symbols, hints?: Hints): Ranked<Pick<InputLayout, 'symbols' | 'ends'>>[] {
  const isNumeric = /\d/.test(symbols.wall);
  const marks = [
    ...marksIn(hints).map((own, at) => ({
      symbols: { ...symbols, ...own },
      rank: at + 3 * Number(isNumeric),
    })),
    ...(isNumeric ? DIGIT_MARKS : []).map((own, at) => ({
      symbols: { ...symbols, ...own, hasCosts: false },
      rank: 2 + at / 2,
    })),
  ];
  const marked = marks.flatMap((own) =>
    own.symbols.start
      ? [own]
      : [own, ...givenEnds([START], [' ']).map((ends, at) => ({ ...own, ends, rank: own.rank + at / 2 }))],
  );
  const [plain, commas] = [
    givenEnds([START, GOAL], [' ', '\n']),
    hints?.readsCommas ? givenEnds([START, GOAL], ['\n'], ',') : [],
  ];
  const unmarked = [undefined, ...plain.slice(0, 2), 'framed' as const, ...commas, ...plain.slice(2)];
  return [...marked, ...unmarked.map((ends, at) => ({ symbols, ends, rank: at / 2 }))];
}

function layoutsFor(hints: Hints | undefined, weighsCosts: boolean): InputLayout[] {
  const headers = hints?.readsCommas ? HEADERS.toSpliced(3, 0, 'rows,cols') : HEADERS;
  const grids = gridsFor(hints, weighsCosts).flatMap(({ symbols, separator, rank }) =>
    endsFor(symbols, hints).flatMap((own) => [
      ...headers.map((header, at) => ({
        ...own,
        header,
        separator,
        rank: rank + own.rank + Math.max(0, 1.2 * (at - 1.6)),
      })),
      // After both orders of the sides have failed, for a program that mixes them up.
      { ...own, header: 'rows cols', separator, isProbedSquare: true, rank: rank + own.rank + 3.5 },
      ...(typeof own.ends === 'object' || own.symbols.start ? [] : (hints?.sides ?? [5])).map((side, at) => ({
        ...own,
        header: '',
        separator,
        side,
        rank: rank + own.rank + at + 1,
      })),
    ]),
  );
  const lists = givenEnds([START, GOAL], [' ']).map((ends) => ({
    header: 'rows cols walls',
    symbols: { wall: WALL, floor: '' },
    separator: '',
    ends,
    rank: 2,
  }));
  return [...grids, ...lists].sort((a, b) => a.rank - b.rank).slice(0, MOST_LAYOUTS);
}

function shapeOf({ header, ends, side, isProbedSquare, symbols: { start, hasCosts } }: InputLayout): Shape {
  const isFramed = ends === 'framed';
  const frame = Number(isFramed);
  if (side === undefined)
    return {
      isCornered: !start && typeof ends !== 'object',
      isFramed,
      isSquare: header === 'rows',
      isProbedSquare,
      hasCosts,
    };
  const open = isFramed ? framed(openRoom(side - 2, side - 2)) : openRoom(side, side);
  return { room: withEnds(open, [frame, frame], [side - 1 - frame, side - 1 - frame]), hasCosts };
}

export function inputIntakes(runner: Runner, weighsCosts: boolean, hints?: Hints): Intake[] {
  const write = (layout: InputLayout, tiles: Tiles) =>
    textOf(layout, tiles) + (hints?.splitsLines ? '' : '\n');
  return layoutsFor(hints, weighsCosts).map((layout) => ({
    shape: shapeOf(layout),
    write: (tiles) => write(layout, tiles),
    run: (tiles, limits) => runner(write(layout, tiles), limits),
    notes: [
      layout.header.includes('walls')
        ? remark('takes-wall-list', {})
        : remark('takes-input', { wall: layout.symbols.wall }),
    ],
    understood: { inlet: 'input', wall: layout.symbols.wall },
  }));
}
