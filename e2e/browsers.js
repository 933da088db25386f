/** Finds a browser or a compiler for the tests, and installs one if it can. */
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const BROWSERS = {
  chromium: {
    setting: 'CLEW_CHROMIUM',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    debianPackages: ['chromium', 'chromium-headless-shell', 'fonts-noto-cjk'],
  },
  firefox: { setting: 'CLEW_FIREFOX', commands: ['firefox-esr', 'firefox'], debianPackages: ['firefox-esr'] },
};

/**
 * @param {string} command
 * @param {number} minutes
 */
function succeeds(command, minutes) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env, timeout: minutes * 60_000 }).status === 0
  );
}

/** @param {string[]} commands */
function onPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find((path) => existsSync(path));
}

function fromPlaywright() {
  const path = chromium.executablePath();
  const isThere = existsSync(path) || succeeds('npx playwright install --no-shell chromium', 3);
  // A slim Linux lacks the libraries that the download needs.
  return isThere && (process.platform !== 'linux' || succeeds(`"${path}" --version`, 1)) ? path : undefined;
}

/** @param {{ commands: string[], debianPackages: string[] }} browser */
function fromApt({ commands, debianPackages }) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  succeeds(`apt-get update -qq && apt-get install -y -qq ${debianPackages.join(' ')}`, 15);
  return onPath(commands);
}

/**
 * Looks at the setting, then PATH, then Playwright's download, then apt. The tests drive a stock Firefox, so
 * Playwright's own build of it is no use.
 * @param {keyof typeof BROWSERS} name
 */
export function findBrowser(name) {
  const browser = BROWSERS[name];
  const path =
    process.env[browser.setting] ??
    onPath(browser.commands) ??
    (name === 'chromium' ? fromPlaywright() : undefined) ??
    fromApt(browser);
  if (!path || !existsSync(path)) {
    throw new Error(
      `The browser tests need ${name}. Install it on your PATH, or set ${browser.setting} to its full path.`,
    );
  }
  // Playwright's worker processes inherit this, and need not look again.
  return (process.env[browser.setting] = path);
}

/** Debian's headless shell, where it lies beside Chromium, runs the tests in half the time. It cannot install an app. */
export function quickChromium() {
  const path = findBrowser('chromium');
  return existsSync(`${path}-headless-shell`) ? `${path}-headless-shell` : path;
}

const COMPILERS = { python3: 'python3', 'g++': 'g++', javac: 'default-jdk-headless' };

/**
 * Makes sure of a language that the code panel's functions, or students' programs, are run in.
 * @param {keyof typeof COMPILERS} command
 */
export function needCompiler(command) {
  if (!(onPath([command]) ?? fromApt({ commands: [command], debianPackages: [COMPILERS[command]] })))
    throw new Error(`The tests need ${command} on your PATH.`);
}
