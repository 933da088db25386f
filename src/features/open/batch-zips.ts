/** Zips among the files for the class table. */
import { msg, str } from '@lit/localize';
import { ZIP_LIMITS } from '../../../worker/exercises/limits.js';
import { byteSize } from '../../i18n/format.js';
import { unreadableWords } from '../../i18n/words/assignments.js';
import { pageErrorsFrom } from '../../i18n/words/problems.js';
import type { Incoming } from '../../state/dialogs.js';
import type { Workspace } from '../../state/workspace.js';

const zipWords = {
  'unzip-damaged': unreadableWords.damaged,
  'unzip-locked': unreadableWords.locked,
  'unzip-zip-damaged': unreadableWords['zip-damaged'],
  'unzip-zip-too-large': unreadableWords['zip-too-large'],
  'unzip-too-large': () =>
    msg(str`It is over ${byteSize(ZIP_LIMITS.fileBytes)}. Unzip it, and open it by itself.`),
  'unzip-document': () => msg('It is an office document. Save the maze in it as plain text.'),
};

const zipError = pageErrorsFrom(zipWords);

const isZip = ({ name }: Incoming) => /\.zip$/i.test(name);

/** Whether the files may hold more than one maze. */
export const isBatch = (incoming: readonly Incoming[]): boolean =>
  incoming.length > 1 || incoming.some(isZip);

/** With each zip replaced by its files. One that could not be unpacked has an `error`. */
export async function unzipAll({ engine }: Workspace, incoming: readonly Incoming[], signal: AbortSignal) {
  const files: (Incoming & { error?: unknown })[] = [];
  for (const file of incoming) {
    const { name, content } = file;
    if (!isZip(file) || typeof content === 'string') {
      files.push(file);
      continue;
    }
    try {
      for (const own of await engine.ask((service) => service.filesInZip(name, content), signal))
        files.push(
          'content' in own
            ? own
            : { name: own.name, content: '', error: zipError(`unzip-${own.problem}`, undefined) },
        );
    } catch (error) {
      signal.throwIfAborted();
      files.push({ ...file, error });
    }
  }
  return files;
}
