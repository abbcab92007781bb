import { playRatedRace } from '../../apps/server/test/support/races.ts';
import { SECOND } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  createPageClient,
  createPagePlayer,
  expectAccessibleLayout,
  getStoredMoves,
  loadPageDeal,
  openPageAs,
  signInAs,
  skipCountdown,
  skipLessons,
} from './support/online.ts';
import { checkRadio, getButton, getLink, getResult, setPageHidden, tapMoves } from './support/table.ts';

const countOpenSeeks = (server) => server.db.prisma.seek.count({ where: { gameId: null } });
const backdateSeeks = (server) =>
  server.db.prisma.seek.updateMany({ data: { since: new Date(server.clock.now() - 30 * SECOND) } });

async function startSeeking(page) {
  await page.goto('/race');
  await getLink(page, 'Quick match').click();
  await checkRadio(page, 'Giza');
  await skipLessons(page);
  await getButton(page, 'Find an opponent').click();
}

const createPlayers = async (server) => [await server.createPlayer('Ada'), await server.createPlayer('Ben')];

// Seeks and the first move have timeouts of a few seconds, which must not elapse in real time.
test.beforeEach(async ({ server }) => {
  server.clock.pause();
  // countOpenSeeks must not count the seeks of earlier tests.
  await server.db.prisma.seek.deleteMany();
});

test('two players are paired, and the winner gains the rating that the loser loses', async ({
  server,
  openDevice,
}) => {
  const ada = await createPagePlayer(await openDevice(), 'Ada');
  const ben = await createPagePlayer(await openDevice({ colorScheme: 'dark' }), 'Ben');
  await Promise.all([startSeeking(ada), startSeeking(ben)]);
  await skipCountdown(server, [ada, ben]);

  await expect(ada.getByRole('group', { name: 'Ben' })).toContainText('1500');
  const { id, line } = await loadPageDeal(server, ada);
  await (await createPageClient(server, ben)).playMoves(id, line.slice(0, 1));
  await (await createPageClient(server, ada)).playMoves(id, line);
  await expect(getResult(ben)).toContainText(
    /Ada.*1[56]\d\d\s*\+(\d+).*Ben.*1[34]\d\d\s*−\1.*A rematch is not rated/s,
  );
  await expectAccessibleLayout(ben);
});

test('in landscape, the result’s buttons do not cover the last row', async ({ server, page }) => {
  const [ada, ben] = await createPlayers(server);
  const gameId = await playRatedRace(server, [ada, ben]);
  await signInAs(server, page, ben);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`/g/${gameId}`);
  await expect(async () => {
    const row = await getResult(page).getByRole('row').last().boundingBox();
    expect(row.y + row.height).toBeLessThanOrEqual((await getLink(page, 'New opponent').boundingBox()).y);
  }).toPass({ timeout: 10 * SECOND });
});

test('New opponent starts another match', async ({ server, openDevice }) => {
  const players = await createPlayers(server);
  const firstGameId = await playRatedRace(server, players);
  const pages = await Promise.all(
    players.map((player) => openPageAs({ server, openDevice }, player, `/g/${firstGameId}`)),
  );
  for (const page of pages) await getLink(page, 'New opponent').click();
  // The ratings now differ by more than the window of a new seek.
  await expect.poll(() => countOpenSeeks(server)).toBe(2);
  await backdateSeeks(server);
  for (const page of pages) await expect(page).toHaveURL(new RegExp(`/g/(?!${firstGameId})`));
  await skipCountdown(server, pages);
});

test('a player who makes no move is warned, and then the match is void and unrated', async ({
  server,
  openDevice,
}) => {
  const players = await createPlayers(server);
  let gameId;
  for (const player of players) ({ gameId } = await player.post('/api/seeks', { variant: 'giza' }));
  const [ada, ben] = await Promise.all(
    players.map((player) => openPageAs({ server, openDevice }, player, `/g/${gameId}`)),
  );
  await skipCountdown(server, [ada, ben]);
  await tapMoves(ada, (await loadPageDeal(server, ada)).line.slice(0, 1));
  await expect.poll(() => getStoredMoves(server, ada, gameId)).toHaveLength(1);

  await server.advanceClock(15 * SECOND);
  // A visibility event makes the page resynchronize with the server clock.
  await setPageHidden(ben, false);
  await expect(ben.getByRole('alert')).toContainText('Make your first move');
  await server.advanceClock(15 * SECOND);
  await expect(getResult(ada)).toContainText(/Match called off.*Ben.* made no move.*no rating changes/s);
  await expect(getResult(ada)).not.toContainText(/[+−]\d/);
});

test('a seek is cancelled while its page is hidden', async ({ server, page }) => {
  await page.goto('/quick');
  await expectAccessibleLayout(page);
  await skipLessons(page);
  await getButton(page, 'Find an opponent').click();
  await expect.poll(() => countOpenSeeks(server)).toBe(1);
  await setPageHidden(page, true);
  await expect.poll(() => countOpenSeeks(server)).toBe(0);
  await setPageHidden(page, false);
  await expect(page.getByText(/Opponents rated 1[2-4]\d\d–1[6-8]\d\d/)).toBeVisible();
  await expect.poll(() => countOpenSeeks(server)).toBe(1);
});

test('after a long wait the window is unlimited, and choosing a bot cancels the seek', async ({
  server,
  page,
}) => {
  await page.goto('/quick');
  await skipLessons(page);
  await getButton(page, 'Find an opponent').click();
  await expect.poll(() => countOpenSeeks(server)).toBe(1);
  await backdateSeeks(server);
  await expect(page.getByText('Opponents of any rating')).toBeVisible();
  await expectAccessibleLayout(page);
  await getButton(page, /^Medium/).click();
  await expect(page.getByRole('group', { name: 'Medium bot' })).toBeVisible();
  expect(await countOpenSeeks(server)).toBe(0);
});
