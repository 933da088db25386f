import { createInterface } from 'node:readline';

const maze = [];
for await (const line of createInterface({ input: process.stdin })) if (line) maze.push([...line]);

function solve() {
  const row = maze.findIndex((line) => line.includes('A'));
  const queue = [{ r: row, c: maze[row].indexOf('A'), before: null }];
  for (const node of queue) {
    for (const [dr, dc] of [[0, -1], [-1, 0], [0, 1], [1, 0]]) {
      const child = { r: node.r + dr, c: node.c + dc, before: node };
      const square = maze[child.r]?.[child.c];
      if (square === 'B') return child;
      if (square !== '.') continue;
      maze[child.r][child.c] = 'x';
      queue.push(child);
    }
  }
  return null;
}

const path = [];
for (let node = solve(); node; node = node.before) path.unshift([node.r, node.c]);
console.log(path.length ? JSON.stringify(path) : 'No path');
