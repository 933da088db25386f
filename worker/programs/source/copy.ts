/** The copy of a source that is tested. It keeps its lines, uses only files in its own folder, and does not pause. */
import { ANSWER_FILE, MAZE_FILE, type SourceFile } from '../protocol.js';
import { isList } from './arrays.js';
import { isString, itemsOf, spliced, textIn, type Edit, type ParsedFile, type Span } from './syntax.js';

const FILE_NAME =
  /^[rR]?(["'`])((?:[A-Z]:)?[^"'`:%{}<>|\s][^"'`:%{}<>|]*\.(?:txt|in|out|ans|dat|data|csv|maze|map|lay|mz|inp))\1$/i;
/** What is opened is a file, whatever its name. */
const OPENER =
  /(?:open|fopen_s\(&?\w+,|fstream(?: \w+)?|File(?:Reader|Writer|InputStream|OutputStream|Sync)?|Path|Paths\.get)\s*\(?\s*$/;
const ANY_NAME = /^[rR]?(["'`])((?!\/dev\/|CON)[^"'`{}\n]+)\1$/;
const WRITES = /^\s*,\s*(?:mode=)?(?:["'][wax]|(?:std::)?ios(?:_base)?::(?:out|app))/;
const WRITER = /(?:ofstream|Writer|PrintStream|OutputStream|writeFileSync)[^;\n]*$/;
/** The parser is not shown the preprocessor's lines. */
const DEFINED = /(?<=^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+\(?)"[^"\n]*"/gm;
const PAUSE = /(?<=\.sleep\()[^()\n]+(?=\))|(?<=\bsleep\()[\d.]+(?=\))/g;

function filesNamedIn(
  file: ParsedFile,
  data: readonly string[] = [],
): (Span & { name: string; isOutput: boolean })[] {
  const defined = Array.from(file.text.matchAll(DEFINED), ({ index, 0: { length } }) => ({
    from: index,
    to: index + length,
  }));
  return [...file.nodes.filter(isString), ...defined].flatMap(({ from, to }) => {
    const before = file.text.slice(Math.max(0, from - 100), from).replace(/\(\s+/g, '(');
    const isData = data.includes(textIn(file, { from: from + 1, to: to - 1 }));
    const path = (isData || OPENER.test(before) ? ANY_NAME : FILE_NAME).exec(textIn(file, { from, to }))?.[2];
    if (path === undefined) return [];
    const isOutput =
      /\.(?:out|ans)$/i.test(path) || WRITES.test(file.text.slice(to, to + 30)) || WRITER.test(before);
    return { from, to, name: path.split(/[\\/]/).at(-1) ?? path, isOutput };
  });
}

/** The names of the files that the program would have read. */
export const inputsOf = (file: ParsedFile): string[] =>
  filesNamedIn(file).flatMap(({ name, isOutput }) => (isOutput ? [] : name));

/** In C, `{0}` is a whole row of zeros. */
function rowsWrittenOut(file: ParsedFile): Edit[] {
  return file.nodes
    .filter(({ name }) => name === 'InitializerList')
    .flatMap((node) => {
      const rows = itemsOf(node).filter(isList);
      const width = Math.max(1, ...rows.map((row) => itemsOf(row).length));
      return rows
        .filter((row) => /^\{\s*0\s*\}$/.test(textIn(file, row)))
        .map(({ from, to }) => ({ from, to, text: `{${Array<number>(width).fill(0).join()}}` }));
    });
}

/** Java's `map = new int[8][7]`, walled all round by loops and then square by square, as the array that it comes to. */
function arraysWrittenOut({ text }: ParsedFile): Edit[] {
  return Array.from(
    text.matchAll(/(?<=(\w+)(?:\[\]\[\])?\s*=\s*)new int\s*\[(\d\d?)\]\s*\[(\d\d?)\]/g),
  ).flatMap(({ 0: whole, 1: name, 2: height, 3: width, index }) => {
    const [rows, cols] = [Number(height), Number(width)];
    const walls = Array.from(text.matchAll(new RegExp(`\\b${name}\\[(\\d+)\\]\\[(\\d+)\\] *= *1;`, 'g')));
    const isFramed = [`\\[0\\]\\[\\w\\]`, `\\[\\w\\]\\[0\\]`].every((edge) =>
      new RegExp(`\\b${name}${edge} *= *1;`).test(text),
    );
    if (!isFramed || walls.length === 0) return [];
    const isLive = ({ index: at }: { index: number }) =>
      !text.slice(text.lastIndexOf('\n', at), at).includes('//');
    const isWall = (row: number, col: number) =>
      row % (rows - 1) === 0 ||
      col % (cols - 1) === 0 ||
      walls.some((wall) => isLive(wall) && wall.slice(1).join() === [row, col].join());
    const lines = Array.from(
      { length: rows },
      (_, row) => `{${Array.from({ length: cols }, (_, col) => Number(isWall(row, col))).join()}}`,
    );
    return [
      { from: index, to: index + whole.length, text: `new int[][]{${lines.join(', ')}}` },
      ...walls.map((wall) => ({ from: wall.index, to: wall.index + wall[0].length, text: ';' })),
    ];
  });
}

const USED_FILE = /(?<=(?:#\s*include|require\(|from)\s*["'])[^"'\n]+(?=["'])/g;
const STANDARD_HEADER = /(?<=#\s*include\s*<)[\w.]+(?=>)/g;

/** The copies all lie in one folder, wherever the originals did. On Windows, capitals in a file's name make no difference. */
function flattened(text: string, names: string[]): string {
  const ownCalled = (path: string) => {
    const name = path.split(/[\\/]/).at(-1)?.toLowerCase();
    return names.find((own) => [name, `${name}.js`].includes(own.toLowerCase()));
  };
  return text
    .replace(USED_FILE, (path) => (names.includes(path) || !ownCalled(path) ? path : `./${ownCalled(path)}`))
    .replace(STANDARD_HEADER, (name) => ownCalled(name) ?? name.toLowerCase());
}

/** @param data The names of the files that came with the program, and are no source. */
export function copyOf(file: ParsedFile, all: ParsedFile[], data?: readonly string[]): SourceFile {
  const redirections = filesNamedIn(file, data).map(({ from, to, isOutput }) => ({
    from,
    to,
    text: JSON.stringify(isOutput ? ANSWER_FILE : MAZE_FILE),
  }));
  const text = spliced(file.text, [
    ...redirections,
    ...rowsWrittenOut(file),
    ...arraysWrittenOut(file),
  ]).replace(PAUSE, '0');
  return {
    name: file.name,
    text: flattened(
      text,
      all.map(({ name }) => name),
    ),
  };
}
