class Spot {
  constructor(row, col, letter) {
    Object.assign(this, { row, col, letter, g: Infinity, f: Infinity, previous: null, closed: false });
    this.cost = Number(letter) || 1;
  }
}

const text = require('fs').readFileSync(0, 'utf8').trim().split('\n').slice(1);
const grid = text.map((line, row) => [...line].map((letter, col) => new Spot(row, col, letter)));
const start = grid.flat().find((spot) => spot.letter === 'A');
const end = grid.flat().find((spot) => spot.letter === 'B');
const heuristic = (spot) => Math.hypot(spot.row - end.row, spot.col - end.col);

start.g = 0;
const open = [start];
while (open.length > 0 && !end.closed) {
  open.sort((a, b) => a.f - b.f);
  const current = open.shift();
  current.closed = true;
  const { row, col } = current;
  for (const spot of [grid[row - 1]?.[col], grid[row + 1]?.[col], grid[row][col - 1], grid[row][col + 1]]) {
    if (!spot || spot.letter === '#' || spot.closed) continue;
    if (current.g + spot.cost < spot.g) {
      spot.g = current.g + spot.cost;
      spot.f = spot.g + heuristic(spot);
      spot.previous = current;
      if (!open.includes(spot)) open.push(spot);
    }
  }
}

if (end.closed) {
  const steps = [];
  for (let spot = end; spot; spot = spot.previous) steps.unshift(`[${spot.row}, ${spot.col}]`);
  console.log(`Done! The cost is ${end.g}`);
  console.log(steps.join(', '));
} else {
  console.log('no solution');
}
