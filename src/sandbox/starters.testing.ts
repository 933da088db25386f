/** The starters, as a student might finish them. */
import { starterFor } from './starters.js';

const python = (search) => `waiting, parent = [(0, 0, start, None)], {}
    while waiting:
        ${{ dfs: 'pass', bfs: 'pass' }[search] ?? 'waiting.sort(key=lambda entry: entry[0])'}
        _, spent, cell, before = waiting.pop(${search === 'dfs' ? -1 : 0})
        if cell in parent:
            continue
        parent[cell] = before
        visit(cell)
        if cell == goal:
            path = []
            while cell:
                path.insert(0, cell)
                cell = parent[cell]
            return path
        for dr, dc in DIRECTIONS:
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#":
                total = spent + ${search.endsWith('fs') ? 1 : 'cost(grid, (r, c))'}
                estimate = ${search === 'astar' ? 'abs(r - goal[0]) + abs(c - goal[1])' : 0}
                waiting.append((total + estimate, total, (r, c), cell))
    return []`;

const javascript = (search) => `const waiting = [{ rank: 0, spent: 0, cell: start }];
  const seen = new Set();
  while (waiting.length > 0) {
    ${search.endsWith('fs') ? '' : 'waiting.sort((a, b) => a.rank - b.rank);'}
    const entry = waiting.${search === 'dfs' ? 'pop' : 'shift'}();
    if (seen.has(String(entry.cell))) continue;
    seen.add(String(entry.cell));
    visit(entry.cell);
    if (String(entry.cell) === String(goal)) {
      const path = [];
      for (let at = entry; at; at = at.before) path.unshift(at.cell);
      return path;
    }
    for (const [dr, dc] of DIRECTIONS) {
      const [r, c] = [entry.cell[0] + dr, entry.cell[1] + dc];
      if ((grid[r]?.[c] ?? '#') === '#') continue;
      const spent = entry.spent + ${search.endsWith('fs') ? 1 : 'cost(grid, [r, c])'};
      const estimate = ${search === 'astar' ? 'Math.abs(r - goal[0]) + Math.abs(c - goal[1])' : 0};
      waiting.push({ rank: spent + estimate, spent, cell: [r, c], before: entry });
    }
  }
  return []`;

export const completed = (language, search) =>
  starterFor(language, { search }).replace('return []', { python, javascript }[language](search));
