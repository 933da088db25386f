/** The ways a file arrives besides the Open button: dropped, pasted, or opened from the desktop. */
import { answers } from '../../state/answers.js';
import { dialogs, type Incoming } from '../../state/dialogs.js';
import { navigation } from '../../state/navigation.js';
import { attempt } from '../../state/notices.js';
import { isTyping } from '../../ui/keys.js';

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

export const incomingFile = (file: File): Incoming => ({
  name: file.webkitRelativePath || file.name,
  content: file,
});

async function filesUnder(roots: FileSystemEntry[]): Promise<Incoming[]> {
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

/** On Check, one file is the answer. */
function receive(incoming: Incoming[]): void {
  if (navigation.state.view === 'check' && !dialogs.state.shown && incoming.length === 1)
    attempt(answers.take(incoming[0]));
  else dialogs.preview(incoming);
}

function take(event: Event, data: DataTransfer | null): void {
  if (!data) return;
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const text = data.getData('text/plain');
  if (entries.some(({ isDirectory }) => isDirectory))
    attempt(filesUnder(entries).then((files) => dialogs.previewFolder(files)));
  else if (data.files.length > 0 && !(event.type === 'paste' && text))
    receive([...data.files].map(incomingFile));
  else if (text.trim() && !isTyping(event)) receive([{ name: '', content: text }]);
  else return;
  event.preventDefault();
}

export function startIntake(): void {
  let draggingFromPage = false;
  addEventListener('dragstart', () => (draggingFromPage = true));
  addEventListener('dragend', () => (draggingFromPage = false));
  addEventListener('dragover', (event) => draggingFromPage || event.preventDefault());
  addEventListener('drop', (event) => draggingFromPage || take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length === 0) return;
    attempt(
      Promise.all(files.map((handle) => handle.getFile())).then((opened) =>
        dialogs.preview(opened.map(incomingFile)),
      ),
    );
  });
}
