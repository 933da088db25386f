/** Programs as students write them, in JavaScript, and a way to run them in this process. They share no code with Clew. */
import { format } from 'node:util';
import { runInNewContext } from 'node:vm';

export const build =
  async (files) =>
  async (input, limits, changes = [], words = []) => {
    const { text } = changes.find(({ name }) => name === files[0].name) ?? files[0];
    let [output, errors] = ['', ''];
    const write = (more) => {
      if ((output += more).length > limits.characters) throw 'flooded';
    };
    const read = (name) =>
      name === 0
        ? input
        : (changes.find((file) => file.name === name)?.text ?? (name === 'maze.txt' ? input : ''));
    const globals = {
      console: {
        log: (...values) => write(`${format(...values)}\n`),
        error: (text) => (errors += `${text}\n`),
      },
      process: {
        argv: ['node', files[0].name, ...words],
        stdout: { write },
        getBuiltinModule: () => ({ readFileSync: read }),
      },
      readFileSync: read,
    };
    try {
      runInNewContext(text, globals, { timeout: limits.milliseconds });
      return { output, errors, ending: 'finished' };
    } catch (error) {
      const ending =
        error === 'flooded' ? error : error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? 'timeout' : 'crashed';
      return { output, errors: ending === 'crashed' ? String(error) : '', ending };
    }
  };

export const MAZE = `const maze = [
  [1, 1, 1, 1, 1, 1, 1, 1],
  [1, 0, 0, 1, 0, 0, 0, 1],
  [1, 0, 0, 1, 0, 1, 0, 1],
  [1, 0, 0, 0, 0, 1, 0, 1],
  [1, 0, 1, 1, 1, 0, 0, 1],
  [1, 0, 0, 0, 1, 0, 1, 1],
  [1, 0, 1, 0, 0, 0, 0, 1],
  [1, 1, 1, 1, 1, 1, 1, 1],
];
`;

const STEPS = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

/** `solve(maze, start, goal)` gives a shortest path, or undefined. */
export const bfs = (order = 'RDLU') => `
function solve(maze, start, goal) {
  const queue = [[start]], seen = new Set([String(start)]);
  while (queue.length > 0) {
    const path = queue.shift(), [r, c] = path.at(-1);
    if (r === goal[0] && c === goal[1]) return path;
    for (const [dr, dc] of ${JSON.stringify([...order].map((way) => STEPS[way]))}) {
      const next = [r + dr, c + dc];
      if (maze[next[0]]?.[next[1]] !== 0 || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([...path, next]);
    }
  }
}
`;

/** `walk(r, c)` calls `found(trail)` for every path to (6,6), until that returns true. */
export const backtracker = (order = 'RDLU') => `
const trail = [[1, 1]];
maze[1][1] = 2;
function walk(r, c) {
  if (r === 6 && c === 6) return found(trail);
  for (const [dr, dc] of ${JSON.stringify([...order].map((way) => STEPS[way]))}) {
    if (maze[r + dr][c + dc] !== 0) continue;
    maze[r + dr][c + dc] = 2;
    trail.push([r + dr, c + dc]);
    if (walk(r + dr, c + dc)) return true;
    trail.pop();
    maze[r + dr][c + dc] = 0;
  }
}
`;

export const LISTS = `const list = (path) => path.map((cell) => '(' + cell + ')').join(' ');\n`;
