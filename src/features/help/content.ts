/** The lists of the Help page. */
import { msg } from '@lit/localize';

type Definition = readonly [term: string, meaning: string];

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
  [['Enter'], msg('On A or B: take it up, and put it down again')],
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
