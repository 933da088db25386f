import { Documents, isDocument, isSame, originalId, type StoredDocument } from '../../storage/documents.js';
import type { Saver } from './saves.js';
import { Store } from '../store.js';
import type { Workspace } from '../workspace.js';
import { WriteBehind } from './write-behind.js';

export type Kept<Body> = Omit<StoredDocument, 'body'> & { body: Body };

/** What the documents of one kind are like. */
export interface DocumentKind<Body> {
  name: string;
  isSound: (body: unknown) => body is Body;
  /** Two copies of one thing as one, or undefined if they are of different things. */
  merge: (ours: Kept<Body>, theirs: Kept<Body>) => Body | undefined;
  /** The sentence for when a change is not saved. */
  loss: () => string;
}

type List<Body> = readonly Kept<Body>[];
/** It is applied to the list on show, and again to the stored one, so it has no side effects. */
type Edit<Body> = (list: List<Body>) => List<Body>;

const isBeside = (document: StoredDocument) => originalId(document) !== document.id;
const newestFirst = <Body>(list: List<Body>) => list.toSorted((a, b) => b.updated - a.updated);

/**
 * The documents of one kind. A change shows at once, and is then made to whatever is stored by that time. So two tabs
 * that change one document both have their way.
 */
export class DocumentStore<Body>
  extends Store<{ list: List<Body>; isLoaded: boolean; failure?: unknown }>
  implements Saver
{
  private readonly documents: Documents;
  private readonly writes = new WriteBehind(() =>
    this.synchronise().catch((failure: unknown) => this.set({ failure, isLoaded: true })),
  );
  /** The changes that have not committed yet, oldest first. */
  private readonly edits: Edit<Body>[] = [];

  constructor(
    { saves, storage }: Pick<Workspace, 'saves' | 'storage'>,
    readonly kind: DocumentKind<Body>,
  ) {
    super({ list: [], isLoaded: false });
    saves.join(this);
    this.subscribe(() => saves.noteFailure(this, this.state.failure !== undefined && this.edits.length > 0));
    this.documents = new Documents(storage);
    this.documents.onChange(() => this.saveAgain());
    this.saveAgain();
  }

  get loss(): string | undefined {
    return this.edits.length > 0 ? this.kind.loss() : undefined;
  }

  get unwritten(): List<Body> {
    return this.edits.length > 0 ? this.state.list : [];
  }

  settled(): Promise<void> {
    return this.writes.settled();
  }

  get(id: string | undefined): Body | undefined {
    return this.state.list.find((kept) => kept.id === id)?.body;
  }

  readonly accepts = (document: StoredDocument): document is Kept<Body> =>
    isDocument(document) && document.kind === this.kind.name && this.kind.isSound(document.body);

  /** `change` must be pure: it is applied to the body on show, and again to the stored one, which may be newer. */
  change(id: string, change: (body: Body) => Body): void {
    const updated = Date.now();
    this.apply((list) =>
      list.map((kept) => (kept.id === id ? { ...kept, updated, body: change(kept.body) } : kept)),
    );
  }

  /** Adds a document, or merges it into the copy that is there. Returns whether it brought anything new. */
  absorb(id: string, body: Body, updated = Date.now()): boolean {
    const document = { kind: this.kind.name, id, updated, body };
    const isNews = this.withCopy(this.state.list, document) !== this.state.list;
    this.apply((list) => this.withCopy(list, document));
    return isNews;
  }

  erase(id: string): void {
    this.apply((list) => list.filter((kept) => kept.id !== id));
  }

  saveAgain(): void {
    this.writes.request();
  }

  /** Writes the changes that are waiting, and reads what other tabs have written. */
  private async synchronise(): Promise<void> {
    const { documents, edits, kind } = this;
    const writing = [...edits];
    const stored =
      writing.length > 0
        ? await documents.rewrite(kind.name, this.accepts, (list) => applied(writing, this.folded(list)))
        : this.folded((await documents.list(kind.name)).filter(this.accepts));
    edits.splice(0, writing.length);
    this.set({ list: newestFirst(applied(edits, stored)), isLoaded: true, failure: undefined });
  }

  private apply(edit: Edit<Body>): void {
    this.edits.push(edit);
    this.set({ list: newestFirst(edit(this.state.list)) });
    this.saveAgain();
  }

  /** A database may hold copies that were set beside a document, as `id~suffix`. They are merged into it. */
  private folded(stored: List<Body>): List<Body> {
    return [...stored.filter((own) => !isBeside(own)), ...newestFirst(stored.filter(isBeside))].reduce<
      List<Body>
    >((list, document) => this.withCopy(list, document), []);
  }

  /** The same list, if the copy adds nothing to it. */
  private withCopy(list: List<Body>, copy: Kept<Body>): List<Body> {
    const { merge } = this.kind;
    for (const [at, ours] of list.entries()) {
      const body = merge(ours, copy);
      if (body === undefined) continue;
      if (isSame(body, merge(ours, ours))) return list;
      return list.with(at, { ...ours, body, updated: Math.max(ours.updated, copy.updated) });
    }
    const ids = [originalId(copy), copy.id, ...list.map((_, at) => `${copy.id}~${at}`)];
    const id = ids.find((free) => list.every((kept) => kept.id !== free));
    return [...list, id === undefined || id === copy.id ? copy : { ...copy, id }];
  }
}

const applied = <Body>(edits: readonly Edit<Body>[], list: List<Body>) =>
  edits.reduce((now, edit) => edit(now), list);
