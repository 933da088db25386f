/** Programs that were not written for Clew, each with habits of its own. The command and the browser must agree on them. */

const ROWS = ['0,0,0,1,0', '1,1,0,1,0', '0,0,0,0,0', '0,1,1,1,0', '0,0,0,1,0'];
const braced = `{\n${ROWS.map((row) => `  {${row}}`).join(',\n')}}`;

/** 没有路 in GBK. */
const NO_WAY = Buffer.from([0xc3, 0xbb, 0xd3, 0xd0, 0xc2, 0xb7]);

const windowsC = Buffer.concat([
  Buffer.from(`#include <stdio.h>\r
#include <conio.h>\r
#include <windows.h>\r
int maze[5][5] = ${braced};\r
go(int r, int c) {\r
  if (r < 0 || c < 0 || r > 4 || c > 4 || maze[r][c]) return 0;\r
  maze[r][c] = 2;\r
  if (r + c == 8 || go(r, c + 1) || go(r + 1, c) || go(r, c - 1) || go(r - 1, c)) return printf("(%d,%d) ", r, c);\r
  return 0;\r
}\r
void main() {\r
  if (!go(0, 0)) puts("`),
  NO_WAY,
  Buffer.from(
    '");\r\n  SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED); Sleep(5000); system("pause"); getch();\r\n}\r\n',
  ),
]);

export const OWN_WAYS = {
  'C from Windows, in GBK': { search: 'dfs', files: { 'maze.c': windowsC } },
  'C++ with a header, that takes from an empty queue': {
    search: 'bfs',
    cause: 'no-path-case',
    line: 'Cell at = waiting.front();',
    files: {
      'cell.h': 'struct Cell { int r, c, moves; };\n',
      'maze.cpp': `#include <cstdio>
#include <queue>
#include "cell.h"
int maze[5][5] = ${braced};
int main() {
  std::queue<Cell> waiting;
  waiting.push({0, 0, 0});
  while (true) {
    Cell at = waiting.front();
    waiting.pop();
    if (at.r < 0 || at.c < 0 || at.r > 4 || at.c > 4 || maze[at.r][at.c]++) continue;
    if (at.r + at.c == 8) return !printf("%d\\n", at.moves);
    for (int step : {-1, 1}) waiting.push({at.r + step, at.c, at.moves + 1}), waiting.push({at.r, at.c + step, at.moves + 1});
  }
}
`,
    },
  },
  'Python with a helper module, whose queue is a stack': {
    search: 'bfs',
    cause: 'wrong-structure',
    files: {
      'line.py': `class Line:
    def __init__(self):
        self.items = []

    def take(self):
        return self.items.pop()
`,
      'maze.py': `from line import Line
maze = [${ROWS.map((row) => `[${row}]`).join(',\n        ')}]
waiting = Line()
waiting.items.append([(0, 0)])
maze[0][0] = 2
while waiting.items:
    path = waiting.take()
    r, c = path[-1]
    if (r, c) == (4, 4):
        print(path)
        break
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 0:
            maze[a][b] = 2
            waiting.items.append(path + [(a, b)])
input("Press Enter")
`,
    },
  },
  'JavaScript in modules, that writes its answer to a file': {
    search: 'dfs',
    files: {
      'main.mjs': `import { readFileSync, writeFileSync } from 'node:fs';
import reaches, { WALL } from './flood.mjs';
const rows = readFileSync('level.txt', 'utf8').trim().split('\\n').map((line) => [...line].map((square) => square !== WALL));
writeFileSync('result.log', reaches(rows, 0, 0) ? 'possible' : 'hopeless');
`,
      'flood.mjs': `export const WALL = '#';
export default function reaches(open, r, c) {
  if (!open[r]?.[c]) return false;
  open[r][c] = false;
  return (r === open.length - 1 && c === open[0].length - 1) || [-1, 1].some((step) => reaches(open, r + step, c) || reaches(open, r, c + step));
}
`,
    },
  },
  'Java in a package, that never goes up': {
    search: 'dfs',
    cause: 'missing-direction',
    files: {
      'Lab3.java': `package course;
public class Rat {
  static int[][] maze = ${braced};
  static boolean go(int r, int c) {
    if (r < 0 || c < 0 || r > 4 || c > 4 || maze[r][c] != 0) return false;
    maze[r][c] = 2;
    if (r + c < 8 && !go(r, c + 1) && !go(r + 1, c) && !go(r, c - 1)) return false;
    System.out.println(r + " " + c);
    return true;
  }
  public static void main(String[] args) {
    if (!go(0, 0)) System.out.println("Trapped");
  }
}
`,
    },
  },
  'old C with a global in its header, that is given its ends as arguments': {
    search: 'dfs',
    files: {
      'walk.h': 'int seen[5][5];\n',
      'walk.c': `#include <stdio.h>
#include "Walk.h"
int maze[5][5] = ${braced};
int go(int r, int c, int goalR, int goalC) {
  if (r < 0 || c < 0 || r > 4 || c > 4 || maze[r][c] || seen[r][c]++) return 0;
  for (int way = 0; way < 4 && (r != goalR || c != goalC); way++)
    if (go(r + (way == 0) - (way == 1), c + (way == 2) - (way == 3), goalR, goalC)) return printf("(%d,%d) ", r, c);
  return r == goalR && c == goalC && printf("(%d,%d) ", r, c);
}
`,
      'main.c': `#include <stdlib.h>
#include "walk.h"
int
main(int count, char **argv) {
  Sleep(5000);
  return count < 5 || !go(atoi(argv[1]), atoi(argv[2]), atoi(argv[3]), atoi(argv[4]));
}
`,
    },
  },
};
