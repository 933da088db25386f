/** Calls a Python or JavaScript function that takes a maze, and prints what it returns. */
import type { Intake, Shape } from '../calibration/intake.js';
import {
  DIGIT_MARKS,
  digitsFor,
  lettersIn,
  marksIn,
  symbolFor,
  type Hints,
  type Symbols,
} from '../calibration/symbols.js';
import { MAZE_FILE, type Runner, type SourceFile, type Task, type Inlet } from '../protocol.js';
import { GOAL, placeOf, START, type Tiles } from '../tiles.js';
import { remark } from '../remarks.js';
import { searchesNamedIn, type Language } from './files.js';
import { itemsOf, lineOf, textIn, type ParsedFile, type Span } from './syntax.js';

export interface Callable {
  file: ParsedFile;
  name: string;
  /** The class that it is a method of. */
  owner?: string;
  /** Those without a default. */
  parameters: string[];
  span: Span;
}

const MOST_FUNCTIONS = 4;
const SOLVES = /sol[uv]|search|path|route|find|maze|shortest|escape|dist/i;
const ROLES = {
  maze: /maze|grid|matrix|board|map|cost|lab|arr|mat|field|world|graph/i,
  start: /start|src|source|begin|origin|entr|init|from|^s$/i,
  goal: /goal|end|dest|dst|target|exit|finish|stop|^to$|^[etg]$/i,
  rows: /^(?:n_?)?rows?$|^[nh]$|height/i,
  cols: /^(?:n_?)?col(?:umn)?s?$|^[mw]$|width/i,
};

const COORDINATE = /^(?:s|start_?|cur\w*?_?)?(?:[xyijrc]|row|col|column)$/i;

function callablesOf(file: ParsedFile): Callable[] {
  return file.nodes.flatMap((node) => {
    if (node.name !== 'ParamList' || !node.parent) return [];
    const { parent } = node;
    const head = file.text.slice(Math.max(0, node.from - 80), node.from);
    const name = /(\w+)\s*(?:=\s*(?:function\s*\w*\s*)?)?$/.exec(head.replace(/=\s*function\s*$/, ''))?.[1];
    const outers: string[] = [];
    let owner: string | undefined;
    for (let outer = parent.parent; outer; outer = outer.parent) {
      outers.push(outer.name);
      if (/^Class(?:Definition|Declaration)$/.test(outer.name))
        owner = /class\s+(\w+)/.exec(textIn(file, outer))?.[1];
    }
    if (!name || outers.some((outer) => /Function|Method|(?:While|For|Try|With|If)Statement/.test(outer)))
      return [];
    const parameters = itemsOf(node)
      .filter(
        (item) =>
          /^Variable/.test(item.name) &&
          !/^\s*(?::[^=,]*)?=/.test(file.text.slice(item.to, node.to)) &&
          !/=\s*$/.test(file.text.slice(node.from, item.from)),
      )
      .map((item) => textIn(file, item))
      .filter((parameter) => parameter !== 'self');
    return { file, name, owner, parameters, span: parent };
  });
}

export const callInletOf = ({ name }: Pick<Callable, 'name'>): Inlet => ({
  id: `call ${name}`,
  name: remark('inlet-call', { name }),
});

