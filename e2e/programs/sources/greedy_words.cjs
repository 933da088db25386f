const rows = require('fs').readFileSync(process.argv[2], 'utf8').trim().split('\n').slice(1);
const locate = (letter) => {
  const r = rows.findIndex((row) => row.includes(letter));
  return [r, rows[r].indexOf(letter)];
};
const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const [goalRow, goalCol] = locate('B');
const away = ([r, c]) => Math.abs(r - goalRow) + Math.abs(c - goalCol);

const told = { [locate('A')]: [] };
const options = [locate('A')];
while (options.length && !told[[goalRow, goalCol]]) {
  const here = options.sort((a, b) => away(b) - away(a)).pop();
  for (const [word, [dr, dc]] of Object.entries(WAYS)) {
    const there = [here[0] + dr, here[1] + dc];
    if ((rows[there[0]]?.[there[1]] ?? '#') === '#' || told[there]) continue;
    told[there] = [...told[here], word];
    options.push(there);
  }
}
console.log(told[[goalRow, goalCol]]?.join(', ') ?? 'No path exists');
