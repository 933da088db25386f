import { Documents, originalId, type StoredDocument } from '../storage/documents.js';
import { Store } from './store.js';
import type { Workspace } from './workspace.js';

export type Kept<Body> = Omit<StoredDocument, 'body'> & { body: Body };

/** The documents of one kind. A change shows at once, and is written behind it. */
export class DocumentStore<Body> extends Store<{
  list: readonly Kept<Body>[];
  isLoaded: boolean;
  failure?: unknown;
}> {
  private readonly documents: Documents;
  private lastWork = Promise.resolve();
  /** By id: the newest body that is not written yet, and the one that it was made from. */
  private readonly unwritten = new Map<string, { document: StoredDocument; replacing: unknown }>();

  constructor(
    { storage }: Pick<Workspace, 'storage'>,
    private readonly kind: string,
    private readonly isSound: (body: unknown) => body is Body,
  ) {
    super({ list: [], isLoaded: false });
    this.documents = new Documents(storage);
    this.documents.onChange(() => this.synchronise());
    this.synchronise();
  }

  settled(): Promise<void> {
    return this.lastWork;
  }

  get(id: string | undefined): Body | undefined {
    return this.state.list.find((kept) => kept.id === id)?.body;
  }

  put(id: string, body: Body | undefined): void {
    const document = { kind: this.kind, id, updated: Date.now(), body };
    this.unwritten.set(id, {
      document,
      replacing: this.unwritten.has(id) ? this.unwritten.get(id)?.replacing : this.get(id),
    });
    const others = this.state.list.filter((kept) => kept.id !== id);
    this.set({ list: body === undefined ? others : [{ ...document, body }, ...others] });
    this.synchronise();
  }

  /** With the versions that were set beside it. */
  erase(id: string): void {
    for (const kept of this.state.list) if (originalId(kept) === id) this.put(kept.id, undefined);
  }

  private synchronise(): void {
    this.lastWork = this.lastWork
      .then(async () => {
        for (const [id, write] of this.unwritten) {
          await this.documents.save(write.document, write.replacing);
          const newer = this.unwritten.get(id);
          if (newer === write) this.unwritten.delete(id);
          else if (newer) newer.replacing = write.document.body;
        }
        const stored = await this.documents.list(this.kind);
        if (this.unwritten.size === 0)
          this.set({
            list: stored.filter((kept): kept is Kept<Body> => this.isSound(kept.body)),
            isLoaded: true,
            failure: undefined,
          });
      })
      .catch((failure: unknown) => this.set({ failure, isLoaded: true }));
  }
}
