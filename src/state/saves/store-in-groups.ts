import type { MazeRecord } from '../../storage/records.js';
import type { Workspace } from '../workspace.js';

/** Each commit waits for the disk, so one takes this many mazes, or about this much text. */
const GROUP = { mazes: 100, bytes: 4_000_000 };

/** Stores many mazes, with progress. Returns false if the user cancelled; those read by then are stored. */
export function storeInGroups(
  { jobs }: Pick<Workspace, 'jobs'>,
  label: () => string,
  entries: AsyncIterable<MazeRecord>,
  shareDone: () => number,
  store: (group: MazeRecord[]) => Promise<void>,
): Promise<boolean> {
  const cancelling = new AbortController();
  return jobs.run({ label, cancel: () => cancelling.abort() }, async (progress) => {
    const group: MazeRecord[] = [];
    let bytes = 0;
    for await (const entry of entries) {
      group.push(entry);
      progress(shareDone());
      if (cancelling.signal.aborted) break;
      if ((bytes += entry.text.length) < GROUP.bytes && group.length < GROUP.mazes) continue;
      await store(group.splice(0));
      bytes = 0;
    }
    await store(group);
    return !cancelling.signal.aborted;
  });
}
