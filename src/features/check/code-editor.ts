import { isolateHistory } from '@codemirror/commands';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { msg } from '@lit/localize';
import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { ProgramLanguage } from '../../sandbox/messages.js';
import { ClewElement } from '../../ui/element.js';
import { markError, setupFor, type CodeError } from './code-editor-setup.js';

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
  @property({ attribute: false }) error: CodeError | undefined;

  @query('.editor') private box!: HTMLElement;
  private view: EditorView | undefined;
  /** Each language keeps its own history. */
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
    if (this.view && changed.has('language')) {
      this.resting.set(changed.get('language'), this.view.state);
      this.view.setState(this.resting.get(this.language) ?? this.newState());
    }
    const view = (this.view ??= new EditorView({ state: this.newState(), parent: this.box }));
    const code = view.state.toText(this.code);
    if (!code.eq(view.state.doc))
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
      });
    if (changed.has('error') || changed.has('language')) this.showError(view);
  }

  private showError(view: EditorView): void {
    const { doc } = view.state;
    const error = this.error && { ...this.error, line: Math.max(1, Math.min(this.error.line, doc.lines)) };
    const scroll = error ? [EditorView.scrollIntoView(doc.line(error.line).from, { yMargin: 80 })] : [];
    view.dispatch({ effects: [markError.of(error), ...scroll] });
  }

  protected override render() {
    return html`<div class="editor"></div>
      <p id="leaving" hidden>${msg('Tab indents. To leave the editor, press Escape and then Tab.')}</p>`;
  }
}