/** The functions that could be given a maze, the likeliest first. */
export function callablesIn(files: ParsedFile[], { search }: Task): Callable[] {
  const rankOf = ({ name }: Callable) =>
    search && searchesNamedIn(name).includes(search)
      ? 0
      : SOLVES.test(name) || (!search && isNamedSearch(name))
        ? 1
        : 2;
  return files
    .flatMap(callablesOf)
    .filter(({ parameters }) => argumentsOf(parameters))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

const isNamedSearch = (name: string) => searchesNamedIn(name).length > 0;

/** A function that is named after another search would fail as that search, which is no fault. */
export const worthCalling = (callables: Callable[], { search }: Task): Callable[] =>
  callables
    .filter(({ name }) => !search || searchesNamedIn(name).includes(search) || !isNamedSearch(name))
    .slice(0, MOST_FUNCTIONS);

/** What each parameter is given: a field of the input. */
function argumentsOf(parameters: string[]): string[] | undefined {
  if (parameters.length === 1) return [/problem/i.test(parameters[0]) ? 'problem' : 'maze'];
  if (parameters.length === 5 && ROLES.maze.test(parameters[0]))
    return ['maze', 'start0', 'start1', 'goal0', 'goal1'];
  if (
    parameters.length === 3 &&
    ROLES.maze.test(parameters[0]) &&
    parameters.slice(1).every((parameter) => COORDINATE.test(parameter))
  )
    return ['maze', 'start0', 'start1'];
  const named = parameters.map(
    (parameter) => Object.entries(ROLES).find(([, pattern]) => pattern.test(parameter))?.[0],
  );
  const isWhole =
    named.includes('maze') &&
    new Set(named).size === named.length &&
    named.includes('start') === named.includes('goal');
  if (isWhole && !named.includes(undefined)) return named.filter((role) => role !== undefined);
  return parameters.length === 3 && !named.includes('rows') ? ['maze', 'start', 'goal'] : undefined;
}

/** CS188's states are (x, y) with y upwards, and its successors come north, south, east and west. */
const pythonCaller = (
  { file, name, owner }: Callable,
  roles: string[],
) => `import contextlib, io, json, os, runpy, sys
given = json.load(sys.stdin)
given["start"], given["goal"] = tuple(given["start"]), tuple(given["goal"])

class Problem:
    def state(self, place):
        return place[1], given["rows"] - 1 - place[0]
    def cost(self, x, y):
        return given["maze"][given["rows"] - 1 - y][x] if 0 <= x < given["cols"] and 0 <= y < given["rows"] else 0
    def getStartState(self):
        return self.state(given["start"])
    def isGoalState(self, state):
        return state == self.state(given["goal"])
    def getSuccessors(self, state):
        ahead = [((state[0] + x, state[1] + y), action) for action, (x, y) in STEPS.items()]
        return [(place, action, self.cost(*place)) for place, action in ahead if self.cost(*place)]
    def getCostOfActions(self, actions):
        (x, y), total = self.getStartState(), 0
        for action in actions:
            x, y = x + STEPS[action][0], y + STEPS[action][1]
            total += self.cost(x, y)
        return total

STEPS = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}
given["problem"] = Problem()
given["problem"].goal = Problem().state(given["goal"])
with contextlib.redirect_stdout(io.StringIO()):
    program = runpy.run_path(os.path.join(sys.path[0], ${JSON.stringify(file.name)}))
result = ${owner ? `program["${owner}"]().${name}` : `program["${name}"]`}(${roles.map((role) => `given["${role}"]`).join(', ')})
for part in result if isinstance(result, tuple) and not all(isinstance(own, tuple) for own in result) else [result]:
    part = list(part) if type(part).__name__ in ("deque", "generator", "list_reverseiterator") else part
    is_grid = isinstance(part, list) and len(part) == given["rows"] and all(isinstance(row, list) and len(row) == given["cols"] for row in part)
    print("\\n".join(" ".join(map(str, row)) for row in part) if is_grid else part)
`;

/** What the program prints as it loads is its own demonstration. */
const CALLED = '-- Clew calls the function --';
const javascriptCaller = ({ name, owner }: Callable, roles: string[]) => `
;{
  const given = JSON.parse(process.getBuiltinModule('fs').readFileSync('${MAZE_FILE}', 'utf8'));
  for (const end of [given.start, given.goal]) Object.assign(end, { x: end[0], y: end[1], r: end[0], c: end[1], row: end[0], col: end[1] });
  console.log('${CALLED}');
  const call = ${owner ? `(...all) => (typeof ${owner}.${name} === 'function' ? ${owner} : new ${owner}()).${name}(...all)` : name};
  const result = call(${roles.map((role) => `given.${role}`).join(', ')});
  const isGrid = Array.isArray(result) && result.length === given.rows && result.every((row) => Array.isArray(row) && row.length === given.cols);
  console.log(isGrid ? result.map((row) => row.join(' ')).join('\\n') : JSON.stringify(result));
}
`;

/** The file to run, which joins the program's own or replaces one. */
export function callerOf(callable: Callable, language: Language): SourceFile {
  const { file, parameters } = callable;
  const roles = argumentsOf(parameters) ?? [];
  return language === 'python'
    ? { name: 'clew_caller.py', text: pythonCaller(callable, roles) }
    : { name: file.name, text: file.text + javascriptCaller(callable, roles) };
}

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
  const letters = [
    ...lettersIn(hints),
    ...(hints.characters.some((own) => /[01]/.test(own)) ? digitsFor(false) : []),
  ];
  const forms: { symbols: Symbols; rows: string }[] = [
    ...[
      ...digits,
      ...(hasGoal ? [] : DIGIT_MARKS).flatMap((marks) =>
        digitsFor(false).map((symbols) => ({ ...symbols, ...marks })),
      ),
    ].map((symbols) => ({ symbols, rows: 'numbers' })),
    ...letters
      .flatMap((symbols) => [...marksIn(hints).map((marks) => ({ ...symbols, ...marks })), symbols])
      .flatMap((symbols) => ['lists', 'strings'].map((rows) => ({ symbols, rows }))),
  ];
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
