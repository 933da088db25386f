import { describe, expect, it } from 'vitest';
import { MazeError } from '../maze/errors.js';
import { tileMaze } from '../testing/reference.js';
import { examine } from './examine.js';
import { read } from './read.js';

const text = (...lines: string[]) => lines.join('\n') + '\n';
const codes = (input, options?) => read(input, options).notes.map(({ code }) => code);
const ROOM = ['######', '#A.#.#', '#.#..#', '#...B#', '######'];

describe('tiles', () => {
  it.each([
    ['gb18030', [0xa1, 0xf6], [0xa1, 0xf5]],
    ['big5', [0xa1, 0xbd], [0xa1, 0xbc]],
  ])('decodes squares saved as %s', (encoding, wall, floor) => {
    const bytes = [...text(...ROOM)].flatMap(
      (char) => ({ '#': wall, '.': floor })[char] ?? char.charCodeAt(0),
    );
    expect(examine(Uint8Array.from(bytes))).toMatchObject({ encoding, maze: tileMaze(...ROOM) });
  });

  it('pads rows whose trailing spaces were trimmed', () => {
    expect(read(text('#####', '#A', '# # B', '#####')).maze).toEqual(
      tileMaze('#####', '#A...', '#.#.B', '#####'),
    );
  });

  it('reads a grid without a border, whose rows of spaces are floor', () => {
    expect(read(text('S  # ', '     ', ' #  E'))).toMatchObject({
      maze: tileMaze('A..#.', '.....', '.#..B'),
      notes: [],
    });
  });

  it('reads a matrix two wide, though its rows look like headers', () => {
    expect(read(text('0 0', 'S 1', '0 0', '1 E')).maze).toEqual(tileMaze('..', 'A#', '..', '#B'));
  });

  it('takes the two gaps in the border as endpoints, or else the first and last open squares', () => {
    expect(read(text('#####', '#....', '..#.#', '#####')).maze).toMatchObject({ start: 9, goals: [10] });
    const closed = text('#####', '#...#', '#.#.#', '#####');
    expect(read(closed).maze).toMatchObject({ start: 6, goals: [13] });
    expect(codes(closed)).toEqual(['endpoints-assumed']);
  });

  it('finds an overwritten start at the free end of the drawn path', () => {
    const reading = examine(text('#B###', '#+??#', '#+++#', '###+#'));
    expect(reading).toMatchObject({ maze: { start: 18 }, endpointsAssumed: false });
    expect([...reading.pathCells]).toEqual([6, 11, 12, 13, 18]);
  });

  it('tells a star that is a path from a star that is floor', () => {
    const roleOfStar = (...rows) => examine(text(...rows)).symbols.find(({ symbol }) => symbol === '*').role;
    expect(roleOfStar('#####', 'A** #', '# **B', '#####')).toBe('path');
    expect(roleOfStar('**X**', 'X***X', '**X**')).toBe('floor');
  });

  it('guesses that 0 is the wall when 1 would bury both corners, unless told', () => {
    const rows = text('11001', '01110', '00011');
    expect(read(rows).maze).toEqual(tileMaze('A.##.', '#...#', '###.B'));
    expect(codes(rows)).toContain('ambiguous');
    for (const told of [read(rows, { symbols: { '1': 'wall' } }), read(`1 is a wall\n${rows}`)]) {
      expect(told.maze).toEqual(tileMaze('##A.#', '.###.', '..B##'));
      expect(told.notes.map(({ code }) => code)).not.toContain('ambiguous');
    }
  });

  it('lists each symbol, and lets the caller settle the unknown ones', () => {
    const rows = text('#####', '#🐭 #', '# 🧀#', '#####').replace('🐭', '🐭 ').replace('🧀', ' 🧀');
    expect(codes(rows)).toContain('ambiguous');
    const reading = examine(rows, { symbols: { '🐭': 'goal', '🧀': 'start' } });
    expect(reading).toMatchObject({ maze: { start: 13, goals: [6] }, notes: [] });
    expect(reading.symbols).toContainEqual({ symbol: '🧀', role: 'start', count: 1 });
  });

  it('offers a (2n+1) drawing as thin walls', () => {
    const rows = text('#A###', '#...#', '###.#', '#B..#', '#####');
    expect(examine(rows)).toMatchObject({ thinWallsPossible: true, maze: { rows: 5 } });
    expect(examine(rows, { thinWalls: true }).maze).toEqual({
      grid: 'square',
      rows: 2,
      cols: 2,
      walls: Uint8Array.of(13, 3, 13, 6),
      start: 0,
      goals: [2],
    });
    expect(examine(text(...ROOM)).thinWallsPossible).toBe(false);
  });

  it('reads a walled matrix four wide as tiles, and a single row with endpoints', () => {
    expect(read(text('1 1 1 1', '1 0 0 1', '1 1 0 1', '1 1 1 1'))).toMatchObject({
      format: 'tiles',
      maze: { rows: 4 },
    });
    expect(read(text('0 0 0 S', '1 1 1 1', '0 0 E 0')).format).toBe('tiles');
    expect(read('S..#.G').maze).toEqual(tileMaze('A..#.B'));
  });

  it.each([',', ';', '\t'])('reads a spreadsheet whose empty cells are floor, cut by %j', (separator) => {
    const sheet = (...rows) => text(...rows.map((row) => [...row].join(separator).replaceAll('.', '')));
    for (const rows of [
      ['A....', '##.#.', '.....', '.####', '....B'],
      ['A....', '###.#', 'B....'],
      ['A...#', '###..', 'B...#'],
    ]) {
      expect(read(sheet(...rows))).toMatchObject({ maze: tileMaze(...rows), notes: [] });
    }
    expect(codes(sheet('A....', '####.', 'B....'))).toContain('edge-left-out');
    expect(codes(sheet('.A.#.#', '.#.#..', '...#B#'))).toContain('edge-left-out');
    expect(codes(sheet(...ROOM.map((row) => `.${row}.`)))).toEqual([]);
  });

  it('reads TRUE and FALSE as 1 and 0', () => {
    const rows = text('FALSE,TRUE,FALSE', 'FALSE,TRUE,FALSE', 'FALSE,FALSE,FALSE');
    expect(read(rows).maze).toEqual(tileMaze('A#.', '.#.', '..B'));
  });

  it('calls the wall a guess in a narrow matrix whose rim is 1s by chance', () => {
    expect(codes(text('10111', '10101', '11101'))).toContain('ambiguous');
  });

  it('refuses a carve list that is drawn with a margin, and names the line', () => {
    expect(() => read(text('2 2', '70 50 70 70', '70 70 90 70', '70 70 70 90'))).toThrow(
      expect.objectContaining({ code: 'bad-segment', line: 2 }),
    );
  });

  it.each([
    ['header-mismatch', text('9 9', ...ROOM)],
    ['other-reading', text('# S', 'E #')],
    ['other-reading', text('#E# # ', '  #  #', ' # # S', ' #   #')],
    ['line-left-out', text(...ROOM, '', ...ROOM)],
    ['line-left-out', text(`maze = """${ROOM[0]}`, ...ROOM.slice(1))],
    ['line-left-out', '[[1,1,1],[1,0,1],[1,0,1],[1,1'],
    ['other-reading', text('S # #', '  #', '', '  E')],
    ['role-guessed', text('#DIV/0!,1,1,1,1,1,1,1', '1,0,0,0,0,0,0,1', '1,1,1,1,1,1,1,1')],
    ['uneven-rows', text(...ROOM).slice(0, -4)],
    ['several-starts', text(...ROOM.with(2, '#.#.A#'))],
    ['role-guessed', text('1,1,1,1,1', '1,0,,0,1', '1,1,1,1,1')],
  ])('calls a reading ambiguous for %s', (code, input) => {
    expect(codes(input)).toEqual(expect.arrayContaining(['ambiguous', code]));
  });
});

