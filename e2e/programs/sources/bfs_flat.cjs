const [size, ...lines] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [rows, cols] = size.split(' ').map(Number);
const cells = lines.join('');
const start = cells.indexOf('A');
const goal = cells.indexOf('B');
const name = (i) => `(${Math.floor(i / cols)},${i % cols})`;

const from = new Array(rows * cols).fill(-1);
from[start] = start;
const queue = [start];
console.log('visit ' + name(start));
while (queue.length > 0 && from[goal] < 0) {
  const at = queue.shift();
  const next = [at - cols, at + cols];
  if (at % cols > 0) next.push(at - 1);
  if (at % cols < cols - 1) next.push(at + 1);
  for (const to of next) {
    if (to < 0 || to >= cells.length || cells[to] === '#' || from[to] >= 0) continue;
    from[to] = at;
    queue.push(to);
    console.log('visit ' + name(to));
    if (to === goal) break;
  }
}

if (from[goal] < 0) {
  console.log('no path');
} else {
  const path = [goal];
  while (path[0] !== start) path.unshift(from[path[0]]);
  console.log('path ' + path.map(name).join(' '));
}
