import { getMovesUntilCardsLeft, startDaily, startRace } from '../../apps/server/test/support/games.ts';
import { expect, test } from './support/fixtures.ts';
import {
  createPageClient,
  createPagePlayer,
  expectAccessibleLayout,
  waitForBoard,
} from './support/online.ts';
import { getButton, getLink, getResult } from './support/table.ts';

const LONG_NAME = 'W'.repeat(24);

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessibleLayout(page);
  }
}

async function expectAccessibleScreen(page, path, expectedText) {
  await page.goto(path);
  await expect(page.getByText(expectedText).first()).toBeVisible();
  await expectAccessibleInBothThemes(page);
}

async function clearDaily(server, page) {
  const client = await createPageClient(server, page);
  const { id, line } = await startDaily(server, client);
  await client.playMoves(id, line);
  return id;
}

async function startRaceWithMoves(server) {
  const race = await startRace(server, { rules: 'giza' });
  await race.players[0].playMoves(race.id, getMovesUntilCardsLeft(40, race));
  return race;
}

test.describe('meets WCAG 2.2 AA and fits a phone in both themes:', () => {
  test.beforeEach(({ page }) => createPagePlayer(page, LONG_NAME));

  for (const [screenName, path, expectedText] of [
    ['an unknown path', '/nowhere', 'Nothing here'],
    ['an unknown game', '/g/nothing', 'There is no such game'],
    ['the empty live list', '/watch', 'Nobody is playing'],
    ['the deal editor', '/deal', 'Solve'],
    ['a review', '/review#rules=giza&deal=8&moves=Kh.5s8d.2dJs.6c7h.3hTs.Kc.2hJh', 'Move 7 lost it'],
  ])
    test(screenName, ({ page }) => expectAccessibleScreen(page, path, expectedText));

  test('the home screen and name dialog', async ({ page }) => {
    await expectAccessibleScreen(page, '/', LONG_NAME);
    await page.getByTitle('Change your name').click();
    await expectAccessibleInBothThemes(page);
  });

  test('a daily result', async ({ server, page }) => {
    await expectAccessibleScreen(page, `/g/${await clearDaily(server, page)}`, '1st of 1');
  });

  test('the daily leaderboard', async ({ server, page }) => {
    await clearDaily(server, page);
    await expectAccessibleScreen(page, '/daily', 'How everyone did');
  });

  test('statistics', async ({ server, page }) => {
    await clearDaily(server, page);
    const win = {
      version: 1,
      at: 1,
      rules: 'pyramid',
      won: true,
      hinted: false,
      moves: 50,
      timeMs: 9000,
      par: 45,
    };
    await page.addInitScript((json) => localStorage.setItem('pyramid.results', json), JSON.stringify(win));
    await expectAccessibleScreen(page, '/stats', 'open a past day');
  });

  test('the race form and variant picker', async ({ page }) => {
    await expectAccessibleScreen(page, '/race', 'Have a code?');
    await getButton(page, 'More games').click();
    await expectAccessibleInBothThemes(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  test('a lobby', async ({ server, page }) => {
    const { id } = await (await createPageClient(server, page)).post('/api/races', { rules: 'pyramid' });
    await expectAccessibleScreen(page, `/g/${id}`, 'Or type the code');
  });

  test('the live list with a race', async ({ server, page }) => {
    await startRaceWithMoves(server);
    await page.goto('/watch');
    await expect(getLink(page, 'Giza Race Ada against')).toContainText('Ben');
    await expectAccessibleInBothThemes(page);
  });

  test('a spectated race and its result', async ({ server, page }) => {
    const race = await startRaceWithMoves(server);
    await page.goto(`/g/${race.id}`);
    await waitForBoard(page);
    await expectAccessibleInBothThemes(page);
    await race.players[1].postAction(race.id, 'finish');
    await expect(getResult(page)).toBeVisible();
    await expectAccessibleInBothThemes(page);
  });
});
