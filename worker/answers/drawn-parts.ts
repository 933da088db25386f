/** Finds copies of the maze in a program's output. The maze is known, so it tells which symbol is the wall. */
import { WEIGHTS, type Lead } from '../formats/evidence.js';
import { addTo } from '../maze/groups.js';
import { BLANK_ID } from '../formats/grid/symbols.js';
import { tablesIn, type Table } from '../formats/grid/table.js';
import { judge } from '../formats/judge.js';
import { wayOfArrow } from '../formats/line-art/glyphs.js';
import { readLineArt } from '../formats/line-art/read-line-art.js';
import { Lifted, piecesOf } from '../formats/text/lifted.js';
import { headerAbove } from '../formats/text/margins.js';
import { range } from '../formats/text/runs.js';
import type { Source } from '../formats/text/source.js';
import { COLOURED_KEY, CUSTOMARY } from '../formats/tiles/vocabulary.js';
import { asTiles } from '../formats/tiles/write-tiles.js';
import type { Draft, ReadOptions } from '../formats/types.js';
import { layoutsOf } from '../formats/unwrap/layouts.js';
import { MazeError } from '../maze/errors.js';
import { isBlocked } from '../maze/grid.js';
import { MAX_SIDE } from '../maze/limits.js';
import type { Maze } from '../maze/maze.js';
import { hasThinWalls } from '../maze/square-faults.js';
import type { Part } from './parts.js';

type Drawing = Part & { form: 'drawing' };
/** Of an animation's many frames, the last ones are looked at. */
const MOST_FRAMES = 4;
const MOST_MARK_KINDS = 6;
const MARKERS = [...CUSTOMARY.start, ...CUSTOMARY.goal];

export function drawnParts(maze: Maze, source: Source): Drawing[] {
  if (source.count < maze.rows || source.count > 5 * MAX_SIDE) return [];
  const found = drawingsIn(maze, source);
  if (found.length < MOST_FRAMES) return found;
  const tail = piecesOf(source).slice(-(MOST_FRAMES - 1) * (found[0].lines.length + 3));
  const lines = found.flatMap((drawing) => drawing.lines);
  return [{ form: 'drawing', lines, choices: [] }, ...drawingsIn(maze, new Lifted(source, tail)).slice(-1)];
}

function drawingsIn(maze: Maze, whole: Source): Drawing[] {
  const byLine = new Map<number, Drawing>();
  const keep = (drawings: Drawing[]): Lead[] => {
    for (const drawing of drawings)
      if (!drawing.lines.some((line) => byLine.has(line)))
        for (const line of drawing.lines) byLine.set(line, drawing);
    return [];
  };
  // No lead ends in a reading, so the judge goes through them all, the likeliest first.
  judge(
    layoutsOf(whole, (layout) => [
      ...keep(inLineArt(maze, layout.source)),
      { follow: () => tablesIn(layout, (table) => keep(inTiles(maze, table))) },
    ]),
    WEIGHTS,
  );
  return [...new Set(byLine.values())].sort((a, b) => a.lines[0] - b.lines[0]);
}

function inLineArt(maze: Maze, source: Source): Drawing[] {
  const drafts = (symbols?: ReadOptions['symbols']) =>
    judge([{ follow: () => readLineArt(source, { symbols }) }], WEIGHTS, { reach: Infinity })
      .map(({ found }) => found)
      .filter(
        (found): found is Draft =>
          !(found instanceof MazeError) && found.rows === maze.rows && found.cols === maze.cols,
      );
  const marksOf = ({ marks = new Uint32Array(0), start, goals = [] }: Draft) =>
    Uint32Array.from([...marks, ...(start !== undefined && goals.length === 1 ? [start, ...goals] : [])]);
  return drafts().map((draft) => {
    const kinds = draft.symbols?.filter(({ role }) => role === 'path').map(({ symbol }) => symbol) ?? [];
    // One kind of mark may be the cells visited, and another the path.
    const without = (kinds.length === 2 ? kinds : []).flatMap((kind) =>
      drafts({ [kind]: 'floor' }).filter(({ lines }) => lines?.first === draft.lines?.first),
    );
    const choices = kinds.length === 0 ? [] : [draft, ...without].map((each) => ({ marks: marksOf(each) }));
    return { form: 'drawing', lines: range(draft.lines?.first ?? 1, draft.lines?.last ?? 0), choices };
  });
}

