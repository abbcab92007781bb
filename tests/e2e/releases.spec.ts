import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadReleases } from '../../apps/server/test/support/releases.ts';
import { createTestClock, TestServer } from '../../apps/server/test/support/server.ts';
import { expect, test as baseTest } from './support/fixtures.ts';
import { getStoredMoves, signInAs, waitForBoard } from './support/online.ts';
import { getLink, getStat, openSettings, waitForControls } from './support/table.ts';

const SCREENS = [
  '/',
  '/race',
  '/daily',
  '/watch',
  '/tv',
  '/quick',
  '/account',
  '/sign-in',
  '/leagues',
  '/stats',
  '/deal',
  '/nowhere',
];

for (const release of loadReleases()) {
  const test = baseTest.extend({
    // One server per release. Only the pending move changes its data, and resending that is idempotent.
    workerServer: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
      async ({}, use) => {
        const DATA_DIR = await mkdtemp(join(tmpdir(), 'pyramid-e2e-'));
        release.extractDatabase(DATA_DIR);
        const clock = createTestClock();
        clock.set(release.now);
        const server = await TestServer.start({ DATA_DIR }, clock);
        await use(server);
        await server.close();
        await rm(DATA_DIR, { recursive: true });
      },
      { scope: 'worker' },
    ],
    server: ({ workerServer }, use) => use(workerServer),
  });

  test.describe(`a browser last used with ${release.version}`, () => {
    test.beforeEach(async ({ server, page }) => {
      await signInAs(server, page, release);
      await page.goto('/favicon.svg');
      await page.evaluate((entries) => Object.assign(localStorage, entries), release.browser);
    });

    test('sends its pending move', async ({ server, page }) => {
      const { gameId, seq, move } = release.pending;
      await page.goto(`/g/${gameId}`);
      await waitForBoard(page);
      await expect.poll(async () => (await getStoredMoves(server, page, gameId))[seq - 1]).toBe(move);
    });

    test('keeps its solo game and settings', async ({ page }) => {
      await page.goto('/play/apophis');
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await expect(getStat(page, 'Moves')).toHaveText('3');
      await waitForControls(page);
      await openSettings(page);
      await expect(page.getByRole('switch', { checked: true })).toHaveCount(release.switchesOn);
    });

    test('keeps its statistics', async ({ page }) => {
      await page.goto('/stats');
      await expect(page.getByText('100% won')).toBeVisible();
    });

    test('keeps its draft deal', async ({ page }) => {
      await page.goto('/deal');
      await expect(getLink(page, 'Race').last()).toHaveAttribute('href', /rules=giza.*17$/);
    });

    test('keeps its past dailies for offline play', async ({ page }) => {
      await page.route('**/api/**', (route) => route.abort());
      await page.goto('/daily?variant=pyramid');
      await expect(getLink(page, new RegExp(`^${Number(release.day.slice(8))} `))).toBeVisible();
    });

    test('opens every screen without a content security policy violation', async ({ page }) => {
      const violations = [];
      page.on(
        'console',
        (message) =>
          /Content Security Policy/i.test(message.text()) &&
          violations.push(`${page.url()}: ${message.text()}`),
      );
      await page.goto(`/g/${release.pending.gameId}`);
      await waitForBoard(page);
      await page.goto('/play/apophis');
      await waitForControls(page);
      await openSettings(page);
      await page.getByRole('switch').first().waitFor();
      for (const path of [...release.pages, ...SCREENS]) {
        await page.goto(path);
        await page.locator('h1, [data-card]').first().waitFor({ state: 'attached' });
      }
      expect(violations).toEqual([]);
      // Verifies that the listener detects a violation.
      await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
      await expect.poll(() => violations).toHaveLength(1);
    });
  });
}
