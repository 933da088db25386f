/** CodeMirror, as Clew has it. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ProgramLanguage } from '../../sandbox/messages.js';

const LANGUAGES: Record<ProgramLanguage, Extension> = {
  python: [pythonLanguage, indentUnit.of('    ')],
  javascript: [javascriptLanguage, indentUnit.of('  ')],
};

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--pointer)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--frontier-mark)' },
  { tag: tags.comment, color: 'var(--faint)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6', scrollbarWidth: 'thin' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--paper)', color: 'var(--faint)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '3.5ch' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--sunken)', outline: '1px solid var(--edge)' },
  '.error-line': { background: 'var(--thread-wash)', boxShadow: 'inset 3px 0 var(--thread)' },
  '.error-line::after': {
    content: 'attr(data-error)',
    display: 'block',
    color: 'var(--thread)',
    whiteSpace: 'pre-wrap',
    contain: 'inline-size',
    maxWidth: 'calc(100cqi - 6ch)',
  },
});

export interface CodeError {
  line: number;
  message: string;
}

export const markError = StateEffect.define<CodeError | undefined>();

const errorMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(markError));
    if (!effect) return marks.map(changes);
    if (!effect.value) return Decoration.none;
    const { line, message } = effect.value;
    const mark = Decoration.line({ class: 'error-line', attributes: { 'data-error': message } });
    return Decoration.set(mark.range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to type over coloured text, Chromium adds inline styles, which the page's policy refuses. */
function typeOverSelection(event: InputEvent, view: EditorView): boolean {
  // Only Chromium has this. The editor's own idea of the selection may be an event behind.
  const selection = (view.root as Partial<Document>).getSelection?.();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (event.inputType !== 'insertText' || !event.data || !range || range.collapsed) return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  // The lines below the screen are one empty element, in which a selection of everything ends.
  const endsInGap = range.endContainer instanceof Element && range.endContainer.matches('.cm-gap:last-child');
  const to = endsInGap ? view.state.doc.length : view.posAtDOM(range.endContainer, range.endOffset);
  const insert = view.state.toText(event.data);
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'input',
    scrollIntoView: true,
  });
  return true;
}

export const setupFor = (language: ProgramLanguage): Extension => [
  LANGUAGES[language],
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(colours),
  theme,
  errorMark,
  // Ctrl+Enter is the panel's.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab]),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  // A dropped file is the window's to open, and is not inserted.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
];
