const input = require('fs').readFileSync(0, 'utf8').split('\n');
const [height, width] = input[0].split(' ').map(Number);
const map = input.slice(1, height + 1);
const startY = map.findIndex((line) => line.includes('A'));

const cameFrom = new Map();
const stack = [{ x: map[startY].indexOf('A'), y: startY, parent: null }];
let end = null;
while (stack.length) {
  const { x, y, parent } = stack.pop();
  const key = `(${x}, ${y})`;
  if (cameFrom.has(key)) continue;
  cameFrom.set(key, parent);
  console.log(`visiting ${key}`);
  if (map[y][x] === 'B') {
    end = key;
    break;
  }
  if (y > 0 && map[y - 1][x] !== '#') stack.push({ x, y: y - 1, parent: key });
  if (x < width - 1 && map[y][x + 1] !== '#') stack.push({ x: x + 1, y, parent: key });
  if (y < height - 1 && map[y + 1][x] !== '#') stack.push({ x, y: y + 1, parent: key });
  if (x > 0 && map[y][x - 1] !== '#') stack.push({ x: x - 1, y, parent: key });
}

const route = [];
for (let key = end; key; key = cameFrom.get(key)) route.push(key);
console.log(end ? 'Route: ' + route.reverse().join(' -> ') : 'Goal is unreachable');
