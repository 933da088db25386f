/** A backup is JSON Lines: a header, then a maze a line. No one string has to hold a whole library. */
import { pageError } from '../i18n/words/problems.js';
import { isTime } from './database.js';
import { soundFindings, type Findings } from './findings.js';

const VERSION = 1;
/** A header, or a maze's line where the header is damaged. */
const SIGNS = /"clew-backup"\s*:|"text"\s*:\s*"clew-maze /;
const SIGNS_WITHIN_BYTES = 65_536;

export interface BackedUp {
  id: string;
  name: string;
  kept: boolean;
  created: number;
  updated: number;
  text: string;
  findings?: Findings;
}

export const backupHeader = (mazes: number): string =>
  `${JSON.stringify({ 'clew-backup': VERSION, mazes })}\n`;

export const backupLine = ({ id, name, kept, created, updated, text, findings }: BackedUp): string =>
  `${JSON.stringify({ id, name, kept, created, updated, text, findings })}\n`;

async function* linesOf(file: Blob): AsyncGenerator<string, undefined> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let line = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [ending, ...beginnings] = chunk.value.split('\n');
    line += ending;
    for (const beginning of beginnings) {
      if (line.trim()) yield line;
      line = beginning;
    }
  }
  if (line.trim()) yield line;
}

function parse(line: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(line)) as Record<string, unknown>;
  } catch {
    return {};
  }
}

export const isBackup = async (file: Blob): Promise<boolean> =>
  SIGNS.test(await file.slice(0, SIGNS_WITHIN_BYTES).text());

function mazeIn(line: string): BackedUp | undefined {
  const { id, name, kept, created, updated, text, findings } = parse(line);
  const hasTexts = typeof id === 'string' && typeof name === 'string' && typeof text === 'string';
  if (!hasTexts || !isTime(created) || !isTime(updated)) return undefined;
  return { id, name, kept: kept !== false, created, updated, text, findings: soundFindings(findings) };
}

export interface Backup {
  /** How many mazes it should hold. Undefined if its header is damaged. */
  expected: number | undefined;
  /** Undefined for each line that is damaged. */
  mazes: AsyncGenerator<BackedUp | undefined>;
}

export async function openBackup(file: Blob): Promise<Backup> {
  if (!(await isBackup(file))) throw pageError('not-a-backup', undefined);
  const lines = linesOf(file);
  const first = (await lines.next()).value ?? '';
  const { 'clew-backup': version, mazes: count } = parse(first);
  if (typeof version === 'number' && version > VERSION) throw pageError('backup-newer', undefined);

  async function* mazes(): Backup['mazes'] {
    // The header may be gone, or have run into the first maze's line.
    if (first.includes('"text"')) yield mazeIn(first.slice(Math.max(0, first.indexOf('{"id"'))));
    for await (const line of lines) yield mazeIn(line);
  }
  return { expected: version === VERSION && typeof count === 'number' ? count : undefined, mazes: mazes() };
}
