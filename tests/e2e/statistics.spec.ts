import { startDaily } from '../../apps/server/test/support/games.ts';
import { MINUTE } from '../../apps/server/test/support/server.ts';
import { PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import { clearBoard, signInAs } from './support/online.ts';
import { getButton, getLink, getResult, getStat, openSoloGame, tapMoves } from './support/table.ts';

test('a loss and a win are counted with par, and can be exported to another browser', async ({
  page,
  openDevice,
}) => {
  await openSoloGame(page, 'pyramid', PYRAMID_FIRST.deck);
  await tapMoves(page, ['draw']);
  await page.goto('/play/pyramid#deal=5');
  await getButton(page.getByRole('dialog'), 'Open the deal').click();
  await openSoloGame(page, 'pyramid', PYRAMID_FIRST.deck);
  await tapMoves(page, ['draw', 'undo', ...PYRAMID_FIRST.moves]);
  await expect(getResult(page)).toBeVisible();

  await page.goto('/');
  await getLink(page, 'Statistics').click();
  await expect(page.getByText('50% won')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Moves over par' })).toHaveText(/\+2\s*\+2/);

  const download = page.waitForEvent('download');
  await getButton(page, 'Export').click();
  const other = await openDevice();
  await other.goto('/stats');
  await expect(other.getByText('No solo games yet')).toBeVisible();
  const chooser = other.waitForEvent('filechooser');
  await getButton(other, 'Import').click();
  await (await chooser).setFiles(await (await download).path());
  await expect(other.getByText('Added 2 results')).toBeVisible();
  await expect(getStat(other, 'Played')).toHaveText('2');
});

/** Creates a Giza daily that one player has cleared in five minutes, and an open run by Ada. */
async function startSecondDailyRun(server, page) {
  server.clock.pause();
  const slowPlayer = await server.createPlayer();
  const { id, line } = await startDaily(server, slowPlayer, 'giza');
  await server.advanceClock(5 * MINUTE);
  await slowPlayer.playMoves(id, line);
  const ada = await server.createPlayer('Ada');
  await signInAs(server, page, ada);
  return { ada, ...(await startDaily(server, ada, 'giza')) };
}

test('Share copies a daily’s time and rank, without any card', async ({ server, page, context }) => {
  const daily = await startSecondDailyRun(server, page);
  await page.goto(`/g/${daily.id}`);
  await clearBoard(server, page, daily);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await expect(getResult(page)).toContainText('1st of 2');
  await getButton(page, 'Share').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(
      /^Pyramid Race: the Giza daily of .*\n▲ Cleared in 0:\d\d \(0 undos\)\n1st of 2\n.*\/daily\?variant=giza$/,
    );
});

test('the daily’s distribution marks the player’s group', async ({ server, page }) => {
  const { ada, id, line } = await startSecondDailyRun(server, page);
  await ada.playMoves(id, line);
  await page.goto(`/g/${id}`);
  await getLink(page, 'See the leaderboard').click();
  await expect(page.getByTitle('Cleared in <1 minutes: 1 player, you among them')).toBeVisible();
  await expect(page.getByTitle('Cleared in 4–6 minutes: 1 player', { exact: true })).toBeVisible();
});

test('the calendar links to a cleared past daily', async ({ server, page }) => {
  const { ada, id, line } = await startSecondDailyRun(server, page);
  await ada.playMoves(id, line);
  const month = server.today.slice(0, 7);
  await server.skipDays(2);
  await page.goto('/stats');
  if (!server.today.startsWith(month)) await getButton(page, 'Earlier month').click();
  await getLink(page, 'Giza cleared').click();
  await expect(getButton(page, 'Play this deal, unranked')).toBeVisible();
});
