/** Finds the maze that a source holds, and makes a copy that compiles once and reads each square from a table. */
import type { SyntaxNode } from '@lezer/common';
import type { SourceFile } from '../protocol.js';
import type { Language } from './files.js';
import { TABLE_FILE } from './stand-ins.js';
import { commonestIn, isMaze, templateIn, type Template } from './template.js';
import {
  isComment,
  isString,
  itemsOf,
  spliced,
  textIn,
  type Edit,
  type ParsedFile,
  type Span,
} from './syntax.js';

export interface ArrayTemplate extends Template {
  node: SyntaxNode;
  /** The string that is each row, where the rows are strings. */
  strings?: SyntaxNode[];
}

export const isList = ({ name }: SyntaxNode) =>
  ['ArrayExpression', 'TupleExpression', 'InitializerList', 'ArrayInitializer'].includes(name);

const spanOf = ({ from, to }: Span): Span => ({ from, to });

function contentOf(file: SourceFile, string: SyntaxNode): Span {
  const quotes = /^\w?("""|'{3}|.)/.exec(textIn(file, string)) ?? ['', ''];
  return { from: string.from + quotes[0].length, to: string.to - quotes[1].length };
}

/** The list that was last assigned to a variable, as in Python's `maze = [row0, row1, row2]`. */
function listCalled(file: ParsedFile, item: SyntaxNode): SyntaxNode | undefined {
  if (item.name !== 'VariableName') return undefined;
  return file.nodes.findLast(
    (node) =>
      node.to < item.from &&
      node.name === 'ArrayExpression' &&
      node.parent?.name === 'AssignStatement' &&
      textIn(file, node.parent.firstChild ?? node) === textIn(file, item),
  );
}

const charactersOf = ({ from, to }: Span): Span[] =>
  Array.from({ length: to - from }, (_, at) => ({ from: from + at, to: from + at + 1 }));

const LEAST_CHARACTERS = 20;
const isSum = (node: SyntaxNode | null) => ['BinaryExpression', 'ContinuedString'].includes(node?.name ?? '');

/** Rows in one string, or in several that are joined, with `\n` or a character of their own between them. */
function joinedRowsAt(file: ParsedFile, node: SyntaxNode): ArrayTemplate | undefined {
  if (isSum(node.parent) || node.to - node.from < LEAST_CHARACTERS) return undefined;
  const contents = file.nodes
    .filter((own) => own.from >= node.from && own.to <= node.to && isString(own))
    .map((string) => contentOf(file, string));
  const ends = new Set([String.raw`\n`, ...contents.flatMap((content) => Array.from(textIn(file, content)))]);
  return Array.from(ends, (end) => {
    const rows = contents.flatMap((content) => {
      let from = content.from;
      return textIn(file, content)
        .split(end)
        .map(({ length }) => ({ from, to: (from += length + end.length) - end.length }));
    });
    const squares = rows.map(charactersOf).filter((row) => row.length > 0);
    return { name: file.name, text: file.text, node, span: spanOf(node), squares };
  }).find(isMaze);
}

function arrayAt(file: ParsedFile, node: SyntaxNode): ArrayTemplate | undefined {
  const { name, text, nodes } = file;
  if (isSum(node) || (isString(node) && !textIn(file, node).includes('\n'))) return joinedRowsAt(file, node);
  if (isString(node)) {
    const template = !isComment(node) ? templateIn(file, contentOf(file, node)) : undefined;
    return template && { ...template, node, span: node };
  }
  const items = isList(node) ? itemsOf(node) : [];
  if (items.length < 3) return undefined;
  const rows = items.map((item) => listCalled(file, item) ?? item);
  const span =
    rows[0] === items[0] ? spanOf(node) : { from: text.lastIndexOf('\n', rows[0].from) + 1, to: node.to };
  // A row may be wrapped, as in `list("#.#")` or `"#.#".toCharArray()`.
  const stringsIn = (row: SyntaxNode) =>
    nodes.filter((own) => own.from >= row.from && own.to <= row.to && isString(own));
  if (rows.every((row) => stringsIn(row).length === 1)) {
    const strings = rows.flatMap(stringsIn);
    const squares = strings.map((string) => contentOf(file, string)).map(charactersOf);
    return textIn(file, span).includes('\\') ? undefined : { name, text, node, span, squares, strings };
  }
  if (rows.every(isList))
    return { name, text, node, span, squares: rows.map((row) => itemsOf(row).map(spanOf)) };
  // C lets the rows go without braces of their own, each on a line.
  const lines: SyntaxNode[][] = [];
  for (const [at, item] of rows.entries())
    if (at === 0 || text.slice(rows[at - 1].to, item.from).includes('\n')) lines.push([item]);
    else lines[lines.length - 1].push(item);
  return { name, text, node, span, squares: lines.map((line) => line.map(spanOf)) };
}

export const arraysIn = (file: ParsedFile): ArrayTemplate[] =>
  file.nodes.flatMap((node) => arrayAt(file, node) ?? []).filter(isMaze);

const JAVA_TABLE = `
class ClewTable {
  static java.util.List<String> rows;
  static String row(int row, String otherwise) {
    try {
      if (rows == null) rows = java.nio.file.Files.readAllLines(java.nio.file.Paths.get("${TABLE_FILE}"));
      return rows.get(row);
    } catch (java.io.IOException absent) {
      return otherwise;
    }
  }
}
`;

/** With spaces in place of its comments. */
const codeBefore = ({ text, node }: ArrayTemplate) =>
  text
    .slice(Math.max(0, node.from - 300), node.from)
    .replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, ' '));

/** A global of C takes only constants, so the copy assigns each square after the declaration. */
function assignments(array: ArrayTemplate, assign: (name: string) => string): Edit[] {
  const { text, node } = array;
  // The parser takes some declarations for other things, so the text around the array is read instead.
  const head = /[^;{}\n]*?(\w+)\s*(?:\[[^\]]*\]\s*)+=\s*$/.exec(codeBefore(array)) ?? ['', ''];
  const end = text.indexOf(';', node.to) + 1;
  let isLocal = false;
  for (let outer = node.parent; outer; outer = outer.parent) isLocal ||= outer.name === 'FunctionDefinition';
  const body = `{ ${assign(head[1])} }`;
  return [
    { from: node.from - head[0].length, to: node.from, text: head[0].replace(/\bconst\b/g, '') },
    {
      from: end,
      to: end,
      text: isLocal ? body : `__attribute__((constructor)) static void clew_fill(void) ${body}`,
    },
  ];
}

/** The table has a character for each square: in rows of strings the square itself, and otherwise which symbol it is. */
export function tableOf(array: ArrayTemplate, symbols: string[][]): SourceFile {
  const [first, second] = commonestIn(array);
  const rows = symbols.map((row) =>
    row
      .map((symbol) => (array.strings ? symbol : symbol === first ? '1' : symbol === second ? '0' : '-'))
      .join(''),
  );
  return { name: TABLE_FILE, text: `${rows.join('\n')}\n` };
}

/** The array's file, with each square read from the table. No line moves, so that an error still names the student's line. */
export function tableCopyOf(array: ArrayTemplate, language: Language): SourceFile {
  const { name, text, squares, strings } = array;
  const [first, second] = commonestIn(array);
  const isJava = language === 'java';
  const rowAt = (row: number) =>
    `${isJava ? 'ClewTable.row' : 'clew_row'}(${row},${strings ? textIn(array, strings[row]) : `"${'-'.repeat(squares[row].length)}"`})`;
  const charAt = (row: number, col: number) =>
    isJava ? `${rowAt(row)}.charAt(${col})` : `${rowAt(row)}[${col}]`;
  const squareAt = (row: number, col: number) =>
    strings
      ? charAt(row, col)
      : `(${charAt(row, col)}=='1'?${first}:${charAt(row, col)}=='0'?${second}:${textIn(array, squares[row][col])})`;
  const areCharArrays = !isJava && /\]\s*\[[^\]]*\]\s*=?\s*$/.test(codeBefore(array));
  const rowsAreWhole = strings !== undefined && !areCharArrays;

  const edits =
    language === 'c'
      ? assignments(array, (variable) =>
          squares
            .flatMap((spans, row) =>
              rowsAreWhole
                ? `${variable}[${row}]=${rowAt(row)};`
                : spans.map((_, col) => `${variable}[${row}][${col}]=${squareAt(row, col)};`),
            )
            .join(''),
        )
      : strings
        ? strings.map(({ from, to }, row) => ({
            from,
            to,
            text: rowsAreWhole ? rowAt(row) : `{${squares[row].map((_, col) => charAt(row, col)).join()}}`,
          }))
        : squares.flatMap((spans, row) => spans.map((span, col) => ({ ...span, text: squareAt(row, col) })));
  return { name, text: spliced(text, edits).replace(/\bconstexpr\b/g, 'const') + (isJava ? JAVA_TABLE : '') };
}