describe('thin walls', () => {
  // One maze of 2 rows and 3 columns, in every spelling.
  const walls = Uint8Array.of(13, 1, 7, 13, 4, 7);
  it.each([
    ['line-art', text('+--+--+--+', '|        |', '+--+  +--+', '|        |', '+--+--+--+')],
    ['line-art', text('3 2', '+-+-+-+', '|     |', '+-+ +-+', '|     |', '+-+-+-+')],
    ['line-art', text('m = [', '"+-+-+-+",', '"|     |",', '"+-+ +-+",', '"|     |",', '"+-+-+-+"]')],
    ['line-art', text('A title', '───────', '╔═════╗', '║     ║', '╠══ ══╣', '║     ║', '╚═════╝')],
    ['line-art', text('┌─────┐', '├─╴ ╶─┤', '└─────┘')],
    ['line-art', text(' _ _ _', '|_   _|', '|_ _ _|')],
    ['line-art', text(' _____ ', '|__ __|', '|_____|')],
    ['wall-table', text('d17', 'd47')],
    ['wall-table', text('3 2', '11 2 14', '11 8 14')],
    ['wall-table', '[[4, 14, 8], [4, 13, 8]]'],
    ['wall-table', text('2 3', '0 0 1', '0 0 1', '', '1 0 1', '0 0 0')],
    [
      'wall-table',
      text('0 0 1 0 1 1', '0 1 1 0 1 1', '1 0 0 0 1 0', '1 1 1 0 0 0', '2 0 1 1 1 0', '2 1 1 1 1 0'),
    ],
    [
      'wall-table',
      text(
        '  cell  ,E,W,N,S',
        '"(1, 1)",1,0,0,0',
        '"(2, 1)",1,0,0,0',
        '"(1, 2)",1,1,0,1',
        '"(2, 2)",1,1,1,0',
        '"(1, 3)",0,1,0,0',
        '"(2, 3)",0,1,0,0',
      ),
    ],
    ['wall-list', text('1101', '0100', '0111', '1101', '0001', '0111')],
    ['carve-list', text('3 2', '10 0 10 10', '20 10 20 0', '10 10 20 10', '10 10 10 20', '20 10 20 20')],
  ])('reads %s from %j', (format, input) => {
    expect(read(input)).toMatchObject({ format, maze: { rows: 2, cols: 3, walls } });
    expect(codes(input)).not.toContain('ambiguous');
  });

  it('takes the inward arrow as the start', () => {
    expect(read(text('┌───┐', '⇦   │', '├── │', '│   ⇦', '└───┘')).maze).toMatchObject({
      start: 3,
      goals: [0],
    });
  });

  it('runs an unmarked micromouse maze from the bottom left to the centre', () => {
    const [rail, open, cells] = ['o---o---o---o', 'o   o   o   o', '|           |'];
    expect(read(text(rail, cells, open, cells, open, cells, rail)).maze).toMatchObject({
      start: 6,
      goals: [4],
    });
  });

  it('reads the endpoints and the path under a hex table', () => {
    const reading = examine(text('D17', 'D47', '', '2,0', '0,1', 'WSW'));
    expect(reading).toMatchObject({
      maze: { start: 2, goals: [3] },
      pathMoves: 'WSW',
      endpointsAssumed: false,
    });
    expect([...reading.pathCells]).toEqual([2, 1, 4, 3]);
  });

  it('lets a one-sided wall stand, and says where it is', () => {
    const { maze, notes } = read(text('9553', 'A952', 'AAD6', 'C457').replace('A952', 'AB52'));
    expect(notes.find(({ code }) => code === 'walls-disagree').cells).toEqual([5, 6]);
    expect(maze.walls[6]).toBe(13);
  });
});

