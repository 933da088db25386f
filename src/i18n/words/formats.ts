import { msg, str } from '@lit/localize';
import type { formatNotes, formatProblems, guessNotes } from '../../../worker/formats/wording.js';

export const formatWords: typeof formatProblems & typeof guessNotes & typeof formatNotes = {
  'empty-input': () => msg('There is no text to read.'),
  'not-text': () => msg('This is not a text file.'),
  'bad-encoding': (p) => msg(str`This text is not valid ${p.encoding}.`),
  'input-too-large': (p) => msg(str`The text is over the limit of ${p.mebibytes} MiB.`),
  'too-big': (p) => msg(str`A maze can have from 1 to ${p.max} cells a side.`),
  'no-maze': () => msg('No maze was found in this text.'),
  'coordinate-list': () =>
    msg('This looks like a list of coordinates, such as obstacles or a path. Clew needs the maze as a grid.'),
  'number-table': () => msg('This looks like a table of numbers, but they are neither squares nor walls.'),
  'code-without-grid': () => msg('This looks like a program or its data, but no grid is written out in it.'),
  'problem-list': () => msg('This is a list of problems for a Moving AI map. Open the .map file instead.'),
  'not-this-format': (p) => msg(str`This text cannot be read as ${p.format}.`),
  'no-open-cell': () => msg('Every square is a wall.'),
  'cut-short': () => msg('The text ends before the maze does.'),
  'unknown-version': (p) => msg(str`Version ${p.version} may need a newer Clew.`),
  'unknown-word': (p) => msg(str`"${p.word}" is not known, and may need a newer Clew.`),
  'expected-line': (p) => msg(str`A line like "${p.example}" was expected.`),
  'bad-symbol': (p) => msg(str`"${p.symbol}" is not a maze symbol here.`),
  'row-length': (p) => msg(str`This row has ${p.found} values, not ${p.expected}.`),
  'cost-too-high': (p) => msg(str`A cost can be at most ${p.max}.`),
  'extra-row': (p) => msg(str`There are more than the ${p.rows} rows announced.`),
  'bad-endpoint': () => msg('This start or goal is not an open cell of the maze.'),
  'bad-segment': (p) => msg(str`This is not one wall of a grid of ${p.size}-pixel cells.`),
  'wall-outside': (p) => msg(str`This wall lies outside the ${p.rows} rows and ${p.cols} columns.`),
  'cell-repeated': () => msg('This cell is listed twice.'),
  'no-width-fits': (p) => msg(str`These ${p.cells} cells make no rectangle. Some may be missing.`),
  'not-a-pair': () => msg('A pair is one carve list and one wall list.'),
  'sizes-differ': (p) => msg(str`The carve list is ${p.carved}, but the wall list is ${p.listed}.`),
  'output-too-large': () => msg('This maze is too large to open again from this format.'),
  'cannot-write': (p) => msg(str`As ${p.format}, this maze would not read back the same.`),

  'role-guessed': (p) => msg(str`The role of "${p.symbol}" is a guess.`),
  'costs-guessed': () => msg('These numbers were taken as the costs of squares. They may be something else.'),
  'several-starts': (p) => msg(str`There are ${p.count} starts. The first was taken.`),
  'endpoints-guessed': () => msg('The numbers for the start and the goal can be read in more than one way.'),
  'header-mismatch': (p) =>
    msg(str`The size on line ${p.line} does not fit the ${p.rows} rows and ${p.cols} columns found.`),
  'uneven-rows': (p) => msg(str`The rows differ in length, as on line ${p.line}. Floor fills the rest.`),
  'line-left-out': (p) => msg(str`Line ${p.line} looks like part of a maze, but was left out.`),
  'edge-left-out': () => msg('Empty rows or columns at the edge were left out. They may be floor.'),
  'other-reading': (p) => msg(str`This text could also be read another way, as ${p.format}.`),
  'outer-wall-open': (p) => msg(str`The outer wall was open in ${p.count} places, and was closed.`),

  ambiguous: () => msg('Part of this reading is a guess. Check it before you use it.'),
  'endpoints-assumed': () => msg('The text does not give both a start and a goal, so they were assumed.'),
  'walls-disagree': (p) => msg(str`Walls that only one of their two cells has: ${p.count}. They stand.`),
  'encoding-assumed': (p) => msg(str`The text was read as ${p.encoding}.`),
  'text-skipped': (p) => msg(str`The maze is on lines ${p.first} to ${p.last}. Other text was skipped.`),
  'index-skipped': () => msg('Row or column labels were skipped.'),
  'rows-padded': () => msg('Short rows were filled with floor.'),
  'double-width': () => msg('Each square is two characters wide.'),
  'end-from-path': () => msg('The free end of the drawn path was taken as the missing start or goal.'),
  'wall-bits': (p) =>
    msg(str`A set bit is a wall: up ${p.up}, right ${p.right}, down ${p.down}, left ${p.left}.`),
  'passage-bits': (p) =>
    msg(str`A set bit is a passage: up ${p.up}, right ${p.right}, down ${p.down}, left ${p.left}.`),
  'header-swapped': () => msg('The first line was read as rows, then columns.'),
  'carve-count': (p) =>
    msg(str`Walls knocked down: ${p.found}. A perfect maze of this size has ${p.expected}.`),
  'carve-repeated': (p) => msg(str`Line ${p.line} repeats a wall. Such lines: ${p.count}.`),
  'carve-outer': (p) =>
    msg(str`Line ${p.line} is an outer wall, which stays closed. Such lines: ${p.count}.`),
  'carve-jump': (p) => msg(str`Line ${p.line} is the first carve that no backtracker could make.`),
  'lists-differ': (p) => msg(str`Walls on which the two lists differ: ${p.count}. They stand.`),
};