/** A table may hold several copies, one under the other, and a program may have put a wall around each. */
function inTiles(maze: Maze, table: Table): Drawing[] {
  const scale = hasThinWalls(maze) ? 2 : 1;
  const [rows, cols] = [maze.rows, maze.cols].map((side) => side * scale + scale - 1);
  const frame = table.cols === cols + 2 ? 1 : 0;
  const height = rows + 2 * frame;
  if (table.cols > cols + 2 * frame || table.cols < cols - (table.counts[BLANK_ID] > 0 ? 2 : 0)) return [];
  const { walls } = asTiles(maze);
  const cellOf = (square: number) => {
    const [row, col] = [Math.floor(square / cols), square % cols].map((at) => (at - scale + 1) / scale);
    return Number.isInteger(row) && Number.isInteger(col) ? [row * maze.cols + col] : [];
  };

  // A line above or below the only copy may look like a row.
  const isWhole = table.rows % height === 0;
  const spare = table.rows - height;
  const tops = isWhole
    ? range(0, table.rows / height - 1).map((copy) => copy * height)
    : spare > 0 && spare <= 2
      ? range(0, spare)
      : [];
  return tops.flatMap((offset): Drawing[] => {
    const squaresOf = new Map<string, number[]>();
    const keyAt = (square: number) => {
      const [row, col] = [offset + frame + Math.floor(square / cols), frame + (square % cols)];
      return col < table.cols ? table.symbols.keys[table.ids[row * table.cols + col]] : ' ';
    };
    // A program may print each square's cost where others print floor.
    const isCost = (square: number) =>
      !isBlocked(walls[square]) &&
      keyAt(square) ===
        String(
          cellOf(square)
            .map((cell) => maze.costs?.[cell])
            .at(0) ?? 0,
        );
    const countOf = (test: (square: number) => boolean) =>
      walls.filter((bits, square) => !isBlocked(bits) && test(square)).length;
    const showsCosts =
      maze.costs !== undefined && countOf(isCost) * 2 > countOf((square) => /^\d+$/.test(keyAt(square)));
    for (let square = 0; square < walls.length; square++) {
      const key = showsCosts && isCost(square) ? ' ' : keyAt(square);
      addTo(squaresOf, key, square);
    }
    const blocksIn = (squares: number[]) => squares.filter((square) => isBlocked(walls[square])).length;
    const blocks = walls.filter(isBlocked).length;
    const wall = [...squaresOf].find(
      ([, squares]) => blocksIn(squares) > 0.8 * blocks && blocksIn(squares) > 0.8 * squares.length,
    )?.[0];
    // A table of two symbols may show only the path, with walls and floor alike.
    const onPath = [...squaresOf.values()].find((squares) => blocksIn(squares) === 0 && blocks > 0);
    const isPathAlone = squaresOf.size === 2 && onPath !== undefined && onPath.length < walls.length - blocks;
    if (
      wall === undefined &&
      !isPathAlone &&
      (blocks > 0 || !(showsCosts || [...squaresOf.keys()].some((key) => /^[.*+:]$/.test(key))))
    )
      return [];
    if (!isWhole && blocksIn(squaresOf.get(wall ?? '') ?? []) < blocks) return [];
    squaresOf.delete(wall ?? '');

    const ends = [...squaresOf].filter(
      ([key, { length }]) => MARKERS.includes(key) && length === 1 && !squaresOf.has('4'),
    );
    const choices =
      isPathAlone && ends.length === 0
        ? [{ marks: Uint32Array.from(onPath.flatMap(cellOf)), isGuess: true }]
        : kindsOfMark(new Map([...squaresOf].filter(([key]) => ends.every(([end]) => end !== key)))).map(
            ([key, squares]) => ({
              marks: Uint32Array.from([...squares, ...ends.flatMap(([, own]) => own)].flatMap(cellOf)),
              against: { lessCommon: !/^(?:[*+:]|steps|arrows)$/.test(key) },
            }),
          );
    const top = table.run.first + offset;
    const first =
      offset === 0 || !isWhole
        ? (headerAbove(table.source, table.run.first).at(0)?.index ?? table.run.first)
        : top;
    const last = offset + height === table.rows ? table.run.last : top + height - 1;
    return [
      { form: 'drawing', lines: range(table.source.numberOf(first), table.source.numberOf(last)), choices },
    ];
  });
}

/** The symbols that may be the path, with their squares. Step numbers are one kind, and so are arrows. */
function kindsOfMark(squaresOf: Map<string, number[]>): [string, number[]][] {
  const keys = [...squaresOf.keys()];
  const floor =
    CUSTOMARY.floor.find((key) => squaresOf.has(key)) ??
    (keys.length === 1 && !/[*+:]/.test(keys[0]) ? keys[0] : undefined);
  const kinds = new Map<string, number[]>();
  for (const [key, squares] of squaresOf) {
    const isStep = /^\d+$/.test(key) && keys.filter((other) => /^\d+$/.test(other)).length > 3;
    const kind = isStep ? 'steps' : wayOfArrow(key) >= 0 || /^[UDLR|↗↘↙↖]$/.test(key) ? 'arrows' : key;
    if (key !== floor && key !== COLOURED_KEY) kinds.set(kind, (kinds.get(kind) ?? []).concat(squares));
  }
  return [...kinds].slice(0, MOST_MARK_KINDS);
}
