import { msg, str } from '@lit/localize';
import { TO_THE_END } from '../../engine/engine.js';
import type { ProgramLanguage } from '../../sandbox/messages.js';
import { sandboxError } from '../../sandbox/problems.js';
import { PastedAnswers } from './answers.js';
import { CheckTab } from '../../state/check-tab.js';
import type { Incoming } from '../../state/dialogs.js';
import { Programs } from '../../state/saves/programs.js';
import type { Workspace } from '../../state/workspace.js';

const MOST_KILOBYTES = 200;

function languageOf(name: string): ProgramLanguage | undefined {
  if (/\.pyw?$/i.test(name)) return 'python';
  return /\.[cm]?js$/i.test(name) ? 'javascript' : undefined;
}

/** Puts a file in the editor, and does not run it. */
export async function openProgram({ engine, notices, part }: Workspace, file: File): Promise<void> {
  const language = languageOf(file.name);
  if (!language) throw sandboxError('not-a-program', undefined);
  if (file.size > MOST_KILOBYTES * 1000)
    throw sandboxError('program-too-large', { kilobytes: MOST_KILOBYTES });
  const code = (await engine.ask((service) => service.textOf(file), TO_THE_END)).replace(/\r\n?/g, '\n');
  const programs = part(Programs);
  await programs.settled();
  const before = programs.state.codes[language];
  programs.replace(language, code);
  part(CheckTab).choose('run');
  if (!before?.trim() || before === code) return;
  notices.show({
    topic: 'program',
    text: () => msg(str`Opened ${file.name}. The code that was there is under “Other versions”.`),
  });
}

/** What is dropped or pasted on Check: a program, or else an answer. */
export async function takeFile(workspace: Workspace, incoming: Incoming): Promise<void> {
  const { content } = incoming;
  if (content instanceof File && languageOf(content.name)) return openProgram(workspace, content);
  return workspace.part(PastedAnswers).take(incoming);
}
