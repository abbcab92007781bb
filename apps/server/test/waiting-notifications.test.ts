import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { createPrivateLobby, listInboxItems } from './support/friends.ts';
import { createFullLobby } from './support/games.ts';

/** Ada hosts and does not watch the lobby. Ben is ready. */
async function createWaitingLobby(server, settings = {}) {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  const { id } = await createPrivateLobby(ada, settings);
  for (const action of ['join', 'ready']) await ben.postAction(id, action);
  return { id, ada, ben };
}

test('an absent player is notified once, until the race starts', async ({ server }) => {
  const { id, ada, ben } = await createWaitingLobby(server);
  const items = await listInboxItems(ada);
  expect(items).toMatchObject([{ kind: 'player-waiting', gameId: id, actor: { name: 'Ben' } }]);
  for (const ready of [false, true]) await ben.postAction(id, 'ready', { ready });
  expect(await listInboxItems(ada)).toEqual(items);
  await ada.postAction(id, 'ready');
  await expect.poll(() => listInboxItems(ada)).toEqual([]);
});

test('the notification is withdrawn when the lobby expires', async ({ server }) => {
  const { ada } = await createWaitingLobby(server);
  await server.skipDays(2);
  await expect.poll(() => listInboxItems(ada)).toEqual([]);
});

test.for([true, false])(
  'a host with hostPlays=%s is notified until they leave',
  async (hostPlays, { server }) => {
    const { id, ada } = await createWaitingLobby(server, { hostPlays });
    expect(await listInboxItems(ada)).toMatchObject([{ kind: 'player-waiting' }]);
    await ada.postAction(id, 'leave');
    expect(await listInboxItems(ada)).toEqual([]);
  },
);

test('a player who watches the lobby is notified only once their socket closes', async ({ server }) => {
  const {
    id,
    players: [ada, ben],
  } = await createFullLobby(server);
  await ben.postAction(id, 'ready');
  expect(await listInboxItems(ada)).toEqual([]);
  ada.socket.close();
  await expect.poll(() => listInboxItems(ada)).toMatchObject([{ kind: 'player-waiting', gameId: id }]);
});
