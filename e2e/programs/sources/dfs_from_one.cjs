const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);
const border = '#'.repeat(m + 2);
const maze = [border, ...lines.slice(1).map((line) => `#${line}#`), border].map((line) => line.split(''));
const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
const trail = [];

function walk(x, y) {
  trail.push(`(${x},${y})`);
  if (maze[x][y] === 'B') return true;
  maze[x][y] = '#';
  for (let k = 0; k < 4; k++) {
    if (maze[x + dx[k]][y + dy[k]] !== '#' && walk(x + dx[k], y + dy[k])) return true;
  }
  trail.pop();
  return false;
}

const row = maze.findIndex((line) => line.includes('A'));
console.log(walk(row, maze[row].indexOf('A')) ? trail.join('->') : 'No way out');
