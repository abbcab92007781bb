import { getMovesUntilCardsLeft, startDaily, startRace } from '../../apps/server/test/support/games.ts';
import { expect, test } from './support/fixtures.ts';
import { signInAs, waitForBoard } from './support/online.ts';
import { getButton, getLink, getTab, tapMoves } from './support/table.ts';

const getNavigation = (page) => page.getByRole('navigation', { name: 'Main' });
const getDailyTile = (page, name) => page.getByRole('article', { name });
const getScrollTop = (page) => page.evaluate(() => scrollY);

test('a newcomer gets one first game, with no navigation during play, and can resume it from home', async ({
  page,
}) => {
  await page.goto('/');
  await expect(getLink(page, 'Play your first game')).toBeInViewport({ ratio: 1 });
  await expect(getTab(page, 'Home')).toHaveAttribute('aria-current', 'page');

  await getLink(page, 'Play your first game').click();
  await waitForBoard(page);
  await expect(getNavigation(page)).toHaveCount(0);
  await tapMoves(page, ['draw']);

  await getLink(page, 'Back').click();
  await expect(getLink(page, 'Play your first game')).toHaveCount(0);
  await getLink(page, 'Pyramid 28 cards left').click();
  await expect(page).toHaveURL('/play/pyramid');
});

test('a returning player sees each daily’s state and current rank, the streak and live games', async ({
  server,
  page,
}) => {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  const [adaDaily, benDaily] = [await startDaily(server, ada), await startDaily(server, ben)];
  await ben.playMoves(benDaily.id, getMovesUntilCardsLeft(10, benDaily));
  await ben.postAction(benDaily.id, 'finish');
  await ada.playMoves(adaDaily.id, adaDaily.line);
  const race = await startRace(server);

  await (await signInAs(server, page, ada)).goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome back Ada');
  await expect(getDailyTile(page, 'Pyramid')).toHaveText('Pyramid Cleared 1st of 2');
  await expect(page.getByRole('region', { name: 'Today’s dailies' })).toContainText('1-day streak');
  await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName(/Pyramid cleared/);
  await expect(
    page.getByRole('region', { name: 'Live now' }).locator(`[href="/g/${race.id}"]`),
  ).toBeVisible();

  await getButton(getDailyTile(page, 'Giza'), 'Start').click();
  await waitForBoard(page);
  await page.goBack();
  await expect(getDailyTile(page, 'Giza')).toHaveText('Giza Clock running Continue');
});

test('the navigation is at the bottom of a phone and at the top of a desktop', async ({ page }) => {
  await page.goto('/race');
  const phoneBox = await getNavigation(page).boundingBox();
  expect(phoneBox.y + phoneBox.height).toBe(640);

  await page.setViewportSize({ width: 1440, height: 900 });
  expect(await getNavigation(page).boundingBox()).toMatchObject({ y: 0, width: 1440 });
  expect((await page.getByRole('main').boundingBox()).width).toBeGreaterThan(1000);
});

test('the back button returns to the previous page and its scroll position, which a reload also keeps', async ({
  server,
  page,
}) => {
  await (await signInAs(server, page, await server.createPlayer('Ada'))).goto('/?source=test');
  await expect(page.getByText('Nobody is playing right now')).toBeVisible();
  await expect(page.locator('[aria-current="date"]')).toBeVisible();
  await getLink(page, 'Statistics').scrollIntoViewIfNeeded();
  const scrollTop = await getScrollTop(page);
  expect(scrollTop).toBeGreaterThan(300);

  await getLink(page, 'Statistics').click();
  await getLink(page, 'Back').click();
  await expect(page).toHaveURL('/?source=test');
  await expect.poll(() => getScrollTop(page)).toBe(scrollTop);

  await page.reload();
  await expect.poll(() => getScrollTop(page)).toBe(scrollTop);
});

test('the back button of a page opened by a link stays in the app', async ({ page }) => {
  await page.goto('/quick');
  await getLink(page, 'Back').click();
  await expect(page).toHaveURL('/race');
});
