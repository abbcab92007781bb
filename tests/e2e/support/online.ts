import { loadDeal, getMovesUntilCardsLeft } from '../../../apps/server/test/support/games.ts';
import { replayMoves, getRuleSet, unwrapResult } from '../../../packages/core/src/rules/index.ts';
import { expectNoViolations } from './axe.ts';
import { expect } from './fixtures.ts';
import { getButton, getStat, tapMoves } from './table.ts';

export const getGameId = (page) => new URL(page.url()).pathname.replace('/g/', '');

/** Loads the page's game, with its unmasked deck and a winning line. */
export async function loadPageDeal(server, page) {
  await page.waitForURL('**/g/*');
  return loadDeal(server, await server.db.prisma.game.findUniqueOrThrow({ where: { id: getGameId(page) } }));
}

export async function createPagePlayer(page, name) {
  await page.request.post('/api/players', { data: { name } });
  return page;
}

/** Sets the cookie of the API client `player` in the page's context. */
export async function signInAs(server, page, player) {
  const [name, value] = player.cookie.split('=');
  await page.context().addCookies([{ name, value, url: server.url }]);
  return page;
}

export const waitForBoard = (page) => expect(page.locator('[data-card]').first()).toBeVisible();

/** Opens `path` on a new device that is signed in as the API client `player`. */
export async function openPageAs({ server, openDevice }, player, path, options?) {
  const page = await signInAs(server, await openDevice(options), player);
  await page.goto(path);
  return page;
}

/** Opens a race lobby on two devices, with Ada and Ben seated. */
async function createTwoPageLobby({ server, openDevice }, settings = {}) {
  const [ada, ben] = [
    await createPagePlayer(await openDevice(), 'Ada'),
    await createPagePlayer(await openDevice(), 'Ben'),
  ];
  const { id } = await (
    await ada.request.post('/api/races', { data: { rules: 'pyramid', ...settings } })
  ).json();
  await ben.request.post(`/api/games/${id}/join`);
  await Promise.all([ada.goto(`/g/${id}`), ben.goto(`/g/${id}`)]);
  return { ada, ben, ...(await loadDeal(server, { id, rules: settings.rules ?? 'pyramid' })) };
}

/** Taps ready on each page, then skips the countdown. */
export async function startRaceInPages(server, pages) {
  for (const page of pages) await getButton(page, 'I’m ready').click();
  await skipCountdown(server, pages);
}

export async function startTwoPageRace(fixtures, settings?) {
  const race = await createTwoPageLobby(fixtures, settings);
  await startRaceInPages(fixtures.server, [race.ada, race.ben]);
  return race;
}

/** Marks the lessons as skipped, so that a new player's ranked game starts at once. Call it on a page of the app. */
export const skipLessons = (page) => page.evaluate(() => localStorage.setItem('pyramid.learned', 'true'));

export async function startDailyInPage(server, page, variant = 'pyramid') {
  await page.goto(`/daily?variant=${variant}`);
  await skipLessons(page);
  await getButton(page, 'Start today’s deal').click();
  await waitForBoard(page);
  return loadPageDeal(server, page);
}

/** Creates an API client with the page's cookie. It connects directly, not through `page.link`. */
export async function createPageClient(server, page) {
  const [{ name, value }] = await page.context().cookies();
  return server.createClient(`${name}=${value}`);
}

/** Asserts that the page has no accessibility violation and no horizontal overflow. */
export async function expectAccessibleLayout(page) {
  await expectNoViolations(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** Advances the clock to the stored `startsAt`. Does not wait for the page's countdown, which is transient. */
export async function skipCountdown(server, pages) {
  for (const page of pages) await page.waitForURL('**/g/*');
  const getStoredGame = () => server.db.prisma.game.findUniqueOrThrow({ where: { id: getGameId(pages[0]) } });
  await expect.poll(getStoredGame).toMatchObject({ startsAt: expect.any(Date) });
  await server.setTime(Math.max(server.clock.now(), (await getStoredGame()).startsAt.getTime()));
  for (const page of pages) await waitForBoard(page);
}

/** Returns the moves that the server has stored for the page's player. */
export async function getStoredMoves(server, page, id) {
  const client = await createPageClient(server, page);
  const [{ player }, { runs }] = await Promise.all([client.get('/api/me'), client.getGame(id)]);
  return runs.find((run) => run.playerId === player.id).moves;
}

/** Plays `deal.line` from index `playedCount`: through the API until two cards are left, then by tapping. */
export async function clearBoard(server, page, deal, playedCount = 0) {
  const apiMoves = getMovesUntilCardsLeft(2, deal);
  await expect.poll(() => getStoredMoves(server, page, deal.id)).toEqual(apiMoves.slice(0, playedCount));
  const client = await createPageClient(server, page);
  await Promise.all(
    apiMoves.slice(playedCount).map((move, index) => client.sendMove(deal.id, playedCount + index + 1, move)),
  );
  const { board } = unwrapResult(replayMoves(getRuleSet(deal.rules), deal.deck, apiMoves));
  await expect(getStat(page, 'Left')).toHaveText(String(board.cardsLeft));
  await tapMoves(page, deal.line.slice(apiMoves.length));
}
