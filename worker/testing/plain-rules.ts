/** Plain, slow searches under any rules, on a square grid. They share no code with the engine. */

const POINTS = {
  N: [-1, 0],
  E: [0, 1],
  S: [1, 0],
  W: [0, -1],
  NE: [-1, 1],
  SE: [1, 1],
  SW: [1, -1],
  NW: [-1, -1],
};
const LETTERS = { U: 'N', R: 'E', D: 'S', L: 'W' };
const BOOKS = {
  yan: { order: 'RDLU' },
  clrs: { order: 'ULRD', stop: 'never' },
  cs50: { order: 'UDLR', pushes: 'all', stop: 'taken' },
  cs188: { order: 'UDRL', pushes: 'all', marking: 'pop', stop: 'taken', ties: 'oldest' },
};
const ORDERS = { dfs: 'DRLU', iddfs: 'DRLU', bfs: 'DLRU' };
const CLOSE = 1e-7;

function filledIn(options) {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const diagonals = options.diagonals ?? 'none';
  return {
    ...{ order: ORDERS[options.algorithm] ?? 'URDL', pushes: 'one', marking: 'push', stop: 'found' },
    ...{ ties: 'newest', weight: 1, diagonals, heuristic: diagonals === 'none' ? 'manhattan' : 'octile' },
    ...BOOKS[options.textbook],
    ...given,
  };
}

const placeOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** The cells one move away, in order. */
export function movesFrom(maze, cell, { order = 'URDL', diagonals = 'none' }) {
  const { rows, cols, walls } = maze;
  const [row, col] = placeOf(maze, cell);
  const points = order.includes(',')
    ? order.split(',')
    : [...[...order].map((letter) => LETTERS[letter]), 'NE', 'SE', 'SW', 'NW'];
  const isBlock = (at) => walls[at] >= 128;
  const isOpen = (a, b) => !(walls[Math.min(a, b)] & (Math.abs(a - b) === cols ? 4 : 2));
  return points.flatMap((point) => {
    const [down, right] = POINTS[point];
    if (row + down < 0 || row + down >= rows || col + right < 0 || col + right >= cols) return [];
    const next = cell + down * cols + right;
    if (point.length === 1) return isOpen(cell, next) ? [next] : [];
    if (diagonals === 'none' || isBlock(next)) return [];
    const passes = (a, b) => isOpen(a, b) || (diagonals === 'any' && (isBlock(a) || isBlock(b)));
    return [cell + right, cell + down * cols].every((side) => passes(cell, side) && passes(side, next))
      ? [next]
      : [];
  });
}

function costOfMove(maze, from, to) {
  const [[row, col], [toRow, toCol]] = [placeOf(maze, from), placeOf(maze, to)];
  return Math.hypot(row - toRow, col - toCol) * (maze.costs?.[to] ?? 1);
}

export const costOfPath = (maze, path) =>
  path.slice(1).reduce((sum, cell, at) => sum + costOfMove(maze, path[at], cell), 0);

export const isLegalUnder = (maze, path, rules) =>
  path[0] === maze.start &&
  maze.goals.includes(path.at(-1)) &&
  new Set(path).size === path.length &&
  path.slice(1).every((cell, at) => movesFrom(maze, path[at], rules).includes(cell));

/** The least that reaching a goal can cost, by relaxing until nothing changes. Infinity if there is no path. */
export function leastCost(maze, rules, costOf = costOfMove) {
  const best = new Map([[maze.start, 0]]);
  const changed = [maze.start];
  for (const cell of changed)
    for (const next of movesFrom(maze, cell, rules)) {
      const cost = best.get(cell) + costOf(maze, cell, next);
      if (cost >= (best.get(next) ?? Infinity) - CLOSE) continue;
      best.set(next, cost);
      changed.push(next);
    }
  return Math.min(...maze.goals.map((goal) => best.get(goal) ?? Infinity));
}

export const fewestMoves = (maze, rules) => leastCost(maze, rules, () => 1);

function oneAtATime(maze, rules, parents, taken) {
  const visit = (cell, parent) => {
    const isGoal = maze.goals.includes(cell);
    parents.set(cell, parent);
    if (isGoal && rules.stop === 'found') return cell;
    taken.push(cell);
    if (isGoal && rules.stop === 'taken') return cell;
    for (const next of movesFrom(maze, cell, rules)) {
      const goal = parents.has(next) ? undefined : visit(next, cell);
      if (goal !== undefined) return goal;
    }
  };
  return visit(maze.start);
}

