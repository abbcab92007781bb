import { getMovesUntilCardsLeft, startRace } from '../../apps/server/test/support/games.ts';
import { MINUTE } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import { getButton } from './support/table.ts';

// Unlists the races of earlier tests, which TV would replay.
test.beforeEach(({ server }) => server.db.prisma.race.updateMany({ data: { listedAt: null } }));

const getHeading = (page, name) => page.getByRole('heading', { name, exact: true });

async function createFinishedRace(server, rules) {
  const race = await startRace(server, { rules });
  await race.players[0].playMoves(race.id, getMovesUntilCardsLeft(0, race));
  await server.advanceClock(10 * MINUTE);
}

test('Skip plays the newest unseen replay, and starts over after the last', async ({ server, page }) => {
  await createFinishedRace(server, 'pyramid');
  await createFinishedRace(server, 'giza');
  await page.goto('/tv');
  await expect(getHeading(page, 'Giza')).toBeVisible();
  for (const expectedName of ['Pyramid', 'Giza']) {
    await getButton(page, 'Skip').click();
    await expect(getHeading(page, expectedName)).toBeVisible();
  }
});

test('retries after a replay fails to load', async ({ server, page }) => {
  await createFinishedRace(server, 'giza');
  await page.route('**/api/games/*', (route) => route.abort(), { times: 1 });
  const failedRequest = page.waitForEvent('requestfailed', (request) =>
    request.url().includes('/api/games/'),
  );
  await page.goto('/tv');
  await failedRequest;
  await expect(getHeading(page, 'Giza')).toBeVisible();
});
