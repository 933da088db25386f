/** A program's source, parsed only to find its maze, its functions and its files. It is never read to judge. */
import type { Parser, SyntaxNode } from '@lezer/common';
import type { SourceFile } from '../protocol.js';
import type { Language } from './files.js';

export interface ParsedFile extends SourceFile {
  /** All the nodes of its tree, outer ones first. */
  nodes: SyntaxNode[];
}

const PARSERS: Record<Language, () => Promise<{ parser: Parser }>> = {
  python: () => import('@lezer/python'),
  javascript: () => import('@lezer/javascript'),
  java: () => import('@lezer/java'),
  c: () => import('@lezer/cpp'),
  cpp: () => import('@lezer/cpp'),
};

export async function parsed(files: readonly SourceFile[], language: Language): Promise<ParsedFile[]> {
  const { parser } = await PARSERS[language]();
  return files.map(({ name, text: given }) => {
    const [text, nodes]: [string, SyntaxNode[]] = [given.replace(/\r\n?/g, '\n'), []];
    // The preprocessor's lines hold no maze, and the parser stumbles over many of them.
    const code = language.startsWith('c')
      ? text.replace(/^[ \t]*#.*/gm, (line) => ' '.repeat(line.length))
      : text;
    parser.parse(code).iterate({ enter: ({ node }) => void nodes.push(node) });
    return { name, text, nodes };
  });
}

export interface Span {
  from: number;
  to: number;
}

export const textIn = ({ text }: SourceFile, { from, to }: Span): string => text.slice(from, to);
export const lineOf = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export const isString = ({ name }: SyntaxNode): boolean =>
  ['String', 'StringLiteral', 'TemplateString', 'TextBlock'].includes(name);

/** A string that stands alone is a docstring. */
export const isComment = (node: SyntaxNode): boolean =>
  node.name.endsWith('Comment') || (isString(node) && node.parent?.name === 'ExpressionStatement');

/** The children that are neither punctuation nor comments. */
export function itemsOf(node: SyntaxNode): SyntaxNode[] {
  const items: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (/^\w/.test(child.name) && !child.name.endsWith('Comment')) items.push(child);
  return items;
}

export type Edit = Span & { text: string };

/** Replaces spans that do not overlap. */
export const spliced = (text: string, edits: readonly Edit[]): string =>
  edits
    .toSorted((a, b) => b.from - a.from)
    .reduce((now, edit) => now.slice(0, edit.from) + edit.text + now.slice(edit.to), text);

/** A file's text without its comments and docstrings. */
export const codeOf = (file: ParsedFile): string =>
  spliced(
    file.text,
    file.nodes.filter(isComment).map(({ from, to }) => ({ from, to, text: ' ' })),
  );
