import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** If undefined, Playwright uses the browser from `playwright install`. */
const chromiumPath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-headless-shell']
    .flatMap((name) => process.env.PATH?.split(delimiter).map((directory) => join(directory, name)) ?? [])
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'tests/e2e',
  // Each worker runs its own server, database and several browser contexts.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'chromium', testIgnore: 'engines/**' },
    // These tests drive Firefox and WebKit through WebDriver, and ignore `use`.
    { name: 'engines', testMatch: 'engines/*.spec.ts' },
  ],
  use: {
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    // Playwright waits for an element's animation to end before it clicks.
    reducedMotion: 'reduce',
    // A service worker downloads the whole app in every new context. offline.spec.ts allows them.
    serviceWorkers: 'block',
    actionTimeout: 10_000,
    launchOptions: {
      executablePath: chromiumPath,
      // pyramid.test is not a secure context, like a host on a home network.
      args: ['--host-resolver-rules=MAP pyramid.test 127.0.0.1', '--disable-background-networking'],
    },
  },
});