describe('movingai', () => {
  it('takes S and G as ground', () => {
    expect(read(text('type octile', 'height 2', 'width 3', 'map', '.S@', 'TG.')).maze).toEqual(
      tileMaze('A.#', '#.B'),
    );
  });
});

describe('a refusal', () => {
  const cells = ['1101', '0101', '0101', '0101', '0110'];
  it.each([
    ['empty-input', ' \n', undefined],
    ['not-text', Uint8Array.of(0x89, 0x50, 0, 0, 0xff), undefined],
    ['input-too-large', new Uint8Array(2 ** 26 + 1), undefined],
    ['no-maze', text('', 'Hello there,', 'the homework is attached.'), 2],
    ['bad-symbol', text('item,price', 'k1,250', 'k2,175', 'k3,420'), 2],
    ['no-open-cell', text('###', '###'), 1],
    ['row-length', text('1,1,1', '1,0', '1,0,1', '1,1,1'), 2],
    ['row-length', text('int m[3][3] = {', '{1,1,1},', '', '{1,0,0,1},', '{1,1,1}};'), 4],
    ['too-big', `${'#.'.repeat(2100)}\n`.repeat(2), 1],
    ['too-big', text('5000 9', '20 0 20 20'), 1],
    ['too-big', text('type octile', 'height 4097', 'width 2', 'map'), 2],
    ['extra-row', text('type octile', 'height 1', 'width 2', 'map', '..', '.@'), 6],
    ['bad-segment', text('2 2', '20 0 20 20', '20 20 40 40', '0 20 20 20'), 3],
    ['wall-outside', text('2 2', '20 0 20 20', '60 0 60 20'), 3],
    ['expected-line', text('2 2', '20 0 20 20', '20 2O 40 20'), 3],
    ['no-width-fits', text(...cells, '1100', '0101', '0101', '0101', '0011', '1001', '0101', '0101'), 13],
    ['cut-short', text('+--+--+', '|     |', '+  +--+', '|     |'), 4],
  ])('has the code %s and the line (case %#)', (code, input, line) => {
    expect(() => read(input)).toThrow(expect.objectContaining({ code, line }));
  });

  it('gives the column and shows the line', () => {
    const place = { line: 6, column: 3, excerpt: '.@🙂' };
    expect(() => read(text('type octile', 'height 2', 'width 3', 'map', '...', '.@🙂'))).toThrow(
      expect.objectContaining(place),
    );
  });

  it.each([
    [7],
    [null],
    ['#.', null],
    ['#.', { format: 'png' }],
    ['#.', { encoding: 'morse' }],
    ['#.', { symbols: { '#': 'lava' } }],
  ])('is a MazeError for the arguments %j %j', (input, options?) =>
    expect(() => read(input, options)).toThrow(MazeError),
  );

  it('names the format that was asked for', () => {
    expect(() => read(text(...ROOM), { format: 'line-art' })).toThrow(/line-art/);
  });
});
