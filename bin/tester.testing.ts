import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A version manager's shim takes longer to start than a program takes to run. */
export const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
}).trim();

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'clew-scratch-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(name, text, folder = scratchFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A zombie has ended: in a container there may be nothing to collect it. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
