/** The stored mazes. Each change is one transaction, and other tabs hear of it. */
import type { Description } from '../../worker/description.js';
import { GENERATOR_IDS, isOneOf } from '../../worker/maze/ids.js';
import { pageError } from '../i18n/words/problems.js';
import { isTime, transact, type Summary, type Transaction } from './database.js';
import { soundFindings, type Findings } from './findings.js';
import { freeName, withoutNumber } from './names.js';
import { askForPersistence } from './space.js';
import { deleteText, getText, hasText, idsWithText, putText } from './texts.js';

export const RECENT_COUNT = 20;
export const RECENT_MEGABYTES = 64;

export interface Entry {
  summary: Summary;
  text: string;
  findings?: Findings;
  /** For a name that Clew made up: if another maze has it, this one's gets a number. */
  numbered?: boolean;
}

export interface Listing {
  summaries: Summary[];
  /** The ids of records whose summary is missing or makes no sense. Their text may still be sound. */
  damaged: string[];
}

const CHANNEL = 'clew-library';
const announcer = new BroadcastChannel(CHANNEL);

/**
 * Calls back after each change, made in this tab or another, until the function returned is called. It is given
 * the ids of the mazes that made way for others, which no user asked to delete.
 */
export function onLibraryChange(listener: (displaced: readonly string[]) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', ({ data }: MessageEvent<string[] | null>) => listener(data ?? []));
  return () => channel.close();
}

/** A transaction that writes, and the list of what it displaces. */
type Change = Transaction<'readwrite'> & { displaced: string[] };

async function change<T>(work: (transaction: Change) => Promise<T>): Promise<T> {
  const displaced: string[] = [];
  const result = await transact('readwrite', (transaction) =>
    work(Object.assign(transaction, { displaced })),
  );
  announcer.postMessage(displaced);
  return result;
}

export function newSummary(description: Description, name: string, kept: boolean): Summary {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
  return { ...description, id, name, kept, created: Date.now(), updated: Date.now() };
}

function isSound(record: Partial<Summary> | undefined): record is Summary {
  if (!record) return false;
  const { name, kept, rows, cols, bytes, created, updated, thumbnail, recipe } = record;
  return (
    typeof name === 'string' &&
    typeof kept === 'boolean' &&
    [rows, cols, bytes].every(Number.isFinite) &&
    [created, updated].every(isTime) &&
    thumbnail?.walls instanceof Uint8Array &&
    thumbnail.walls.length === thumbnail.rows * thumbnail.cols &&
    (!recipe || isOneOf(GENERATOR_IDS, recipe.generator))
  );
}

export function listMazes(): Promise<Listing> {
  return transact('readonly', async (transaction) => {
    const [records, textIds] = await Promise.all([
      transaction.objectStore('summaries').getAll(),
      idsWithText(transaction),
    ]);
    const summaries = records.filter(isSound);
    const damaged = new Set([...records.map(({ id }) => id), ...textIds]);
    for (const { id } of summaries) damaged.delete(id);
    return { summaries, damaged: [...damaged] };
  });
}

/** Whatever is stored under an id. A part is undefined if it is gone or damaged. */
export function loadMaze(id: string): Promise<Partial<Entry>> {
  return transact('readonly', async (transaction) => {
    const summary = await transaction.objectStore('summaries').get(id);
    const findings = soundFindings(await transaction.objectStore('findings').get(id));
    return {
      summary: isSound(summary) ? summary : undefined,
      text: await getText(transaction, id),
      findings,
    };
  });
}

async function put(
  transaction: Transaction<'readwrite'>,
  { summary, text, findings }: Entry,
): Promise<Summary> {
  await Promise.all([
    transaction.objectStore('summaries').put(summary),
    putText(transaction, summary.id, text),
    findings && transaction.objectStore('findings').put(findings, summary.id),
  ]);
  return summary;
}

async function drop(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  await Promise.all([
    transaction.objectStore('summaries').delete(id),
    deleteText(transaction, id),
    transaction.objectStore('findings').delete(id),
  ]);
}

async function displace(transaction: Change, id: string): Promise<void> {
  transaction.displaced.push(id);
  await drop(transaction, id);
}

async function dropIfUntouched(transaction: Change, seen: Summary): Promise<void> {
  const stored = await transaction.objectStore('summaries').get(seen.id);
  if (stored?.updated === seen.updated && stored.kept === seen.kept) await displace(transaction, seen.id);
}

/** Drops a version that is no longer wanted, unless something has touched it since. */
export const dropDraft = (draft: Summary): Promise<void> =>
  change((transaction) => dropIfUntouched(transaction, draft));

/** A stored maze with the same text that also passes a test. */
async function findTwin(
  transaction: Transaction<'readwrite'>,
  entry: Entry,
  matches: (stored: Summary) => boolean,
) {
  const candidates = await transaction.objectStore('summaries').index('digest').getAll(entry.summary.digest);
  for (const stored of candidates.filter(isSound).filter(matches)) {
    if ((await getText(transaction, stored.id)) === entry.text) return stored;
  }
  return undefined;
}

/**
 * Stores a maze, or finds that it is stored already, and returns its summary.
 * @param replacing An earlier version to drop, unless something has touched it since.
 */
export function saveMaze(entry: Entry, replacing?: Summary): Promise<Summary> {
  if (entry.summary.kept) askForPersistence();
  return change(async (transaction) => {
    const saved = await putUnlessStored(transaction, entry, replacing);
    if (replacing && replacing.id !== saved.id) await dropIfUntouched(transaction, replacing);
    if (saved.kept) return saved;
    const recent = await recentMazes(transaction);
    for (const { id } of overflow([saved, ...recent.filter(({ id }) => id !== saved.id)]))
      await displace(transaction, id);
    return saved;
  });
}

