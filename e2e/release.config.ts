import { defineConfig } from '@playwright/test';
import { findBrowser } from './browsers.js';
import base from './playwright.config.js';

export default defineConfig({
  ...base,
  testIgnore: [],
  grepInvert: [],
  timeout: 300_000,
  projects: [
    { name: 'release', testMatch: 'release/*.spec.ts' },
    { name: 'slow', testIgnore: 'release/**', grep: /@slow/ },
    {
      name: 'firefox',
      testMatch: ['main-flow.spec.ts', 'sandbox.spec.ts', 'single-file.spec.ts'],
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: { executablePath: findBrowser('firefox') },
      },
    },
  ],
});
