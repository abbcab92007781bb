import { getMovesUntilCardsLeft, loadDeal } from '../../apps/server/test/support/games.ts';
import { MINUTE, SECOND } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  createPageClient,
  createPagePlayer,
  expectAccessibleLayout,
  getGameId,
  loadPageDeal,
  openPageAs,
  signInAs,
  skipCountdown,
  waitForBoard,
} from './support/online.ts';
import { getButton, getLink, getResult, getStat, tapMoves } from './support/table.ts';

const OPPONENT_NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'W'.repeat(24), 'مريم'];

const getSeats = (page) => page.getByRole('list', { name: 'Seats' });
const getStandings = (page) => page.getByRole('list', { name: 'Standings' });
const getReactions = (page) => page.getByTestId('reactions');

/** Seats six API clients and marks them ready. */
async function seatOpponents(server, id) {
  const opponents = [];
  for (const name of OPPONENT_NAMES) {
    const opponent = await server.createPlayer(name);
    await opponent.postAction(id, 'join');
    await opponent.watchGame(id);
    await opponent.postAction(id, 'ready');
    opponents.push(opponent);
  }
  return opponents;
}

/** Creates a room of eight seats with a host and six opponents. `removed` has been removed from it. */
async function createRoom(server) {
  const [host, removed] = [await server.createPlayer('Host'), await server.createPlayer('Pat')];
  const deal = await loadDeal(server, await host.post('/api/races', { rules: 'pyramid', seats: 8 }));
  await removed.postAction(deal.id, 'join');
  await host.postAction(deal.id, 'remove', { playerId: removed.id });
  return { ...deal, host, removed, opponents: await seatOpponents(server, deal.id), path: `/g/${deal.id}` };
}

/** Starts a room in which Cy leads and `latecomer` is queued for the next round. */
async function startRoom(server) {
  const room = await createRoom(server);
  await room.host.postAction(room.id, 'ready');
  await room.host.postAction(room.id, 'start');
  await server.advanceClock(3 * SECOND);
  const queuedPlayer = await server.createPlayer('Lee');
  await queuedPlayer.postAction(room.id, 'queue');
  await room.opponents[2].playMoves(room.id, getMovesUntilCardsLeft(20, room));
  return { ...room, latecomer: queuedPlayer };
}

test('the host of a room of eight removes a player, who cannot rejoin', async ({ server, openDevice }) => {
  const host = await createPagePlayer(await openDevice(), 'Host');
  await host.goto('/race');
  await host.getByRole('radio', { name: '8', exact: true }).check();
  await getButton(host, 'Create race').click();
  await host.waitForURL('**/g/*');
  await seatOpponents(server, getGameId(host));

  const guest = await openPageAs(
    { server, openDevice },
    await server.createPlayer('Pat'),
    `/g/${getGameId(host)}`,
  );
  await getButton(guest, 'Join the race').click();
  await getButton(host, /Remove .Pat/).click();
  await getButton(host.getByRole('dialog'), 'Remove').click();
  await expect(guest.getByText('The host has removed you')).toBeVisible();
  await expect(getButton(guest, 'Join the race')).toBeHidden();
});

test('the host starts without an unready player, who can queue for the next round', async ({
  server,
  openDevice,
}) => {
  const room = await createRoom(server);
  const [host, removed, queuedPlayer] = await Promise.all(
    [room.host, room.removed, await server.createPlayer('Lee')].map((player) =>
      openPageAs({ server, openDevice }, player, room.path),
    ),
  );
  await getButton(queuedPlayer, 'Join the race').click();
  await expect(host.getByText('the one who is not ready will watch')).toBeVisible();
  await expectAccessibleLayout(host);
  await getButton(host, 'Start now').click();
  await expect(getStandings(host)).toBeVisible();
  await skipCountdown(server, [host, removed]);

  await expect(getButton(removed, 'Take a seat')).toBeHidden();
  await getButton(queuedPlayer, 'Take a seat').click();
  await expect(queuedPlayer.getByText('You play next')).toBeVisible();
});