/** Stores mazes to be kept in one transaction, since each commit waits for the disk. */
export function saveMazes(entries: readonly Entry[]): Promise<void> {
  askForPersistence();
  return change(async (transaction) => {
    for (const entry of entries) await putUnlessStored(transaction, entry);
  });
}

async function putUnlessStored(transaction: Change, entry: Entry, replacing?: Summary): Promise<Summary> {
  const { name, kept, updated, recipeHolds } = entry.summary;
  const twin = await findTwin(
    transaction,
    entry,
    (stored) => name === '' || (entry.numbered ? withoutNumber(stored.name) : stored.name) === name,
  );
  if (!twin) return put(transaction, await withFreeName(transaction, entry, replacing));
  const saved = { ...twin, kept: kept || twin.kept, updated, ...(recipeHolds && { recipeHolds }) };
  await transaction.objectStore('summaries').put(saved);
  if (entry.findings) await transaction.objectStore('findings').put(entry.findings, twin.id);
  return saved;
}

async function withFreeName(transaction: Change, entry: Entry, replacing?: Summary): Promise<Entry> {
  const { summary, numbered } = entry;
  if (!numbered) return entry;
  const summaries = transaction.objectStore('summaries');
  const draft = replacing && (await summaries.get(replacing.id));
  const inherits = draft && draft.updated === replacing.updated && withoutNumber(draft.name) === summary.name;
  const name = inherits
    ? draft.name
    : freeName(
        summary.name,
        (await summaries.getAll()).map((other) => other.name),
      );
  return { ...entry, summary: { ...summary, name } };
}

/** Newest first. */
async function recentMazes(transaction: Change): Promise<Summary[]> {
  const records = await transaction.objectStore('summaries').getAll();
  return records.filter((record) => isSound(record) && !record.kept).sort((a, b) => b.updated - a.updated);
}

/** Those of a list that do not fit among the recent mazes. The first always does. */
function overflow(recent: Summary[], room = RECENT_COUNT): Summary[] {
  let bytes = 0;
  return recent.filter(
    (record, index) => ((bytes += record.bytes) > RECENT_MEGABYTES * 1e6 && index > 0) || index >= room,
  );
}

/** Makes kept mazes recent ones, if all of them fit with room for the next. Returns whether they did. */
export function releaseIfRoom(ids: readonly string[]): Promise<boolean> {
  return change(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const records = (await Promise.all(ids.map((id) => summaries.get(id)))).filter(isSound);
    if (overflow([...(await recentMazes(transaction)), ...records], RECENT_COUNT - 1).length > 0)
      return false;
    for (const record of records) await summaries.put({ ...record, kept: false });
    return true;
  });
}

/** Adds a maze beside whatever is stored, and displaces nothing. */
export function addMaze(entry: Entry): Promise<Summary> {
  return change(async (transaction) => put(transaction, await withFreeName(transaction, entry)));
}

/**
 * Adds mazes that were stored once, skipping those that still are. Nothing is overwritten. All are added as kept,
 * so that none can be displaced meanwhile. Returns the new ones, each with the `kept` that it came with.
 */
export function mergeMazes(entries: Entry[]): Promise<Summary[]> {
  return change(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const added: Summary[] = [];
    for (const entry of entries) {
      const { summary } = entry;
      const twin = await findTwin(
        transaction,
        entry,
        ({ id, created, name }) =>
          id === summary.id || (created === summary.created && name === summary.name),
      );
      if (twin) {
        if (summary.kept && !twin.kept)
          await summaries.put({ ...twin, kept: true, name: twin.name || summary.name });
        continue;
      }
      const taken = (await summaries.count(summary.id)) > 0 || (await hasText(transaction, summary.id));
      const id = taken ? newSummary(summary, '', false).id : summary.id;
      await put(transaction, { ...entry, summary: { ...summary, id, kept: true } });
      added.push({ ...summary, id });
    }
    return added;
  });
}

/** Keeps a maze, under a new name if one is given. A name that another tab changed meanwhile is not overwritten. */
export function keepMaze(seen: Summary, name?: string, updated = Date.now()): Promise<Summary> {
  askForPersistence();
  return change(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const stored = await summaries.get(seen.id);
    if (!stored) throw pageError('maze-gone', undefined);
    if (name !== undefined && stored.name !== seen.name)
      throw pageError('renamed-elsewhere', { name: stored.name });
    const kept = { ...stored, name: name ?? stored.name, kept: true, updated };
    await summaries.put(kept);
    return kept;
  });
}

/** Deletes a record, sound or not, and returns the function that puts it back. */
export function deleteMaze(id: string): Promise<() => Promise<void>> {
  return change(async (transaction) => {
    const summary = await transaction.objectStore('summaries').get(id);
    const text = await getText(transaction, id);
    const findings = await transaction.objectStore('findings').get(id);
    await drop(transaction, id);
    return () =>
      change(async (undoing) => {
        // A restore may have brought it back already, and it may have been renamed since.
        if (await hasText(undoing, id)) return;
        if (summary) await undoing.objectStore('summaries').put(summary);
        if (text !== undefined) await putText(undoing, id, text);
        if (findings) await undoing.objectStore('findings').put(findings, id);
      });
  });
}

export function summaryOf(id: string): Promise<Summary | undefined> {
  return transact('readonly', async (transaction) => {
    const summary = await transaction.objectStore('summaries').get(id);
    return isSound(summary) ? summary : undefined;
  });
}
