import { createFriends } from '../../apps/server/test/support/friends.ts';
import { createFullLobby, loadDeal, startRace } from '../../apps/server/test/support/games.ts';
import { finishRace, playRatedRace } from '../../apps/server/test/support/races.ts';
import { SECOND } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  expectAccessibleLayout,
  getGameId,
  openPageAs,
  signInAs,
  skipCountdown,
  waitForBoard,
} from './support/online.ts';
import { getButton, getLink, getResult } from './support/table.ts';

const getSeats = (page) => page.getByRole('list', { name: 'Seats' });
const getSwitch = (page, name) => page.getByRole('switch', { name });

/** Plays the first round of a room, which Ada hosts and wins. */
async function playFirstRound(server) {
  const race = await startRace(server);
  await finishRace(server, race, race.players);
  return race;
}

test('a room’s link opens its next round days later, and the host changes the rules', async ({
  server,
  openDevice,
}) => {
  const { id, players } = await playFirstRound(server);
  await server.skipDays(3);
  const [ada, ben] = await Promise.all(
    players.map((player) => openPageAs({ server, openDevice }, player, `/r/${id}`)),
  );
  await expect(ben.getByRole('row', { name: 'Ada' })).toContainText(/host\s*1/);
  await expectAccessibleLayout(ben);
  await getButton(ben, 'Play the next round').click();
  await getButton(ben, 'I’m ready').click();
  await expect(getButton(ben, 'Not ready')).toBeVisible();

  await getButton(ada, 'Change rules').click();
  await ada.getByRole('radio', { name: 'Giza' }).check();
  await expectAccessibleLayout(ada);
  await getButton(ada, 'Save').click();
  await expect(ben.getByRole('heading', { name: 'Giza' })).toBeVisible();
  await expect(ada.getByLabel('Invite link', { exact: true })).toHaveValue(new RegExp(`/r/${id}$`));
  for (const page of [ada, ben]) await getButton(page, 'I’m ready').click();
  await skipCountdown(server, [ada, ben]);
  await expect(ada.getByText('Round 2, 1–0')).toBeVisible();
  await expect(ben.locator('[data-card]')).toHaveCount(52);
});

test('a guest is told who can watch, and the host’s choice and lock are kept', async ({ openDevice }) => {
  const [host, guest] = [await openDevice(), await openDevice()];
  await host.goto('/race');
  await getButton(host, 'Create race').click();
  await host.waitForURL('**/g/*');
  await guest.goto(host.url());
  await expect(guest.getByText('this race is listed on Watch and TV')).toBeInViewport();
  await expect(getButton(guest, 'Join the race')).toBeVisible();

  await getSwitch(host, 'List on Watch and TV').uncheck();
  await expect(guest.getByText('Private: only those with the link')).toBeVisible();
  await getSwitch(host, 'Lock the room').check();
  await expect(guest.getByText('The host has locked this room')).toBeVisible();
  await expect(getButton(guest, 'Join the race')).toBeHidden();
  await host.goto('/race');
  await expect(getSwitch(host, 'List on Watch and TV')).not.toBeChecked();
});

test('a double tap leaves a player ready, who starts when the host has gone', async ({
  server,
  openDevice,
}) => {
  const {
    id,
    players: [ada, ben, cy],
  } = await createFullLobby(server, { seats: 3 });
  ada.socket.close();
  const [host, guest] = await Promise.all(
    [ada, ben].map((player) => openPageAs({ server, openDevice }, player, `/g/${id}`)),
  );
  await expect(getSeats(host)).toBeVisible();
  await cy.postAction(id, 'ready');
  await guest.clock.install();
  await guest.clock.pauseAt(Date.now() + SECOND);
  await getButton(guest, 'I’m ready').click();
  await getButton(guest, 'Not ready').click({ force: true });
  await guest.clock.resume();
  await expect(getButton(guest, 'Not ready')).toBeEnabled();
  await expect(getButton(guest, 'Start now')).toBeHidden();

  await host.close();
  await expect(async () => {
    await server.advanceClock(5 * SECOND);
    expect((await cy.getGame(id)).race.hostAway).toBe(true);
  }).toPass();
  await getButton(guest, 'Start now').click();
  await skipCountdown(server, [guest]);
});

