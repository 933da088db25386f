/** A student's program in many styles and with many slips. It shares no code with Clew. */
import { format } from 'node:util';

const STRIDES = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

export function student({
  search = 'bfs',
  order = 'UDLR',
  marks = 'push',
  prints = 'pop',
  stop = 'taken',
  recursive = false,
  ties = 'oldest',
  estimate = (down, across) => down + across,
  spell = (row, col) => `${row} ${col}`,
  answer = 'cells',
  slip = '',
} = {}) {
  function run(input, say) {
    const [header, ...grid] = input.trim().split('\n');
    const [rows, cols] = header.split(' ').map(Number);
    const find = (letter) =>
      grid.flatMap((line, row) => (line.includes(letter) ? [row, line.indexOf(letter)] : []));
    const [start, goal] = [slip === 'start-swapped' ? find('A').reverse() : find('A'), find('B')];
    const isGoal = (cell) => String(cell) === String(goal);
    const isInside = ([row, col]) =>
      ({
        'last-column': row >= 0 && col >= 0 && row < rows && col < cols - 1,
        'first-lines': row > 0 && col > 0 && row < rows && col < cols,
        'past-column': row >= 0 && col >= 0 && row < rows && col <= cols,
        'past-row': row >= 0 && col >= 0 && row <= rows && col < cols,
        'sizes-swapped': row >= 0 && col >= 0 && row < cols && col < rows,
      })[slip] ??
      (row >= 0 && col >= 0 && row < rows && col < cols);
    const squareAt = ([row, col]) => (slip === 'grid-swapped' ? grid[col][row] : grid[row][col]);
    let turns = 0;
    const around = ([row, col]) =>
      [...(order === 'varies' ? ['URDL', 'LDUR', 'DLRU'][turns++ % 3] : order)]
        .map((letter) => (slip === 'diagonal-down' && letter === 'D' ? [1, 1] : STRIDES[letter]))
        .map(([down, across]) => [row + down, slip === 'wraps' ? (col + across + cols) % cols : col + across])
        .filter((cell) => isInside(cell) && (slip === 'no-walls' || squareAt(cell) !== '#'))
        .map((cell) => (slip === 'push-swapped' ? cell.reverse() : cell));
    const visit = (moment, cell) => moment === prints && say(`visit ${spell(...cell)}`);
    const seen = new Set(marks === 'push' && slip !== 'start-unmarked' ? [String(start)] : []);
    const popped = [];

    function descend(path) {
      const cell = path.at(-1);
      if (path.length > 1000) throw new RangeError('Maximum call stack size exceeded');
      visit('pop', cell);
      popped.push(cell);
      if (isGoal(cell)) return path;
      for (const next of around(cell)) {
        if (seen.has(String(next))) continue;
        seen.add(String(next));
        const found = descend([...path, next]);
        if (found || slip === 'returns-at-once') return found;
        if (slip === 'unmarks') seen.delete(String(next));
        if (slip === 'prints-steps-back') visit('pop', cell);
      }
      visit('finish', cell);
      return undefined;
    }

    function explore() {
      const waiting = [{ cell: start, cost: 0, key: 0 }];
      const best = new Map([[String(start), 0]]);
      let found;
      visit('push', start);
      while (waiting.length > 0) {
        const lowest = Math.min(...waiting.map(({ key }) => key));
        const tied = waiting.filter(({ key }) => key < lowest + 1e-9);
        if (ties === 'by-cell') tied.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
        const entry = search === 'dfs' || ties === 'newest' ? tied.at(-1) : tied[0];
        waiting.splice(waiting.indexOf(entry), 1);
        visit('entry', entry.cell);
        if (marks === 'pop' && seen.has(String(entry.cell)) && slip !== 'no-discard') continue;
        if (marks === 'pop') seen.add(String(entry.cell));
        visit('pop', entry.cell);
        const parent = slip === 'parent-before' ? (popped.at(-1) ?? entry) : entry;
        popped.push(entry);
        if (isGoal(entry.cell)) found ??= entry;
        if (found && stop !== 'never') return found;
        for (const cell of around(entry.cell)) {
          const isWeighed = search === 'dijkstra' || search === 'astar';
          const cost = isWeighed
            ? entry.cost + (Number(squareAt(slip === 'pays-on-leaving' ? entry.cell : cell)) || 1)
            : 0;
          if (seen.has(String(cell)) || (isWeighed && cost >= best.get(String(cell)))) continue;
          best.set(String(cell), cost);
          if (marks === 'push' && slip !== 'no-marks') seen.add(String(cell));
          const left =
            search === 'astar' ? estimate(Math.abs(cell[0] - goal[0]), Math.abs(cell[1] - goal[1])) : 0;
          waiting.push({ cell, cost, key: cost + left, parent });
          visit('push', cell);
          if (stop === 'found' && isGoal(cell)) return waiting.at(-1);
        }
      }
      return found;
    }

    let path = recursive ? descend([start]) : undefined;
    for (let entry = recursive ? undefined : explore(); entry; entry = entry.parent) {
      (path ??= []).unshift(entry.cell);
      if (slip === 'parent-loop' && path.length > 3) throw 'timeout';
    }
    if (path && slip === 'prints-all') path = popped.map((entry) => entry.cell ?? entry);
    if (!path)
      return (
        slip === 'silent' ||
        (slip === 'assumes-path'
          ? say(path.length)
          : say(answer === 'prompted' ? 'Enter the size: -1' : 'no path'))
      );
    const letterOf = (cell, at) =>
      Object.keys(STRIDES).find(
        (way) => String(STRIDES[way]) === String([cell[0] - path[at][0], cell[1] - path[at][1]]),
      );
    const isOnPath = new Set(path.slice(1, -1).map(String));
    const answers = {
      cells: () => `path ${path.map((cell) => `(${spell(...cell).replace(' ', ',')})`).join(' ')}`,
      backwards: () => `Path: ${JSON.stringify(path.toReversed())}`,
      lines: () => `${path.length - 1}\n${path.map((cell) => spell(...cell)).join('\n')}`,
      moves: () => path.slice(1).map(letterOf).join(''),
      drawing: () =>
        grid
          .map((line, row) =>
            [...line].map((square, col) => (isOnPath.has(`${row},${col}`) ? '*' : square)).join(''),
          )
          .join('\n'),
      logged: () => format('path', path),
      prompted: () => `Enter the size: ${path.map((cell) => `(${cell})`).join(' ')}`,
      length: () => `It takes ${path.length - 1} steps.`,
    };
    return say(answers[answer]());
  }

  return async (input) => {
    const lines = [];
    const ended = (ending, errors = '') => ({
      output: lines.map((line) => `${line}\n`).join(''),
      errors,
      ending,
    });
    try {
      run(input, (line) => {
        if (lines.push(line) > 4000) throw 'flooded';
      });
      return ended('finished');
    } catch (error) {
      return typeof error === 'string' ? ended(error) : ended('crashed', String(error));
    }
  };
}
