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
  namesAWall,
  symbolFor,
  type Hints,
  type Symbols,
} from './symbols.js';

/** Ends that are given as numbers, before or after the maze. */
interface GivenEnds {
  which: string[];
  base: number;
  isBefore: boolean;
  isColumnFirst?: boolean;
  /** Between the two ends, and between the two numbers of each. */
  between: string;
  within: string;
}

export interface InputLayout {
  /** In it, `rows`, `cols` and `walls` stand for numbers. */
  header: string;
  symbols: Symbols;
  separator: string;
  /** Ends that are neither marked nor given are corners: of the maze, or inside its frame. */
  ends?: GivenEnds | 'framed';
  /** For a program that reads a square of a fixed size. */
  side?: number;
  /** A list of the walls' places stands for the grid. Their count may come first. */
  listsWalls?: 'plain' | 'counted';
  /** The maze is one line of nested lists, and each end a pair in brackets. */
  isLiteral?: boolean;
  isProbedSquare?: boolean;
}

type Ranked<Choice> = Choice & { rank: number };

const MOST_LAYOUTS = 400;
/** A number in a header that no maze has for its side. */
export const NO_SIDE = '99';
/** No header comes first, since a program that reads none may take one for a row. */
export const HEADERS = ['', 'rows cols', 'rows', 'cols rows', '1\nrows cols', 'rows\ncols'];

export const givenEnds = (which: string[], betweens: string[], within = ' '): GivenEnds[] =>
  [false, true].flatMap((isBefore) =>
    betweens.flatMap((between) => [0, 1].map((base) => ({ which, base, isBefore, between, within }))),
  );

export function textOf(
  { header, symbols, separator, ends, isLiteral, listsWalls }: InputLayout,
  tiles: Tiles,
): string {
  const given = typeof ends === 'object' ? ends : undefined;
  const named = (place: number[]) =>
    (given?.isColumnFirst ? place.toReversed() : place)
      .map((at) => at + (given?.base ?? 0))
      .join(given?.within);
  const walls = tiles.flatMap((line, row) =>
    Array.from(line.matchAll(/#/g), ({ index }) => named([row, index])),
  );
  const numbers: Record<string, number> = { rows: tiles.length, cols: tiles[0].length, walls: walls.length };
  const size = header.replace(/[a-z]+/g, (name) => String(numbers[name]));
  const grid = (
    listsWalls
      ? [...(listsWalls === 'counted' ? [walls.length] : []), ...walls]
      : tiles.map((line) => Array.from(line, (square) => symbolFor(square, symbols)).join(separator))
  ).join('\n');
  const places = given?.which
    .map((end) => named(placeOf(tiles, end)))
    .map((place) => (isLiteral ? `(${place})` : place))
    .join(given.between);
  const squares = isLiteral ? `[[${grid.replaceAll('\n', '],[')}]]` : grid;
  return (given?.isBefore ? [size, places, squares] : [size, squares, places]).filter(Boolean).join('\n');
}

function gridsFor(
  hints: Hints | undefined,
  weighsCosts: boolean,
): Ranked<Pick<InputLayout, 'symbols' | 'separator'>>[] {
  const ranked = (all: Symbols[], separator: string, first = 0) =>
    all.map((symbols, at) => ({ symbols, separator, rank: first + Math.min(at, 2 + at / 4) }));
  const [digits, letters] = [digitsFor(weighsCosts), lettersIn(hints)];
  return [
    ...ranked(digits, ' ', hints?.readsDigits ? 0.5 : 0),
    ...ranked(letters, '', !hints || namesAWall(hints) ? 0 : 1.5),
    ...ranked(digits, '', hints?.readsDigits ? 0 : 2),
    ...ranked(letters, ' ', 2),
    ...ranked(hints?.readsCommas ? digits : [], ','),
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
    givenEnds([START, GOAL], hints?.readsWords ? [' '] : [' ', '\n']),
    hints?.readsCommas ? givenEnds([START, GOAL], ['\n'], ',') : [],
  ];
  const unmarked = [undefined, ...plain.slice(0, 2), 'framed' as const, ...commas, ...plain.slice(2)];
  return [...marked, ...unmarked.map((ends, at) => ({ symbols, ends, rank: at / 2 }))];
}

/** How badly a layout's count of single numbers fits what the source reads. One more may be a square, read on its own. */
function misfitOf({ header, ends, listsWalls }: InputLayout, hints?: Hints): number {
  const count = (header.match(/\w+/g)?.length ?? 0) + (typeof ends === 'object' ? 2 * ends.which.length : 0);
  const spare = (hints?.valuesRead ?? count) - count - (listsWalls ? 2 : 0);
  return spare < 0 ? 3 : Math.min(3, spare / 2);
}

function layoutsFor(hints: Hints | undefined, weighsCosts: boolean): InputLayout[] {
  const usual = hints?.readsWords ? HEADERS.slice(0, -1) : HEADERS;
  const headers = hints?.readsCommas ? usual.toSpliced(3, 0, 'rows,cols') : usual;
  const grids = gridsFor(hints, weighsCosts).flatMap(({ symbols, separator, rank }) =>
    endsFor(symbols, hints).flatMap((own) => [
      ...headers.map((header, at) => ({
        ...own,
        header,
        separator,
        rank: rank + own.rank + Math.max(0, 1.2 * (at - 1.6)),
      })),
      // After both orders of the sides have failed: for a program that ignores the second, or that mixes them up.
      { ...own, header: `rows ${NO_SIDE}`, separator, rank: rank + own.rank + 3.4 },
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
  const lists = (
    [
      ['rows cols walls', 'plain'],
      ['rows cols', 'plain'],
      ['rows cols', 'counted'],
    ] as const
  ).flatMap(([header, listsWalls]) =>
    givenEnds([START, GOAL], ['\n']).map((ends) => ({
      header,
      symbols: { wall: WALL, floor: '' },
      separator: '',
      ends,
      listsWalls,
      rank: hints?.listsPlaces ? -9 : 2,
    })),
  );
  const literals = (hints?.readsLiterals ? digitsFor(weighsCosts) : []).flatMap((symbols) =>
    [...givenEnds([START, GOAL], ['\n'], ','), undefined].map((ends) => ({
      header: '',
      symbols,
      separator: ',',
      ends,
      isLiteral: true,
      rank: 0,
    })),
  );
  return [...literals, ...grids, ...lists]
    .map((layout) => ({ ...layout, rank: layout.rank + misfitOf(layout, hints) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_LAYOUTS);
}

export function shapeOf({
  header,
  ends,
  side,
  isProbedSquare,
  symbols: { start, hasCosts },
}: InputLayout): Shape {
  const isFramed = ends === 'framed';
  const frame = Number(isFramed);
  if (side === undefined)
    return {
      isCornered: !start && typeof ends !== 'object',
      isFramed,
      isSquare: header.includes('rows') && !header.includes('cols'),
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
      layout.listsWalls
        ? remark('takes-wall-list', {})
        : remark('takes-input', { wall: layout.symbols.wall }),
    ],
    understood: { inlet: 'input', wall: layout.symbols.wall },
  }));
}
