import { msg, str } from '@lit/localize';
import { TO_THE_END } from '../../engine/engine.js';
import { problemText } from '../../i18n/words/problems.js';
import { contentsOf } from '../../state/dialogs.js';
import { storeInGroups } from '../../state/saves/store-in-groups.js';
import { recordFor } from '../../state/saves/stored-mazes.js';
import type { Workspace } from '../../state/workspace.js';
import { findingsOf } from '../../storage/findings.js';
import { type MazeRecord } from '../../storage/records.js';
import type { FileGroup } from './batch.js';
import { nameOf } from './import-model.js';

/** Adds a table's mazes to the kept ones, as the user corrected them. */
export async function importAll(workspace: Workspace, submissions: readonly FileGroup[]): Promise<void> {
  const { engine, notices, storage } = workspace;
  notices.dismiss('import');
  let [read, saved] = [0, 0];
  let failure: unknown;

  async function* entries(): AsyncGenerator<MazeRecord> {
    for (const { files, corrections } of submissions) {
      read++;
      try {
        const reading = await engine.ask(
          (service) => service.correctedReading(contentsOf(files), corrections),
          TO_THE_END,
        );
        yield await recordFor(workspace, {
          maze: { ...reading.maze, name: reading.maze.name ?? nameOf(files) },
          keep: true,
          findings: findingsOf(reading),
        });
      } catch (error) {
        failure ??= error;
      }
    }
  }
  const isWhole = await storeInGroups(
    workspace,
    () => msg('Importing…'),
    entries(),
    () => read / submissions.length,
    (group) =>
      storage.saveAll(group).then(
        () => void (saved += group.length),
        (error: unknown) => void (failure ??= error),
      ),
  );
  notices.show({
    topic: 'import',
    isProblem: failure !== undefined,
    text: () =>
      [
        !isWhole && msg('Cancelled.'),
        msg(str`Mazes imported: ${saved}.`),
        failure !== undefined && msg(str`Not saved: ${read - saved}. ${problemText(failure)}`),
      ]
        .filter(Boolean)
        .join(' '),
  });
}
