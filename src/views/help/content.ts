/** The words of the Help page. */
import { msg } from '@lit/localize';

type Definition = readonly [term: string, meaning: string];

export const features = (): Definition[] => [
  [
    msg('Generate'),
    msg(
      'Builds a perfect maze: exactly one path joins any two cells. Loops opens some dead ends afterwards. A seed gives the same maze every time.',
    ),
  ],
  [
    msg('Solve'),
    msg(
      'Searches from A to B, showing the stack or queue, the pseudo-code and each step in words. Point at an entry to light its cell; click a cell to jump to the step that marked it.',
    ),
  ],
  [
    msg('Time'),
    msg(
      'Play, pause, step either way or drag the timeline, for building and solving alike. Drag, scroll or pinch the maze to pan and zoom.',
    ),
  ],
  [
    msg('Compare with'),
    msg('Races two solvers on the same maze, with the same neighbour order, cell for cell.'),
  ],
  [
    msg('Overlays'),
    msg(
      'Show the visit order, the distance from A, each cell’s parent, or the maze as a graph. The graph of a perfect maze is a spanning tree.',
    ),
  ],
  [
    msg('Present'),
    msg('Shows only the maze, the structure and the pseudo-code, in large type. A clicker steps.'),
  ],
  [msg('Practice'), msg('You be the algorithm: pick each next cell of DFS or BFS, and get a score.')],
  [
    msg('Open'),
    msg(
      'Reads tile grids, matrices, line art, wall tables, carve and wall lists, and Moving AI maps. Drop or paste them anywhere. Many files at once give a table for marking.',
    ),
  ],
  [msg('Inspect'), msg('Says whether a maze is perfect, and marks on it why not.')],
  [
    msg('Check my work'),
    msg('Tells whether your program’s path is legal and shortest, or its visit order a valid DFS or BFS.'),
  ],
  [
    msg('Edit'),
    msg(
      'Adds and removes walls and blocks, and moves the start and the goals. The original stays in the library.',
    ),
  ],
  [
    msg('Play', { id: 'play-screen', desc: 'the screen where you walk the maze yourself' }),
    msg('Walk the maze yourself, with the arrow keys or a finger.'),
  ],
  [
    msg('Print'),
    msg(
      'Makes puzzle sheets, and trace worksheets with a different maze for each student, with answer keys.',
    ),
  ],
  [msg('Export'), msg('Saves the maze as text in many formats, or as a picture.')],
  [
    msg('Share'),
    msg('Copies a link to this maze, search and step. The link holds everything, so no server stores it.'),
  ],
  [
    msg('Library'),
    msg(
      'Holds your mazes, in this browser only. Browsers can clear it, Safari after a week unused, so make a backup.',
    ),
  ],
];

export const shortcuts = (): (readonly [keys: readonly string[], meaning: string])[] => [
  [['G', 'S'], msg('Generate, solve')],
  [[msg('Space'), 'K'], msg('Play or pause')],
  [['←', '→', 'PageUp', 'PageDown'], msg('Step back, step forward')],
  [['N'], msg('Next junction, backtrack or wave')],
  [['Home', 'End'], msg('First step, last step')],
  [['[', ']'], msg('Slower, faster')],
  [['+', '-', '0'], msg('Zoom in, zoom out, fit')],
  [['Shift', '←↑↓→'], msg('Pan')],
  [['F'], msg('Follow the current cell')],
  [['P', 'Esc'], msg('Present, leave')],
  [['Tab', '←↑↓→', 'Enter'], msg('Reach the maze, explore it cell by cell, choose a cell')],
];

export const installSteps = (): Definition[] => [
  [
    'Chrome, Edge',
    msg('Use the Install button here or in the address bar. The installed app opens .maze files.'),
  ],
  ['Android', msg('In the browser’s menu, choose Install or Add to Home screen.')],
  [
    'iPhone, iPad',
    msg(
      'In Safari, tap Share, then Add to Home Screen. The app has a library of its own: move mazes with a backup.',
    ),
  ],
  ['Safari (Mac)', msg('Choose File, then Add to Dock.')],
  ['Firefox', msg('Bookmark this page. It works offline too.')],
];

/** How a student's program can print an answer. */
export const SNIPPETS: readonly Definition[] = [
  ['C++', 'for (auto [row, col] : path)\n  std::cout << "(" << row << "," << col << ")\\n";'],
  ['Java', 'for (int[] cell : path)\n  System.out.printf("(%d,%d)%n", cell[0], cell[1]);'],
  ['Python', 'for row, col in path:\n    print(f"({row},{col})")'],
];
