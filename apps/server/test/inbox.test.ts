import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { getMovesUntilCardsLeft, pluckField, startRace } from './support/games.ts';
import { DAY, SECOND } from './support/server.ts';

const listItems = async (player) => (await player.get('/api/notifications')).notifications;

async function sendFriendRequest(server, player, actor?) {
  actor ??= await server.createPlayer();
  const request = { kind: 'friend-request', actorId: actor.id, groupKey: '' };
  await server.app.services.notifications.notifyPlayers([player.id], request);
  return actor;
}

test('every socket of the recipient, and no other, receives a notification with the fields of the list', async ({
  server,
}) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  const adaTab = server.openTab(ada);
  await Promise.all([ada, adaTab, ben].map((client) => client.emit('unwatch', { gameId: 'none' })));
  await sendFriendRequest(server, ada, ben);

  const items = await listItems(ada);
  expect(items).toMatchObject([{ kind: 'friend-request', actor: { playerId: ben.id }, read: false }]);
  expect(await ada.getPushes('notification')).toEqual(items);
  expect(await adaTab.getPushes('notification')).toEqual(items);
  expect([await ben.getPushes('notification'), await listItems(ben)]).toEqual([[], []]);
});

test('similar unread events merge, and count each player once', async ({ server }) => {
  const ada = await server.createPlayer();
  const ben = await sendFriendRequest(server, ada);
  await sendFriendRequest(server, ada);
  await sendFriendRequest(server, ada, ben);
  expect(await listItems(ada)).toMatchObject([{ actor: { playerId: ben.id }, actorCount: 2 }]);
});

test('reading on one device reaches the others, and leaves a later event unread', async ({ server }) => {
  const ada = await server.createPlayer();
  const otherDevice = server.openTab(ada);
  await otherDevice.emit('unwatch', { gameId: 'none' });
  await sendFriendRequest(server, ada);
  const [{ id }] = await listItems(ada);
  await sendFriendRequest(server, ada);

  await ada.post('/api/notifications/read', { throughId: id });
  expect(await otherDevice.getPushes('inbox')).toHaveLength(1);
  expect(pluckField(await listItems(otherDevice), 'read')).toEqual([false, true]);
});

test('only its recipient can dismiss an item, which removes all of its events', async ({ server }) => {
  const ada = await server.createPlayer();
  await sendFriendRequest(server, ada);
  const ben = await sendFriendRequest(server, ada);
  const [{ id }] = await listItems(ada);

  await ben.post(`/api/notifications/${id}/dismiss`);
  expect(await listItems(ada)).toHaveLength(1);
  expect(await ada.post(`/api/notifications/${id}/dismiss`)).toMatchObject({ notifications: [] });
});

test('deleting a player removes their events from other inboxes', async ({ server }) => {
  const ada = await server.createPlayer();
  const ben = await sendFriendRequest(server, ada);
  const cy = await sendFriendRequest(server, ada);
  await cy.post('/api/account/delete', { playerId: cy.id });
  await sendFriendRequest(server, ada, cy);
  expect(await listItems(ada)).toMatchObject([{ actor: { playerId: ben.id }, actorCount: 1 }]);
});

test('an inbox keeps its newest 200 events, for 30 days, and is exported', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  const event = {
    kind: 'challenge-taken',
    playerId: ada.id,
    actorId: ben.id,
    createdAt: new Date(server.clock.now()),
  };
  await server.db.prisma.notification.createMany({
    data: Array.from({ length: 200 }, (_, index) => ({
      ...event,
      groupKey: `c${index}`,
      challengeId: `c${index}`,
    })),
  });
  await sendFriendRequest(server, ada, ben);
  const { notifications } = await ada.get('/api/account/export');
  expect([notifications.length, notifications.at(-1).challengeId]).toEqual([200, 'c1']);

  await server.advanceClock(29 * DAY);
  expect(await server.db.prisma.notification.count({ where: { playerId: ada.id } })).toBe(200);
  await server.db.prisma.player.updateMany({ data: { expiresAt: null } });
  await server.advanceClock(2 * DAY);
  expect(await listItems(ada)).toEqual([]);
});

test('a challenge’s sender is told who took it and who beat it', async ({ server }) => {
  const race = await startRace(server);
  const [ada] = race.players;
  await ada.playMoves(race.id, getMovesUntilCardsLeft(20, race));
  for (const player of race.players) await player.postAction(race.id, 'finish');
  const { id: challengeId } = await ada.postAction(race.id, 'challenge');

  for (const moves of [[], [], race.line]) {
    const player = await server.createPlayer();
    const { id } = await player.post(`/api/challenges/${challengeId}/start`);
    await server.advanceClock(3 * SECOND);
    await player.playMoves(id, moves);
    await player.postAction(id, 'finish');
  }
  await expect
    .poll(() => listItems(ada))
    .toMatchObject([
      { kind: 'challenge-beaten', challengeId, actorCount: 1 },
      { kind: 'challenge-taken', challengeId, actorCount: 2 },
    ]);
});
