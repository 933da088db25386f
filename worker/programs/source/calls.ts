/** The forms in which a Python or JavaScript function may want its maze. */
import type { Intake, Shape } from '../calibration/intake.js';
import {
  DIGIT_MARKS,
  digitsFor,
  lettersIn,
  marksIn,
  namesAWall,
  symbolFor,
  type Hints,
  type Symbols,
} from '../calibration/symbols.js';
import type { Runner } from '../protocol.js';
import { GOAL, placeOf, START, type Tiles } from '../tiles.js';
import { remark } from '../remarks.js';
import { lineOf } from './syntax.js';
import { argumentsOf, callInletOf, type Callable } from './callables.js';
import { CALLED } from './callers.js';

export function callIntakes(
  { name, parameters, file, span }: Callable,
  runner: Runner,
  hints: Hints,
  weighsCosts: boolean,
): Intake[] {
  const roles = argumentsOf(parameters) ?? [];
  const [hasStart, hasGoal] = [/start|problem/, /goal|problem/].map((role) =>
    roles.some((own) => role.test(own)),
  );
  const digits = digitsFor(weighsCosts).slice(Number(roles.includes('problem')));
  const comparesDigits = hints.compared.some((own) => /[01]/.test(own));
  const letters = comparesDigits ? [...digitsFor(false), ...lettersIn(hints)] : lettersIn(hints);
  const marks = hasGoal ? [] : DIGIT_MARKS;
  const numbers = [
    ...digits,
    ...marks.flatMap((own) => digitsFor(false).map((symbols) => ({ ...symbols, ...own }))),
  ].map((symbols) => ({ symbols, rows: 'numbers' }));
  const texts = letters
    .flatMap((symbols) => [...marksIn(hints).map((own) => ({ ...symbols, ...own })), symbols])
    .flatMap((symbols) => ['lists', 'strings'].map((rows) => ({ symbols, rows })));
  const forms: { symbols: Symbols; rows: string }[] =
    comparesDigits || namesAWall(hints) ? [...texts, ...numbers] : [...numbers, ...texts];
  // A function that is not told the width may count on a square.
  const squares = roles.includes('cols') || roles.includes('problem') ? [false] : [false, true];
  return (hasStart ? [false, true] : [false]).flatMap((isColumnFirst) =>
    forms.flatMap(({ symbols, rows }) =>
      squares.map((isSquare): Intake => {
        const valuesOf = (tiles: Tiles) => {
          const lists = tiles.map((line) => Array.from(line, (square) => symbolFor(square, symbols)));
          const maze = lists.map((list) =>
            rows === 'numbers' ? list.map(Number) : rows === 'strings' ? list.join('') : list,
          );
          const [start, goal] = [START, GOAL].map((end) =>
            isColumnFirst ? placeOf(tiles, end).reverse() : placeOf(tiles, end),
          );
          return {
            maze,
            start,
            goal,
            rows: tiles.length,
            cols: tiles[0].length,
            start0: start[0],
            start1: start[1],
            goal0: goal[0],
            goal1: goal[1],
          };
        };
        const shape: Shape = {
          isCornered: !(hasStart || symbols.start) || !(hasGoal || symbols.goal),
          isSquare,
          hasCosts: symbols.hasCosts,
        };
        return {
          shape,
          write(tiles) {
            const values: Record<string, unknown> = valuesOf(tiles);
            const shown = roles.includes('problem')
              ? ['maze', 'start', 'goal'].map((role) => [role, role])
              : roles.map((role, at) => [parameters[at], role]);
            return shown
              .map(
                ([parameter, role]) =>
                  `${parameter} = ${JSON.stringify(values[role]).replace(/(?<=[\]"]),(?=\[|"[^"]{2})/g, ',\n  ')}\n`,
              )
              .join('');
          },
          async run(tiles, limits) {
            const execution = await runner(JSON.stringify(valuesOf(tiles)), limits);
            return { ...execution, output: execution.output.split(`${CALLED}\n`).at(-1) ?? '' };
          },
          notes: [remark('takes-call', { call: `${name}(${parameters.join(', ')})`, wall: symbols.wall })],
          understood: {
            inlet: callInletOf({ name }).id,
            wall: symbols.wall,
            place: {
              file: file.name,
              first: lineOf(file.text, span.from),
              last: lineOf(file.text, span.from),
            },
          },
        };
      }),
    ),
  );
}
