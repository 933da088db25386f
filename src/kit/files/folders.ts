import { incomingFile, type Incoming } from '../../state/dialogs.js';
import type { Workspace } from '../../state/workspace.js';
import { pickFiles } from '../../ui/pick-files.js';

export function pickFolder({ dialogs }: Workspace): void {
  const isVisible = ({ name }: Incoming) => !/(^|\/)\./.test(name);
  pickFiles((files) => dialogs.previewFolder(files.map(incomingFile).filter(isVisible)), { folder: true });
}

export async function filesUnder(roots: FileSystemEntry[]): Promise<Incoming[]> {
  const found: Incoming[] = [];
  // Each folder adds its entries to the list being walked.
  for (const entry of roots) {
    if (entry.isFile) {
      const content = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push({ name: entry.fullPath.slice(1), content });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      roots.push(...some.filter(({ name }) => !name.startsWith('.')));
    }
  }
  return found;
}
