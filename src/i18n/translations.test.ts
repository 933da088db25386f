import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { bestLocale, LOCALES } from './locales.js';

it('every message in the source is translated into every language', () => {
  // Extracting into a copy brings in any message that was added since the last extraction.
  const scratch = mkdtempSync(join(tmpdir(), 'clew-translations-'));
  try {
    const config = JSON.parse(readFileSync('lit-localize.json', 'utf8'));
    cpSync(config.interchange.xliffDir, scratch, { recursive: true });
    config.interchange.xliffDir = scratch;
    config.inputFiles = config.inputFiles.map((glob) => glob.replace(/^!?/, `$&${resolve('.')}/`));
    writeFileSync(join(scratch, 'config.json'), JSON.stringify(config));
    execFileSync(process.execPath, [
      'node_modules/@lit/localize-tools/bin/lit-localize.js',
      'extract',
      '--config',
      join(scratch, 'config.json'),
    ]);

    for (const locale of LOCALES.slice(1)) {
      const units = readFileSync(join(scratch, `${locale}.xlf`), 'utf8')
        .split('<trans-unit')
        .slice(1);
      const placeholders = (unit, tag) =>
        new RegExp(`<${tag}>(.+)</${tag}>`, 's')
          .exec(unit)?.[1]
          .split(/<x id="(\d+)"/)
          .filter((_, at) => at % 2)
          .sort()
          .join();
      expect(units.length).toBeGreaterThan(500);
      expect(units.filter((unit) => placeholders(unit, 'target') !== placeholders(unit, 'source'))).toEqual(
        [],
      );
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
});

it.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-HK', 'en'], 'zh-Hant'],
  [['fr', 'zh-Hant'], 'zh-Hant'],
  [['en-GB', 'zh-TW'], 'en'],
  [['fr'], 'en'],
])('a browser set to %j gets %s', (languages, locale) => {
  expect(bestLocale(languages)).toBe(locale);
});
