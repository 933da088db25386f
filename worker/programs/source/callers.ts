/** The scripts that call a function with a maze, and print what it returns. */
import { MAZE_FILE, type SourceFile } from '../protocol.js';
import type { Language } from './files.js';
import { argumentsOf, type Callable } from './callables.js';

/** CS188's states are (x, y) with y upwards, and its successors come north, south, east and west. */
const pythonCaller = (
  { file, name, owner, built }: Callable,
  roles: string[],
) => `import contextlib, io, json, os, random, sys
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
random.seed(1)
path = os.path.join(sys.path[0], ${JSON.stringify(file.name)})
module = sys.modules["student"] = type(sys)("student")
module.__file__, program = path, vars(module)
with open(path, encoding="utf-8") as source, contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(EOFError, SystemExit):
    exec(compile(source.read(), path, "exec"), program)
values = [given[role] for role in ${JSON.stringify(roles)}]
result = ${owner ? `program["${owner}"](*values[:${built}]).${name}` : `program["${name}"]`}(*values[${built}:])
for part in result if isinstance(result, tuple) and not all(isinstance(own, tuple) for own in result) else [result]:
    part = list(part) if type(part).__name__ in ("deque", "generator", "list_reverseiterator") else part
    is_grid = isinstance(part, list) and len(part) == given["rows"] and all(isinstance(row, list) and len(row) == given["cols"] for row in part)
    print("\\n".join(" ".join(map(str, row)) for row in part) if is_grid else part)
`;

/** What the program prints as it loads is its own demonstration. */
export const CALLED = '-- Clew calls the function --';
const javascriptCaller = ({ name, owner, built }: Callable, roles: string[]) => `
;{
  const given = JSON.parse(process.getBuiltinModule('fs').readFileSync('${MAZE_FILE}', 'utf8'));
  for (const end of [given.start, given.goal]) Object.assign(end, { x: end[0], y: end[1], r: end[0], c: end[1], row: end[0], col: end[1] });
  console.log('${CALLED}');
  const call = ${owner ? `(...all) => (typeof ${owner}.${name} === 'function' ? ${owner} : new ${owner}(...all.splice(0, ${built}))).${name}(...all)` : name};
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
