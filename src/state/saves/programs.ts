import { msg } from '@lit/localize';
import { isOneOf } from '../../../worker/maze/ids.js';
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../../sandbox/messages.js';
import { Documents, originalId, type StoredDocument } from '../../storage/documents.js';
import type { Saver } from './saves.js';
import { Store } from '../store.js';
import type { Workspace } from '../workspace.js';
import { WriteBehind } from './write-behind.js';

const KIND = 'program';

export interface Version {
  language: ProgramLanguage;
  code: string;
  updated: number;
}

interface ProgramsState {
  isLoaded: boolean;
  language: ProgramLanguage;
  /** Undefined where the student has written nothing, and the starter stands in. */
  codes: Partial<Record<ProgramLanguage, string>>;
  /** Code that was replaced by a file, the starter, another tab's or a backup's. The newest first. */
  others: readonly Version[];
  /** Why the code is not saved. */
  failure?: unknown;
}

/** A change that is not in the database yet. */
interface Draft {
  language: ProgramLanguage;
  code?: string;
  /** The code that this draft was typed over. If that is unknown, the stored code is kept as another version. */
  replacing?: string;
}

function isDraft(value: unknown): value is Draft {
  const { language, code = '' } = Object(value) as Record<string, unknown>;
  return isOneOf(PROGRAM_LANGUAGES, language) && typeof code === 'string';
}

const bodyOf = (code: string | undefined) => (code?.trim() ? code : undefined);

/** The student's code in each language, saved as it is typed. */
export class Programs extends Store<ProgramsState> implements Saver {
  private readonly documents: Documents;
  /** Also in the tab's own storage, which is written at once: a reload may cut a transaction short. */
  private readonly drafts: Draft[];
  private writing: Draft | undefined;
  private readonly writes = new WriteBehind(() =>
    this.writeDrafts()
      .then(() => this.load())
      .catch((failure: unknown) => this.set({ failure, language: this.chosenLanguage(), isLoaded: true })),
  );

  constructor(
    private readonly workspace: Pick<Workspace, 'preferences' | 'saves' | 'storage' | 'tabPreferences'>,
  ) {
    super({ isLoaded: false, language: PROGRAM_LANGUAGES[0], codes: {}, others: [] });
    workspace.saves.join(this);
    this.subscribe(() => workspace.saves.noteFailure(this, this.loss !== undefined));
    this.documents = new Documents(workspace.storage);
    const left = workspace.tabPreferences.read('program-drafts');
    this.drafts = Array.isArray(left) ? left.filter(isDraft) : [];
    for (const { language, code } of this.drafts) this.show(language, code);
    this.documents.onChange(() => this.saveAgain());
    this.saveAgain();
  }

  get code(): string | undefined {
    return this.state.codes[this.state.language];
  }

  /** A change that is merely on its way is in the tab's storage too. */
  get loss(): string | undefined {
    return this.drafts.length > 0 && this.state.failure
      ? msg('Your code is not saved. Copy it first.')
      : undefined;
  }

  get unwritten(): StoredDocument[] {
    return PROGRAM_LANGUAGES.filter((id) => this.drafts.some(({ language }) => language === id)).flatMap(
      (id) => {
        const body = bodyOf(this.state.codes[id]);
        return body ? [{ kind: KIND, id, updated: Date.now(), body }] : [];
      },
    );
  }

  /** Resolves once the code is loaded, and all changes so far are saved or have failed to be. */
  settled(): Promise<void> {
    return this.writes.settled();
  }

  choose(language: ProgramLanguage): void {
    this.workspace.preferences.write('program-language', language);
    this.set({ language });
  }

  type(code: string): void {
    const { language } = this.state;
    const last = this.drafts.at(-1);
    if (last?.language === language && last !== this.writing && last.replacing !== undefined)
      last.code = code;
    else this.drafts.push({ language, code, replacing: this.code ?? '' });
    this.save(language, code);
  }

  /** Puts other code, or the starter, in place of what is there, and keeps that as another version. */
  replace(language: ProgramLanguage, code: string | undefined): void {
    this.choose(language);
    this.drafts.push({ language, code });
    this.save(language, code);
  }

  private show(language: ProgramLanguage, code: string | undefined): void {
    this.set({ codes: { ...this.state.codes, [language]: code } });
  }

  private save(language: ProgramLanguage, code: string | undefined): void {
    this.workspace.tabPreferences.write('program-drafts', this.drafts);
    this.show(language, code);
    this.saveAgain();
  }

  saveAgain(): void {
    this.writes.request();
  }

  private async writeDrafts(): Promise<void> {
    while ((this.writing = this.drafts.at(0))) {
      const { language, code, replacing } = this.writing;
      await this.documents.save(
        { kind: KIND, id: language, updated: Date.now(), body: bodyOf(code) },
        replacing,
      );
      this.drafts.shift();
      this.workspace.tabPreferences.write('program-drafts', this.drafts);
    }
  }

  private async load(): Promise<void> {
    const stored = await this.documents.list(KIND);
    // Typing went on meanwhile, and its save loads again.
    if (this.drafts.length > 0) return;
    const versions = stored.flatMap((document) => {
      const { id, body: code, updated } = document;
      const language = PROGRAM_LANGUAGES.find((known) => known === originalId(document));
      return language && typeof code === 'string'
        ? [{ language, code, updated, isCurrent: id === language }]
        : [];
    });
    const current = versions.filter(({ isCurrent }) => isCurrent);
    const codes = { ...this.state.codes };
    for (const language of PROGRAM_LANGUAGES) {
      const code = current.find((version) => version.language === language)?.code;
      // An editor that was just emptied stays empty.
      if (code !== bodyOf(codes[language])) codes[language] = code;
    }
    const others = versions.filter(({ language, code }) => code !== codes[language]);
    this.set({
      codes,
      others,
      failure: undefined,
      language: this.chosenLanguage(current.at(0)),
      isLoaded: true,
    });
  }

  /** Once code is on show, another tab's choice does not switch this one. */
  private chosenLanguage(newest?: Version): ProgramLanguage {
    const chosen = this.workspace.preferences.read('program-language');
    const hasChosen = isOneOf(PROGRAM_LANGUAGES, chosen);
    if (this.state.isLoaded && (hasChosen || this.code !== undefined)) return this.state.language;
    return hasChosen ? chosen : (newest?.language ?? this.state.language);
  }
}
