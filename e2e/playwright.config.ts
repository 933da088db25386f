import { defineConfig } from '@playwright/test';
import { quickChromium } from './browsers.js';

export default defineConfig({
  testIgnore: 'release/**',
  // These run with the release tests, to keep `npm test` short.
  grepInvert: /@slow/,
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    // Caching the whole site costs every test a second. Those about working offline turn it on.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: { executablePath: quickChromium(), args: ['--disable-gpu'] },
  },
});
