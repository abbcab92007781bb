import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import playwrightConfig from './playwright.config.ts';

const server = {
  root: 'apps/server',
  globalSetup: 'test/support/global-setup.ts',
  testTimeout: 30_000,
  hookTimeout: 60_000,
  // Each file has a server of its own, but need not load and compile its code again.
  isolate: false,
  expect: { poll: { timeout: 10_000 } },
};

export default defineConfig({
  test: {
    // The default is one fewer than the cores, which on two cores is one.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'core', root: 'packages/core', include: ['src/**/*.test.ts'], testTimeout: 60_000 } },
      { test: { name: 'messages', root: 'packages/messages', include: ['src/**/*.test.ts'] } },
      {
        extends: 'apps/web/vite.config.ts',
        test: {
          name: 'web',
          root: 'apps/web',
          include: ['src/**/*.test.ts'],
          exclude: ['**/*.browser.test.ts'],
        },
      },
      {
        extends: 'apps/web/vite.config.ts',
        // Vite discovers some icons only while the tests run, and would reload them to prebundle those.
        optimizeDeps: { exclude: ['@lucide/svelte'] },
        test: {
          name: 'components',
          root: 'apps/web',
          include: ['src/**/*.browser.test.ts'],
          setupFiles: ['vitest-browser-svelte', 'src/lib/ui/base.css'],
          expect: { poll: { timeout: 10_000 } },
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: playwrightConfig.use?.launchOptions }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      // The same server tests on each database. Several servers can share only PostgreSQL.
      {
        test: {
          ...server,
          name: 'server',
          include: ['{src,test}/**/*.test.ts'],
          exclude: ['test/cluster/**'],
        },
      },
      {
        test: { ...server, name: 'postgres', include: ['test/**/*.test.ts'], exclude: ['test/embedded/**'] },
      },
      // Known answers from other implementations, read from the directory that CASES_DIR names.
      { test: { name: 'cases', root: 'packages/core', include: ['cases/*.test.ts'], testTimeout: 600_000 } },
    ],
  },
});
