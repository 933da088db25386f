import { msg, str } from '@lit/localize';
import { ask } from '../../engine/engine.js';
import { problemText } from '../../i18n/words/problems.js';
import { entryFor } from '../../state/desk.js';
import { contentsOf } from '../../state/dialogs.js';
import { notices } from '../../state/notices.js';
import { storeInGroups } from '../../state/store-in-groups.js';
import { findingsOf } from '../../storage/findings.js';
import { saveMazes, type Entry } from '../../storage/library.js';
import type { Submission } from './batch.js';
import { nameOf } from './import-model.js';

/** Adds a table's mazes to the kept ones, as the user corrected them. */
export async function importAll(submissions: readonly Submission[]): Promise<void> {
  notices.dismiss('import');
  let [read, saved] = [0, 0];
  let failure: unknown;

  async function* entries(): AsyncGenerator<Entry> {
    for (const { files, corrections } of submissions) {
      read++;
      try {
        const reading = await ask((service) => service.correctedReading(contentsOf(files), corrections));
        yield await entryFor(
          { ...reading.maze, name: reading.maze.name ?? nameOf(files) },
          true,
          findingsOf(reading),
        );
      } catch (error) {
        failure ??= error;
      }
    }
  }
  const isWhole = await storeInGroups(
    () => msg('Importing…'),
    entries(),
    () => read / submissions.length,
    (group) =>
      saveMazes(group).then(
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
