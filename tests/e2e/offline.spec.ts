import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { startDaily } from '../../apps/server/test/support/games.ts';
import { installation, MINUTE } from '../../apps/server/test/support/server.ts';
import { createNumberedDeck, VARIANT_IDS } from '../../packages/core/src/rules/index.ts';
import { test as baseTest, expect } from './support/fixtures.ts';
import {
  getGameId,
  getStoredMoves,
  startDailyInPage,
  startTwoPageRace,
  waitForBoard,
} from './support/online.ts';
import {
  getButton,
  getCard,
  getLink,
  getStat,
  getVisibleCards,
  openSoloWithControls,
  setPageHidden,
  tapMoves,
} from './support/table.ts';

let nextBuild;

/** Builds the app again without minification, so that every script has a different name. */
async function buildNextVersion(outputDirectory) {
  const viteArguments = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--minify=false',
    `--outDir=${outputDirectory}`,
  ];
  await promisify(execFile)(process.execPath, viteArguments, { cwd: 'apps/web' });
  return pathToFileURL(outputDirectory);
}

const test = baseTest.extend({
  /** Restarts the server with only the files of the next build. */
  deployNextBuild: async ({ server }, use, { project }) => {
    nextBuild ??= await buildNextVersion(`${project.outputDir}/next-build/`);
    const serveBuild = (web) => Object.assign(installation, { web }) && server.restart();
    const { web } = installation;
    await use(() => serveBuild(nextBuild));
    await serveBuild(web);
  },

  /** A page whose service worker has cached the app. */
  cachedPage: async ({ openDevice }, use) => {
    const page = await openDevice({ serviceWorkers: 'allow' });
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(page);
  },
});

const getEntryScript = (page) => page.locator('script[type="module"]').getAttribute('src');
const getHintedCard = (page) => page.locator('[aria-label$=", hinted"]').first();
const getStoredOpenRuns = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('pyramid.open-runs')));

