import { isolateHistory } from '@codemirror/commands';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { msg } from '@lit/localize';
import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { ProgramLanguage } from '../../sandbox/messages.js';
import { ClewElement } from '../../ui/element.js';
import { markLines, setupFor, type LineMark } from './code-editor-setup.js';

/** In pixels: room for a note under a marked line. */
const MARGIN = 60;

/** Emits `code-typed` with the whole text. Setting `code` is one step for Undo. */
@customElement('clew-code-editor')
export class CodeEditor extends ClewElement {
  static override styles = css`
    :host {
      position: relative;
      container-type: inline-size;
    }
    .editor {
      position: absolute;
      inset: 0;
      overflow: hidden;
      border: 1px solid var(--field-edge);
      border-radius: var(--radius);
      background: var(--paper);
      font-size: var(--text-2);
    }
    .editor:focus-within {
      outline: 2px solid var(--pointer);
      outline-offset: -1px;
    }
    @media (pointer: coarse) {
      /* iOS zooms in on smaller text when it takes the focus. */
      .editor:focus-within {
        font-size: 16px;
      }
    }
  `;

  @property() language: ProgramLanguage = 'python';
  @property() code = '';
  /** Of a program's several, the one on show. */
  @property() file = '';
  /** The last is scrolled to. */
  @property({ attribute: false, hasChanged: (now, before) => JSON.stringify(now) !== JSON.stringify(before) })
  marks: readonly LineMark[] = [];

  @query('.editor') private box!: HTMLElement;
  private view: EditorView | undefined;
  private shownKey = '';
  /** Each file keeps its own history, so that Undo cannot bring another's text into it. */
  private readonly resting = new Map<unknown, EditorState>();

  constructor() {
    super();
    this.whileConnected(() => {
      this.requestUpdate();
      return () => {
        this.view?.destroy();
        this.view = undefined;
      };
    });
  }

  private newState(): EditorState {
    return EditorState.create({
      doc: this.code,
      extensions: [
        setupFor(this.language),
        EditorView.contentAttributes.of(() => ({
          'aria-label': msg('Program'),
          'aria-describedby': 'leaving',
          tabindex: '0',
        })),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(Transaction.remote)))
            this.emit('code-typed', state.doc.toString());
        }),
      ],
    });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    const key = `${this.language} ${this.file}`;
    const isOther = key !== this.shownKey;
    if (this.view && isOther) {
      this.resting.set(this.shownKey, this.view.state);
      this.view.setState(this.resting.get(key) ?? this.newState());
      this.view.scrollDOM.scrollTop = 0;
    }
    this.shownKey = key;
    const view = (this.view ??= new EditorView({ state: this.newState(), parent: this.box }));
    const code = view.state.toText(this.code);
    if (!code.eq(view.state.doc))
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
      });
    if (changed.has('marks') || isOther) this.showMarks(view);
  }

  private showMarks(view: EditorView): void {
    const { doc } = view.state;
    view.dispatch({ effects: markLines.of(this.marks) });
    const mark = this.marks.at(-1);
    if (!mark) return;
    const { from } = doc.line(Math.min(mark.first, doc.lines));
    if (mark.kind === 'error')
      return view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: MARGIN }) });
    // That would scroll the page too, which on a phone must stay on the replay.
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + MARGIN > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 3;
  }

  protected override render() {
    return html`<div class="editor"></div>
      <p id="leaving" hidden>${msg('Tab indents. To leave the editor, press Escape and then Tab.')}</p>`;
  }
}