test('a quick match’s rematch is offered on the Boards view, and can be declined', async ({
  server,
  openDevice,
}) => {
  const players = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  const id = await playRatedRace(server, players);
  const [ada, ben] = await Promise.all(
    players.map((player) => openPageAs({ server, openDevice }, player, `/g/${id}`)),
  );
  await expect(getResult(ben)).toBeVisible();
  await getButton(ada, 'Rematch').click();
  await expect(getSeats(ada).getByRole('listitem').last()).toContainText(/Ben.*asked/s);
  await getButton(ben, 'Boards').click();
  await expect(getButton(ben, 'Accept')).toBeInViewport({ ratio: 1 });
  await getButton(ben, 'Decline').click();
  await expect(ada.getByText('The rematch was declined')).toBeVisible();
  await expect(getButton(ben, 'Decline')).toBeHidden();
});

test('a round that was called off can be opened again', async ({ server, page }) => {
  const {
    id,
    players: [ada, ben],
  } = await playFirstRound(server);
  const next = await ben.postAction(id, 'rematch');
  await signInAs(server, page, ada);
  await page.goto(`/g/${next.id}`);
  await expect(getSeats(page)).toBeVisible();
  await ben.postAction(next.id, 'leave');
  await getButton(page, 'Open the next round').click();
  await expect(getSeats(page)).toContainText(/Ada.*1 win.*Ben/s);
  expect(getGameId(page)).not.toBe(next.id);
});

test('Back from a replay returns to its result, although a rematch has opened', async ({ server, page }) => {
  const { id, players } = await playFirstRound(server);
  await (await signInAs(server, page, players[0])).goto(`/g/${id}`);
  await getLink(page, 'Replay').click();
  await page.waitForURL('**/replay*');
  await players[1].postAction(id, 'rematch');
  await page.goBack();
  await expect(getResult(page)).toBeVisible();
  expect(getGameId(page)).toBe(id);
});

test('an old link records only its own deal as seen', async ({ server, page }) => {
  const { id, players } = await playFirstRound(server);
  const second = await players[0].postAction(id, 'rematch');
  await players[1].postAction(id, 'rematch');
  await server.advanceClock(3 * SECOND);
  await finishRace(server, second, players);
  const visitor = await server.createPlayer();
  await signInAs(server, page, visitor);
  await page.goto(`/g/${id}`);
  await getLink(page, 'Room').click();
  await expect(page.getByText('2 rounds played')).toBeVisible();
  expect((await visitor.get('/api/account/export')).dealsWatched).toBe(1);
});

test('a head start is shown to both players, and delays the host’s cards', async ({ server, openDevice }) => {
  const race = await createFullLobby(server);
  const [ada, ben] = await Promise.all(
    race.players.map((player) => openPageAs({ server, openDevice }, player, `/g/${race.id}`)),
  );
  await getButton(ada, 'Head starts').click();
  await getButton(ada, 'Suggest from recent times').click();
  await expect(ada.getByText('There is no suggestion')).toBeVisible();
  await ada.getByLabel(/Head start of .Ben/).fill('60');
  await expectAccessibleLayout(ada);
  await getButton(ada, 'Save').click();
  await expect(getSeats(ben)).toContainText('60 s head start');

  for (const page of [ada, ben]) await getButton(page, 'I’m ready').click();
  await skipCountdown(server, [ben]);
  await expect(ada.getByText(/Ben.* has a head start of 60 s/)).toBeVisible();
  await expect(ada.locator('[data-card]')).toHaveCount(0);
  await server.advanceClock(60 * SECOND);
  await waitForBoard(ada);
  await race.players[1].playMoves(race.id, (await loadDeal(server, race)).line);
  await expect(getResult(ada).getByRole('row', { name: 'Ben' })).toContainText('60 s head start');
  await getButton(getResult(ada), /Add .Ben/).click();
  await expect
    .poll(async () => (await race.players[1].get('/api/notifications')).notifications[0]?.kind)
    .toBe('friend-request');
});

test('an invited friend passes the lock, and joins and gets ready with one tap', async ({
  server,
  openDevice,
}) => {
  const [ada, ben] = await createFriends(server);
  const { id } = await ada.post('/api/races', { rules: 'pyramid', locked: true });
  const host = await openPageAs({ server, openDevice }, ada, `/g/${id}`);
  await getButton(host, 'I’m ready').click();
  await host.getByRole('button', { name: 'Invite', exact: true }).click();
  await expect(getButton(host, 'Invited')).toBeVisible();

  const guest = await openPageAs({ server, openDevice }, ben, `/g/${id}?invited`);
  await expect(getButton(guest, 'Join and get ready')).toBeInViewport({ ratio: 1 });
  expect((await ada.getGame(id)).runs).toHaveLength(1);
  await getButton(guest, 'Join and get ready').click();
  await skipCountdown(server, [host, guest]);
});
