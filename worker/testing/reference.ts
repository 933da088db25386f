/** Plain, slow versions of what the engine does. They share no code with it, so that tests can compare. */

const MOVES = { U: [-1, 0, 1], R: [0, 1, 2], D: [1, 0, 4], L: [0, -1, 8] };

export function neighbours(maze, cell, order = 'URDL') {
  return [...order]
    .map((letter) => MOVES[letter])
    .filter(([, , wall]) => !(maze.walls[cell] & wall))
    .map(([down, right]) => cell + down * maze.cols + right);
}

/** Moves from a cell to each cell it can reach. */
export function distancesFrom(maze, from) {
  const distances = new Map([[from, 0]]);
  for (const [cell, moves] of distances) {
    for (const next of neighbours(maze, cell)) if (!distances.has(next)) distances.set(next, moves + 1);
  }
  return distances;
}

export function shortestMoves(maze) {
  const distances = distancesFrom(maze, maze.start);
  const reached = maze.goals.filter((goal) => distances.has(goal));
  return reached.length ? Math.min(...reached.map((goal) => distances.get(goal))) : null;
}

/** Recursive depth-first search. `states` holds the stack after each push and pop. */
export function recursiveDfs(maze, order) {
  const visited = [];
  const states = [];
  const visit = (stack) => {
    const cell = stack.at(-1);
    visited.push(cell);
    states.push(stack);
    if (maze.goals.includes(cell)) return stack;
    for (const next of neighbours(maze, cell, order)) {
      const path = visited.includes(next) ? null : visit([...stack, next]);
      if (path) return path;
    }
    states.push(stack.slice(0, -1));
    return null;
  };
  return { path: visit([maze.start]) ?? [], visited, states };
}

/** Breadth-first search. `states` holds the queue after each change. */
export function plainBfs(maze, order) {
  const queue = [maze.start];
  const visited = [maze.start];
  const states = [[...queue]];
  while (queue.length && !maze.goals.includes(visited.at(-1))) {
    const cell = queue.shift();
    states.push([...queue]);
    for (const next of neighbours(maze, cell, order)) {
      if (visited.includes(next)) continue;
      visited.push(next);
      queue.push(next);
      states.push([...queue]);
      if (maze.goals.includes(next)) break;
    }
  }
  return { visited, states };
}

/** The textbook loop over a stack or queue, in any variant. `states` holds the frontier after each change. */
export function plainFrontierSearch(maze, { algorithm, order, marking, stop }) {
  const frontier = [];
  const parents = new Map();
  const states = [];
  const note = () => states.push(frontier.map(({ cell }) => cell));
  const add = (cell, parent) => {
    const isFound = stop === 'found' && maze.goals.includes(cell);
    frontier.push({ cell, parent });
    note();
    if (marking === 'push' || isFound) parents.set(cell, parent);
    return isFound;
  };
  let goal = add(maze.start) ? maze.start : undefined;
  while (goal === undefined && frontier.length) {
    const { cell, parent } = algorithm === 'bfs' ? frontier.shift() : frontier.pop();
    note();
    if (marking === 'pop' && parents.has(cell)) continue;
    parents.set(cell, parent);
    if (stop === 'taken' && maze.goals.includes(cell)) goal = cell;
    else goal = neighbours(maze, cell, order).find((next) => !parents.has(next) && add(next, cell));
  }
  const visited = [...parents.keys()];
  const path = [];
  goal ??= visited.find((cell) => maze.goals.includes(cell));
  for (let cell = goal; cell !== undefined; cell = parents.get(cell)) path.unshift(cell);
  return { visited, path, states };
}

/** Everything that keeps the walls from being those of one connected maze with that many loops. */
export function faultsOf(maze, loops = 0) {
  const { rows, cols, walls } = maze;
  const faults = [];
  let passageEnds = 0;
  walls.forEach((bits, cell) => {
    if (bits > 15) faults.push(`reserved bits at ${cell}`);
    for (const [down, right, wall] of Object.values(MOVES)) {
      if (bits & wall) continue;
      const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + right];
      if (row < 0 || col < 0 || row >= rows || col >= cols) faults.push(`open edge at ${cell}`);
      else if (!neighbours(maze, row * cols + col).includes(cell)) faults.push(`one-sided wall at ${cell}`);
      passageEnds++;
    }
  });
  if (walls.length !== rows * cols) faults.push('wrong length');
  if (faults.length) return faults;
  if (distancesFrom(maze, 0).size !== rows * cols) faults.push('not connected');
  if (loops !== 'any' && passageEnds / 2 !== rows * cols - 1 + loops)
    faults.push(`${passageEnds / 2} passages`);
  return faults;
}

export const countDeadEnds = (maze) =>
  maze.walls.filter((_, cell) => neighbours(maze, cell).length === 1).length;

export function isLegalPath(maze, path) {
  return (
    path[0] === maze.start &&
    maze.goals.includes(path.at(-1)) &&
    new Set(path).size === path.length &&
    [...path].every((cell, i) => i === 0 || neighbours(maze, path[i - 1]).includes(cell))
  );
}

/** A tile maze from rows of `#`, `.`, `A` and `B`. `*` is a start that is also a goal. */
export function tileMaze(...lines) {
  const [rows, cols] = [lines.length, lines[0].length];
  const tiles = [...lines.join('')];
  const isOpen = (row, col) => (lines[row]?.[col] ?? '#') !== '#';
  const walls = Uint8Array.from(tiles, (tile, cell) =>
    tile === '#'
      ? 143
      : Object.values(MOVES).reduce(
          (bits, [down, right, wall]) =>
            isOpen(Math.floor(cell / cols) + down, (cell % cols) + right) ? bits : bits | wall,
          0,
        ),
  );
  const find = (symbols) => tiles.flatMap((tile, cell) => (symbols.includes(tile) ? [cell] : []));
  return { grid: 'square', rows, cols, walls, start: find('A*')[0], goals: find('B*') };
}

/** Back from the first goal, always to a cell nearer the start. */
export function shortestPath(maze: Maze): number[] {
  const distances = distancesFrom(maze, maze.start);
  const path = [maze.goals[0]];
  for (let moves = distances.get(path[0]) ?? 0; moves > 0; moves--)
    path.unshift(
      ...neighbours(maze, path[0])
        .filter((cell) => distances.get(cell) === moves - 1)
        .slice(0, 1),
    );
  return path;
}