function allAtOnce(maze, rules, parents, taken) {
  const frontier = [];
  const add = (cell, parent) => {
    const isFound = rules.stop === 'found' && maze.goals.includes(cell);
    frontier.push([cell, parent]);
    if (rules.marking === 'push' || isFound) parents.set(cell, parent);
    return isFound;
  };
  if (add(maze.start)) return maze.start;
  while (frontier.length) {
    const [cell, parent] = rules.algorithm === 'bfs' ? frontier.shift() : frontier.pop();
    if (taken.includes(cell)) continue;
    parents.set(cell, parent);
    taken.push(cell);
    if (rules.stop === 'taken' && maze.goals.includes(cell)) return cell;
    for (const next of movesFrom(maze, cell, rules)) if (!parents.has(next) && add(next, cell)) return next;
  }
}

function byKeys(maze, rules, parents, taken) {
  const { algorithm, heuristic, weight, ties } = rules;
  const isGreedy = algorithm === 'greedy';
  const cheapest = maze.costs ? Math.min(...maze.costs.filter((_, cell) => maze.walls[cell] < 128)) : 1;
  const distance = (cell, goal) => {
    const [down, across] = [0, 1].map((axis) =>
      Math.abs(placeOf(maze, cell)[axis] - placeOf(maze, goal)[axis]),
    );
    if (heuristic === 'octile') return Math.max(down, across) + (Math.SQRT2 - 1) * Math.min(down, across);
    return heuristic === 'manhattan' ? down + across : Math.hypot(down, across);
  };
  const costs = new Map();
  const entries = [];
  const add = (cell, parent, cost) => {
    const left = Math.min(...maze.goals.map((goal) => distance(cell, goal)));
    parents.set(cell, parent);
    costs.set(cell, cost);
    entries.push({
      cell,
      key: isGreedy ? left : algorithm === 'astar' ? cost + weight * cheapest * left : cost,
    });
    return isGreedy && maze.goals.includes(cell);
  };
  if (add(maze.start, undefined, 0)) return maze.start;
  while (entries.length) {
    const lowest = Math.min(...entries.map(({ key }) => key));
    const at = entries[ties === 'oldest' ? 'findIndex' : 'findLastIndex'](({ key }) => key < lowest + CLOSE);
    const [{ cell }] = entries.splice(at, 1);
    if (taken.includes(cell)) continue;
    taken.push(cell);
    if (maze.goals.includes(cell)) return cell;
    for (const next of movesFrom(maze, cell, rules)) {
      const cost = costs.get(cell) + costOfMove(maze, cell, next);
      const isBetter = !parents.has(next) || (!isGreedy && cost < costs.get(next) - CLOSE);
      if (isBetter && !taken.includes(next) && add(next, cell, cost)) return next;
    }
  }
}

/** What `solve` must give for `dfs`, `bfs`, `dijkstra`, `astar` and `greedy`. */
export function plainSolve(maze, options) {
  const rules = filledIn(options);
  const [parents, taken, path] = [new Map(), [], []];
  const search =
    { bfs: allAtOnce, dfs: rules.pushes === 'all' ? allAtOnce : oneAtATime }[rules.algorithm] ?? byKeys;
  const reached = search(maze, rules, parents, taken);
  const visited = [...parents.keys()];
  const goal = reached ?? visited.find((cell) => maze.goals.includes(cell));
  for (let cell = goal; cell !== undefined; cell = parents.get(cell)) path.unshift(cell);
  return { outcome: path.length ? 'solved' : 'no-path', visited, taken, path, cost: costOfPath(maze, path) };
}

/** Plain backtracking, up to a number of paths. A path ends at the first goal that it meets. */
export function plainPaths(maze, options, most) {
  const rules = filledIn({ ...options, algorithm: 'dfs' });
  const paths = [];
  const extend = (path) => {
    if (paths.length === most) return;
    if (maze.goals.includes(path.at(-1))) paths.push(path);
    else
      for (const next of movesFrom(maze, path.at(-1), rules))
        if (!path.includes(next)) extend([...path, next]);
  };
  extend([maze.start]);
  return paths;
}