test('the standings update live and fit in two rows', async ({ server, page }) => {
  const room = await startRoom(server);
  await signInAs(server, page, room.host);
  await page.goto(room.path);
  await waitForBoard(page);
  await room.opponents[2].playMoves(
    room.id,
    getMovesUntilCardsLeft(16, room).slice(getMovesUntilCardsLeft(20, room).length),
  );
  await tapMoves(page, getMovesUntilCardsLeft(27, room));
  await expect(getStandings(page).getByRole('listitem')).toContainText([/Cy.*\s(15|16)\sleft/s, 'You']);
  await expect(getStat(page, 'Place')).toHaveText('2nd');
  for (const row of await getStandings(page).getByRole('listitem').all())
    await expect(row).toBeInViewport({ ratio: 1 });
  expect((await getStandings(page).boundingBox()).height).toBeLessThan(56);
  await expectAccessibleLayout(page);
});

test('reactions are shown to every viewer who has not muted them', async ({ server, openDevice }) => {
  const room = await startRoom(server);
  const [host, queuedPlayer] = await Promise.all(
    [room.host, room.latecomer].map((player) => openPageAs({ server, openDevice }, player, room.path)),
  );
  await waitForBoard(queuedPlayer);
  await getButton(host, 'React').click();
  await host.getByRole('switch', { name: 'Show others’ reactions' }).click();
  await expectAccessibleLayout(host);
  await room.opponents[0].emit('react', { gameId: room.id, reaction: 'oops' });
  await Promise.all([
    expect(getReactions(queuedPlayer)).toContainText(/Host.*Nice!/s),
    expect(getReactions(host)).toHaveText(/^\s*You\s*Nice!\s*$/),
    getButton(host, 'Nice!').click(),
  ]);
});

test('a rematch moves every open page to the next round after a delay', async ({ server, openDevice }) => {
  const room = await startRoom(server);
  const pages = [];
  for (const player of [room.host, room.removed, room.latecomer]) {
    const page = await signInAs(server, await openDevice(), player);
    await page.clock.install();
    await page.goto(room.path);
    await waitForBoard(page);
    pages.push(page);
  }
  const [host, spectator, queuedPlayer] = pages;
  await server.advanceClock(5 * MINUTE);
  await expect(getResult(host)).toContainText(/Cy.* won.*1 latecomer will join/s);
  await expect(getButton(host, 'Rematch')).toBeInViewport({ ratio: 1 });
  await expectAccessibleLayout(host);

  await getButton(queuedPlayer, 'Play the next round').click();
  await Promise.all(
    [host, spectator].map(async (page) => {
      await expect(getResult(page)).toContainText('Moving to the next round');
      await page.clock.runFor(8 * SECOND);
      await expect(getSeats(page)).toContainText(/Lee.*Cy.*1 win/s);
    }),
  );
  await getButton(host, 'I’m ready').click();
  await expect(getSeats(host).getByRole('listitem').first()).toContainText('you, host');
});

test('an old invite opens the current round, which links to the earlier result', async ({ server, page }) => {
  const room = await startRoom(server);
  await server.advanceClock(5 * MINUTE);
  const nextRound = await room.latecomer.postAction(room.id, 'rematch');
  await signInAs(server, page, room.removed);
  await page.goto(room.path);
  await getLink(page, 'Earlier result').click();
  await expect(getResult(page)).toContainText(/Cy.* won/);
  await getLink(page, 'Next round').click();
  await expect(getSeats(page)).toBeVisible();
  expect(getGameId(page)).toBe(nextRound.id);
});

test('a bot race starts in two taps, and the bot is labelled in the race, result and rematch', async ({
  server,
  page,
}) => {
  await page.goto('/race');
  await getButton(page, 'Play a bot').click();
  await expectAccessibleLayout(page);
  await getButton(page, /^Hard/).click();
  const deal = await loadPageDeal(server, page);
  const bot = page.getByRole('group', { name: 'Hard bot' });
  await expect(bot.getByRole('img', { name: 'Bot' })).toBeVisible();
  await server.advanceClock(3 * SECOND);
  await waitForBoard(page);
  await expect(bot).not.toContainText('away');
  await expect(getButton(page, 'React')).toBeHidden();

  await (await createPageClient(server, page)).playMoves(deal.id, deal.line);
  const row = getResult(page).getByRole('row', { name: 'Hard bot' });
  await expect(row.getByRole('img', { name: 'Bot' })).toBeVisible();
  await expect(row.getByRole('link')).toBeHidden();
  await getButton(page, 'Rematch').click();
  await expect(page.getByText('Round 2, 1–0')).toBeVisible();
  await expect(bot).toBeVisible();
});
