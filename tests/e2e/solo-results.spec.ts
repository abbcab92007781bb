import { PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import { signInAs } from './support/online.ts';
import { getButton, getLink, getResult, getStat, openSoloGame, tapMoves } from './support/table.ts';

async function winSoloGame(page) {
  await openSoloGame(page, 'pyramid', PYRAMID_FIRST.deck, PYRAMID_FIRST.moves.slice(0, -1));
  await tapMoves(page, PYRAMID_FIRST.moves.slice(-1));
  await expect(getResult(page)).toBeVisible();
}

const waitForSync = (page) => page.waitForResponse('**/api/solo-results/sync');
const syncResults = (player, results = []) =>
  player.post('/api/solo-results/sync', { playerId: player.id, results });

test('a first result creates a guest, and returns after the browser has deleted its storage', async ({
  page,
  context,
}) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window.isPersistenceRequested = true)),
  );
  const firstCheck = page.waitForResponse('**/api/me');
  await openSoloGame(page, 'pyramid', PYRAMID_FIRST.deck, PYRAMID_FIRST.moves.slice(0, -1));
  await firstCheck;
  await page.waitForFunction(() => window.isPersistenceRequested);
  expect(await context.cookies()).toEqual([]);

  await Promise.all([waitForSync(page), tapMoves(page, PYRAMID_FIRST.moves.slice(-1))]);
  await page.goto('/favicon.svg');
  await page.evaluate(() => localStorage.clear());
  await page.goto('/stats');
  await expect(getStat(page, 'Won')).toHaveText('1');
});

test('a sign-in fetches the player’s results and offers the guest’s, and deletion removes all', async ({
  server,
  page,
}) => {
  const ada = await server.createPlayer('Ada');
  await syncResults(ada, [
    { id: 'a', at: 1, rules: 'pyramid', won: false, hinted: false, moves: 3, timeMs: 1 },
  ]);
  await signInAs(server, page, await server.createPlayer());
  await Promise.all([waitForSync(page), winSoloGame(page)]);

  await page.goto(`/sign-in#${(await ada.post('/api/account/code')).code.replaceAll(' ', '')}`);
  await getButton(page, 'Sign in').click();
  await expect(page.getByText('This device has 1 solo result from an earlier player')).toBeVisible();
  expect((await syncResults(ada)).totalCount).toBe(1);
  await getButton(page, 'Add them').click();
  await expect.poll(async () => (await syncResults(ada)).totalCount).toBe(2);

  await getButton(page, 'Delete account').click();
  await getButton(page, 'Delete for good').click();
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).not.toContain('"won"');
});

test('a win shows its medals, and Play again deals a new game', async ({ page }) => {
  await winSoloGame(page);
  await expect(getResult(page).getByRole('listitem')).toHaveText([/Made par/, /First win/, /Win in a row/]);
  await getButton(page, 'Play again').click();
  await expect(getStat(page, 'Left')).toHaveText('28');
});

test('a win after Solve counts as hinted', async ({ page }) => {
  await page.goto('/deal');
  await page.getByLabel('The 52 cards').fill(PYRAMID_FIRST.deck.join(' '));
  await getButton(page, 'Solve').click();
  await expect(getLink(page, 'Watch it on the table')).toBeVisible();
  await winSoloGame(page);
  await expect(getResult(page)).toContainText('Won, with hints');
});
