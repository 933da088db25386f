import { expect, test } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Each makes something that `npm install` takes, in a scratch folder. */
const sources = {
  // `npm pack` builds afresh, which would pull the site from under the other tests, so it runs in a copy.
  'the packed tarball'(scratch) {
    const copy = copyOfCheckout(scratch);
    run(copy, 'npm', 'ci', '--ignore-scripts', '--no-audit');
    return join(copy, JSON.parse(run(copy, 'npm', 'pack', '--json'))[0].filename);
  },
  'a git URL'(scratch) {
    const copy = copyOfCheckout(scratch);
    run(copy, 'git', 'init');
    run(copy, 'git', 'add', '.');
    run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
    return `git+${pathToFileURL(copy)}`;
  },
};

function copyOfCheckout(scratch) {
  const files = run(CHECKOUT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  );
  for (const file of files)
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(scratch, 'copy', file));
  return join(scratch, 'copy');
}

const PROGRAM = `
import { generate, solve, type Maze } from 'clew-maze';
const maze: Maze = generate({ rows: 2, cols: 3, seed: 1 });
// @ts-expect-error An id that does not exist must not compile.
const wrong = () => solve(maze, { algorithm: 'guess' });
console.log([maze.walls.length, solve(maze).outcome].join(' '));
`;

for (const [name, make] of Object.entries(sources)) {
  test(`installed from ${name}, it serves the app, tests a program and imports with types`, async ({
    page,
  }) => {
    const scratch = mkdtempSync(join(tmpdir(), 'clew-install-'));
    const folder = join(scratch, 'empty');
    let server;
    try {
      mkdirSync(folder);
      writeFileSync(join(folder, 'package.json'), '{}');
      run(folder, 'npm', 'install', '--no-audit', make(scratch));

      writeFileSync(join(folder, 'program.mts'), PROGRAM);
      run(
        folder,
        process.execPath,
        join(CHECKOUT, 'node_modules/typescript/bin/tsc'),
        '--strict',
        '--module',
        'nodenext',
        'program.mts',
      );
      expect(run(folder, process.execPath, 'program.mjs')).toBe('6 solved\n');

      const tested = spawnSync(
        'npx',
        [
          '--no',
          '--',
          'clew-maze',
          'test',
          '--search',
          'bfs',
          '--json',
          '--',
          process.execPath,
          '-e',
          'console.log("no path")',
        ],
        { cwd: folder },
      );
      expect(tested.status).toBe(1);
      expect(JSON.parse(tested.stdout).findings[0].link).toContain('view=check');

      server = spawn('npx', ['--no', '--', 'clew-maze', '--port', '0'], { cwd: folder, detached: true });
      const [printed] = await once(server.stdout, 'data');
      await page.goto(/http\S+/.exec(printed)[0]);
      // A first visit plays the building.
      await page.getByRole('button', { name: 'Skip to end' }).click();
      await expect(page.getByRole('status')).toContainText('The 15 × 15 maze is ready');
    } finally {
      // The whole group, because npx runs the server as a child.
      if (server) process.kill(-server.pid);
      rmSync(scratch, { recursive: true });
    }
  });
}