/** Clears the HTTP cache, so that only the service worker can serve a cached response. */
async function emptyHttpCache(page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

async function goOffline(page) {
  page.link.dropConnections();
  await emptyHttpCache(page);
}

/** Waits for the page's first update check, which would otherwise race with the server restart. */
async function openBeforeDeploy(page) {
  await page.goto('about:blank');
  await Promise.all([
    page.waitForResponse('**/index.html'),
    openSoloWithControls(page, 'pyramid', createNumberedDeck(9), ['6s+7s']),
  ]);
}

/** Triggers an update check with a visibility event, and waits for an index.html without `script`. */
async function waitForDeployCheck(page, script) {
  const newIndexResponse = page.waitForResponse(
    async (response) => response.url().endsWith('/index.html') && !(await response.text()).includes(script),
  );
  await setPageHidden(page, false);
  await newIndexResponse;
}

test('the app has a valid manifest, and the service worker does not intercept server paths', async ({
  cachedPage,
}) => {
  const devtools = await cachedPage.context().newCDPSession(cachedPage);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  for (const { src, sizes } of [...icons, { src: '/icons/apple.png', sizes: '180x180' }]) {
    const png = await (await cachedPage.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  for (const path of ['/api/me', '/api/nothing', '/healthz', '/socket.io/', '/assets/gone.js'])
    expect((await cachedPage.goto(path)).headers()['content-type']).toContain('json');
});

test('after one visit, solo play, hints and help work offline', async ({ cachedPage }) => {
  await goOffline(cachedPage);
  for (const variant of VARIANT_IDS) {
    await cachedPage.goto(`/play/${variant}`);
    await getButton(cachedPage, 'Hint').click();
    await expect(getHintedCard(cachedPage)).toBeVisible();
  }
  expect(await cachedPage.evaluate(() => [...document.fonts].map(({ status }) => status))).toContain(
    'loaded',
  );
  await getButton(cachedPage, 'Menu').click();
  await getButton(cachedPage, 'How to play').click();
  await expect(cachedPage.getByRole('dialog')).toContainText('two cards that add up to');
});

test('after one visit, review and statistics work offline', async ({ cachedPage }) => {
  await goOffline(cachedPage);
  await cachedPage.goto('/review#rules=giza&deal=8&moves=Kh.5s8d.2dJs.6c7h.3hTs.Kc.2hJh');
  await expect(cachedPage.getByText('Move 7 lost it')).toBeVisible();
  await cachedPage.goto('/stats');
  await expect(cachedPage.getByText('No solo games yet')).toBeVisible();
});

test('offline, the online screens show an error and offer solo play', async ({ cachedPage }) => {
  await goOffline(cachedPage);
  for (const path of ['/race', '/daily', '/watch', '/g/0123456789ab']) {
    await cachedPage.goto(path);
    await expect(cachedPage.getByRole('alert')).toContainText('The server cannot be reached');
    await expect(getLink(cachedPage, 'Play solo')).toBeVisible();
  }
});

test('a daily continues offline across a reload and two tabs, then syncs', async ({ server, cachedPage }) => {
  const { id, line } = await startDailyInPage(server, cachedPage, 'giza');
  await tapMoves(cachedPage, line.slice(0, 2));
  await expect.poll(() => getStoredMoves(server, cachedPage, id)).toHaveLength(2);
  await goOffline(cachedPage);
  await tapMoves(cachedPage, line.slice(2, 4));
  const cards = await getVisibleCards(cachedPage);

  const otherTab = await cachedPage.context().newPage();
  await otherTab.clock.setSystemTime(Date.now() + 10 * MINUTE);
  await otherTab.goto('/daily?variant=giza');
  await getLink(otherTab, 'Continue').click();
  await expect.poll(() => getVisibleCards(otherTab)).toEqual(cards);
  await expect(getStat(otherTab, 'Time')).toHaveText(/^10:\d\d$/);
  await tapMoves(otherTab, line.slice(4, 6));
  await expect(getStat(cachedPage, 'Moves')).toHaveText('6');
  await cachedPage.reload();
  await tapMoves(cachedPage, line.slice(6, 8));

  cachedPage.link.restoreTraffic();
  await expect.poll(() => getStoredMoves(server, cachedPage, id)).toEqual(line.slice(0, 8));
  await expect(getStat(otherTab, 'Moves')).toHaveText('8');
  await getButton(cachedPage, 'Finish').click();
  await getButton(cachedPage.getByRole('dialog'), /Finish/).click();
  await expect.poll(() => getStoredOpenRuns(cachedPage)).toEqual([]);
});

test('draws made offline are sent once, from whichever screen is open next', async ({
  server,
  cachedPage,
}) => {
  const { id, deck } = await startDailyInPage(server, cachedPage);
  // The server stores this draw, but its acknowledgement is dropped.
  cachedPage.link.dropResponses();
  await tapMoves(cachedPage, ['draw']);
  await expect.poll(() => getStoredMoves(server, cachedPage, id)).toEqual(['draw']);
  await goOffline(cachedPage);
  await cachedPage.reload();
  await tapMoves(cachedPage, ['draw']);

  await cachedPage.goto('/');
  cachedPage.link.restoreTraffic();
  await expect
    .poll(() => getStoredOpenRuns(cachedPage))
    .toMatchObject([{ moves: ['draw', 'draw'], pending: [] }]);
  expect(await getStoredMoves(server, cachedPage, id)).toEqual(['draw', 'draw']);
  await goOffline(cachedPage);
  await cachedPage.goto(`/g/${id}`);
  await expect(getCard(cachedPage, deck[29])).toBeVisible();
});

test('a racer’s pending moves are sent after the page is reopened', async ({ server, openDevice }) => {
  const { id, ada, line } = await startTwoPageRace({ server, openDevice }, { rules: 'giza' });
  ada.link.dropConnections();
  await tapMoves(ada, line.slice(0, 2));
  await ada.goto('about:blank');
  ada.link.restoreTraffic();
  await ada.goto(`/g/${id}`);
  await expect.poll(() => getStoredMoves(server, ada, id)).toEqual(line.slice(0, 2));
});

test('a previously opened past daily is playable offline', async ({ server, cachedPage }) => {
  const { deck } = await startDaily(server, await server.createPlayer(), 'giza');
  const day = server.today;
  await server.skipDays(2);
  await cachedPage.goto(`/daily?variant=giza&day=${day}`);
  await expect(getButton(cachedPage, 'Play this deal, unranked')).toBeVisible();

  await goOffline(cachedPage);
  await cachedPage.goto('/daily?variant=giza');
  await getLink(cachedPage, new RegExp(`^${Number(day.slice(8))} `)).click();
  await expect(cachedPage.locator('[data-card]').first()).toHaveAttribute('data-card', deck[0]);
});

for (const [state, breakStorage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
})) {
  test(`solo games and dailies work when localStorage is ${state}`, async ({ server, page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('/play/pyramid');
    await waitForBoard(page);
    await tapMoves(page, ['draw']);
    await expect(getStat(page, 'Moves')).toHaveText('1');
    // The skipped lesson cannot be stored, so the page has to remember it.
    await page.goto('/daily');
    for (const name of ['Start today’s deal', 'Skip', 'Start today’s deal'])
      await getButton(page, name).click();
    await waitForBoard(page);
    const id = getGameId(page);
    await tapMoves(page, ['draw', 'draw']);
    await expect.poll(() => getStoredMoves(server, page, id)).toEqual(['draw', 'draw']);
  });
}

test('a deploy does not interrupt a game, and the new build loads at the home screen', async ({
  cachedPage,
  deployNextBuild,
}) => {
  await openBeforeDeploy(cachedPage);
  const script = await getEntryScript(cachedPage);
  await deployNextBuild();
  await waitForDeployCheck(cachedPage, script);
  expect((await cachedPage.request.get(script)).status()).toBe(404);

  // This screen has not been loaded yet.
  await emptyHttpCache(cachedPage);
  await tapMoves(cachedPage, ['4c+9s']);
  await getButton(cachedPage, 'Menu').click();
  await getLink(cachedPage, 'Own deal').click();
  await expect(cachedPage.getByRole('heading', { level: 1, name: /own deal/i })).toBeVisible();
  await cachedPage.waitForURL('**/deal*');
  await cachedPage.goBack();
  await expect(getStat(cachedPage, 'Moves')).toHaveText('2');
  expect(await getEntryScript(cachedPage)).toBe(script);

  await goOffline(cachedPage);
  await Promise.all([cachedPage.waitForEvent('load'), getLink(cachedPage, 'Back').click()]);
  expect(await getEntryScript(cachedPage)).not.toBe(script);
  await cachedPage.goto('/play/pyramid');
  await expect(getStat(cachedPage, 'Moves')).toHaveText('2');
  await getButton(cachedPage, 'Hint').click();
  await expect(getHintedCard(cachedPage)).toBeVisible();
});

test('without a service worker, a page recovers from a missing chunk after a deploy', async ({
  openDevice,
  deployNextBuild,
}) => {
  const page = await openDevice({ host: 'pyramid.test' });
  await openBeforeDeploy(page);
  await getButton(page, 'Menu').click();
  await getLink(page, 'Own deal').waitFor();
  await deployNextBuild();

  await getLink(page, 'Own deal').click();
  await getButton(page, 'Try again').click();
  await expect(page.getByRole('heading', { level: 1, name: /own deal/i })).toBeVisible();
});

test('without a service worker, a page loads a new build only after 30 minutes hidden', async ({
  openDevice,
  deployNextBuild,
}) => {
  const page = await openDevice({ host: 'pyramid.test' });
  await openBeforeDeploy(page);
  const script = await getEntryScript(page);
  await deployNextBuild();

  await waitForDeployCheck(page, script);
  await setPageHidden(page, true);
  await setPageHidden(page, false);
  await tapMoves(page, ['4c+9s']);
  expect(await getEntryScript(page)).toBe(script);
  await setPageHidden(page, true);
  await page.clock.setSystemTime(Date.now() + 31 * MINUTE);
  await Promise.all([page.waitForEvent('load'), setPageHidden(page, false)]);
  expect(await getEntryScript(page)).not.toBe(script);
  await expect(getStat(page, 'Moves')).toHaveText('2');
});
