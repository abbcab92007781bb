import { MAX_FRIENDS } from '@pyramid/core/protocol';
import { describe, expect } from 'vitest';
import { test } from './support/fixtures.ts';
import {
  connectSocket,
  createFriends,
  createPrivateLobby,
  invitePlayer,
  listFriends,
  listInboxItems,
  makeFriends,
} from './support/friends.ts';
import { getMovesUntilCardsLeft, pluckField, startDaily, startRace } from './support/games.ts';
import { playRace } from './support/races.ts';
import { DAY, MINUTE, SECOND } from './support/server.ts';

const createPair = async (server) => [await server.createPlayer('Ada'), await server.createPlayer('Ben')];

/** The player ids in each non-empty list of `GET /friends`. */
async function getRelations(player) {
  const lists = Object.entries(await player.get('/api/friends')).filter(([, list]) => list.length > 0);
  return Object.fromEntries(lists.map(([name, list]) => [name, pluckField(list, 'playerId')]));
}

async function playDaily(server, player, cardsLeft) {
  const daily = await startDaily(server, player);
  await player.playMoves(daily.id, getMovesUntilCardsLeft(cardsLeft, daily));
  return player.postAction(daily.id, 'finish');
}

describe('requests', () => {
  test('a friendship needs both players, and each is notified once', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    await connectSocket(ben);
    for (let count = 0; count < 2; count += 1)
      expect(await ada.post(`/api/friends/${ben.id}`)).toEqual({ relation: 'sent' });
    expect([await getRelations(ada), await getRelations(ben)]).toEqual([
      { sent: [ben.id] },
      { received: [ada.id] },
    ]);
    expect(await ben.getPushes('notification')).toMatchObject([{ kind: 'friend-request' }]);
    expect(await ben.getPushes('friends')).toHaveLength(1);

    expect(await ben.post(`/api/friends/${ada.id}`)).toEqual({ relation: 'friend' });
    expect(await listFriends(ada)).toMatchObject([{ playerId: ben.id, name: 'Ben', online: true }]);
    expect(await getRelations(ben)).toEqual({ friends: [ada.id] });
    expect(await listInboxItems(ada)).toMatchObject([{ kind: 'friend-accepted' }]);
    expect(await listInboxItems(ben)).toEqual([]);
  });

  test('two opposite requests at once make a friendship', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    await Promise.all([ada.post(`/api/friends/${ben.id}`), ben.post(`/api/friends/${ada.id}`)]);
    expect(await getRelations(ada)).toEqual({ friends: [ben.id] });
  });

  test.for(['sender', 'recipient'])(
    'the %s can remove a request, with its inbox item',
    async (role, { server }) => {
      const [ada, ben] = await createPair(server);
      await ada.post(`/api/friends/${ben.id}`);
      const [caller, other] = role === 'sender' ? [ada, ben] : [ben, ada];
      expect(await caller.post(`/api/friends/${other.id}/remove`)).toEqual({ relation: 'none' });
      expect([await getRelations(ada), await getRelations(ben), await listInboxItems(ben)]).toEqual([
        {},
        {},
        [],
      ]);
    },
  );

  test('either player can end a friendship for both', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    await ben.post(`/api/friends/${ada.id}/remove`);
    expect([await getRelations(ada), await getRelations(ben)]).toEqual([{}, {}]);
  });

  test('a bot or an unknown id cannot be added or blocked', async ({ server }) => {
    const ada = await server.createPlayer();
    const { runs } = await createPrivateLobby(ada, { bot: 'easy' });
    for (const id of [runs[1].playerId, 'nobody'])
      for (const path of [`/api/friends/${id}`, `/api/players/${id}/block`])
        await expect(ada.post(path)).rejects.toMatchObject({ reason: 'player-not-found' });
  });

  test('a fourth request to one player within an hour is rejected', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    for (let count = 0; count < 3; count += 1) {
      await ada.post(`/api/friends/${ben.id}`);
      await ben.post(`/api/friends/${ada.id}/remove`);
    }
    await expect(ada.post(`/api/friends/${ben.id}`)).rejects.toMatchObject({ reason: 'rate-limited' });
  });

  test('MAX_FRIENDS applies to both players', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    const cy = await server.createPlayer();
    const createdAt = new Date(server.clock.now());
    const ids = Array.from({ length: MAX_FRIENDS - 1 }, (_, index) => `friend${index}`);
    await server.db.prisma.player.createMany({ data: ids.map((id) => ({ id, name: id, createdAt })) });
    await server.db.prisma.friendship.createMany({
      data: ids.map((friendId) => ({ playerId: ada.id, friendId, accepted: true, createdAt })),
    });
    await makeFriends(ada, ben);

    await expect(ada.post(`/api/friends/${cy.id}`)).rejects.toMatchObject({ reason: 'friend-limit' });
    const { token } = await ada.post('/api/me/friend-link');
    await expect(cy.post(`/api/friend-links/${token}/accept`)).rejects.toMatchObject({
      reason: 'other-friend-limit',
    });
  });
});

describe('the personal link', () => {
  test('changes nothing on GET, and makes a friendship when it is accepted', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    const { token } = await ada.post('/api/me/friend-link');
    expect(await ben.get(`/api/friend-links/${token}`)).toMatchObject({
      owner: { playerId: ada.id },
      relation: 'none',
    });
    await ben.get(`/f/${token}`);
    expect([await getRelations(ada), await listInboxItems(ada)]).toEqual([{}, []]);

    await ben.post(`/api/friend-links/${token}/accept`);
    expect(await getRelations(ada)).toEqual({ friends: [ben.id] });
    expect(await listInboxItems(ada)).toMatchObject([{ kind: 'friend-accepted' }]);
  });

  test('stays the same until it is replaced', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    const { token } = await ada.post('/api/me/friend-link');
    expect(await ada.post('/api/me/friend-link')).toEqual({ token });
    const replacement = await ada.post('/api/me/friend-link', { replace: true });
    await expect(ben.post(`/api/friend-links/${token}/accept`)).rejects.toMatchObject({ status: 404 });
    expect(await ben.post(`/api/friend-links/${replacement.token}/accept`)).toEqual({ relation: 'friend' });
  });
});

describe('blocking', () => {
  test('ends the friendship, and later requests look sent but never arrive', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    const { token } = await ada.post('/api/me/friend-link');
    await ada.post(`/api/players/${ben.id}/block`);
    expect([await getRelations(ben), await listInboxItems(ben)]).toEqual([{}, []]);

    expect(await ben.post(`/api/friends/${ada.id}`)).toEqual({ relation: 'sent' });
    await expect(ben.post(`/api/friend-links/${token}/accept`)).rejects.toMatchObject({ status: 404 });
    expect([await getRelations(ada), await listInboxItems(ada)]).toEqual([{ blocked: [ben.id] }, []]);
    await expect(ada.post(`/api/friends/${ben.id}`)).rejects.toMatchObject({ reason: 'player-blocked' });

    await ada.post(`/api/players/${ben.id}/unblock`);
    expect(await getRelations(ada)).toEqual({});
    await ben.post(`/api/friends/${ada.id}`);
    expect(await getRelations(ada)).toEqual({ received: [ben.id] });
  });

  test('unblocking a player who is not blocked keeps the friendship', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    expect(await ada.post(`/api/players/${ben.id}/unblock`)).toEqual({ relation: 'friend' });
  });

  test('withdraws an invitation, and a recent opponent’s next one looks open but never arrives', async ({
    server,
  }) => {
    const [ada, ben] = await createPair(server);
    await playRace(server, [ada, ben]);
    const lobby = await createPrivateLobby(ben);
    await invitePlayer(ben, lobby.id, ada);
    await ada.post(`/api/players/${ben.id}/block`);
    expect(await listInboxItems(ada)).toEqual([]);

    expect(await invitePlayer(ben, lobby.id, ada)).toMatchObject({ invitations: [{ state: 'open' }] });
    expect(await listInboxItems(ada)).toEqual([]);
    expect((await ada.get('/api/me/opponents')).recent).toEqual([]);
    expect((await ben.get('/api/me/opponents')).recent).toHaveLength(1);
  });

  test('drops any kind of notification for the blocker only', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    const cy = await server.createPlayer();
    await ada.post(`/api/players/${ben.id}/block`);
    const notification = { kind: 'challenge-beaten', actorId: ben.id, groupKey: 'c', challengeId: 'c' };
    await server.app.services.notifications.notifyPlayers([ada.id, cy.id], notification);
    expect([(await listInboxItems(ada)).length, (await listInboxItems(cy)).length]).toEqual([0, 1]);
  });

  test('keeps the two apart in quick match, whoever searches first', async ({ server }) => {
    const [ada, ben] = await createPair(server);
    const cy = await server.createPlayer();
    const renewSeek = async (player) => (await player.post('/api/seeks', { variant: 'pyramid' })).gameId;
    await ada.post(`/api/players/${ben.id}/block`);
    for (const player of [ada, ben, ada]) expect(await renewSeek(player)).toBeNull();
    expect(await renewSeek(cy)).not.toBeNull();
  });
});

describe('presence', () => {
  test('follows a friend’s sockets, and each change sends the event `friends`', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    await connectSocket(ada);
    await server.advanceClock(SECOND);
    expect(await listFriends(ada)).toMatchObject([{ online: false }]);

    const tabs = [server.openTab(ben), server.openTab(ben)];
    for (const tab of tabs) await connectSocket(tab);
    await server.advanceClock(SECOND);
    expect(await listFriends(ada)).toMatchObject([{ online: true, playing: false }]);
    expect(await ada.getPushes('friends')).toHaveLength(1);

    for (const tab of tabs) tab.socket.close();
    await expect.poll(() => server.app.services.sockets.listClients()).toHaveLength(1);
    await server.advanceClock(SECOND);
    expect(await listFriends(ada)).toMatchObject([{ online: false }]);
    expect(await ada.getPushes('friends')).toHaveLength(2);
  });

  test.for([
    [false, true],
    [true, false],
  ])('a race with private=%s gives a game to watch: %s', async ([isPrivate, isWatchable], { server }) => {
    const cy = await server.createPlayer();
    const race = await startRace(server, { private: isPrivate });
    await makeFriends(cy, race.players[0]);
    expect(await listFriends(cy)).toMatchObject([
      { playing: true, watchGameId: isWatchable ? race.id : null },
    ]);
    await race.players[0].postAction(race.id, 'finish');
    expect(await listFriends(cy)).toMatchObject([{ online: true, playing: false, watchGameId: null }]);
  });

  test('a daily can be watched only after clearing it, and counts as play for 20 minutes', async ({
    server,
  }) => {
    const [ada, ben] = await createFriends(server);
    await connectSocket(ben);
    const { id } = await startDaily(server, ben);
    expect(await listFriends(ada)).toMatchObject([{ playing: true, watchGameId: null, dailies: [] }]);
    await playDaily(server, ada, 0);
    expect(await listFriends(ada)).toMatchObject([{ watchGameId: id }]);
    await server.advanceClock(20 * MINUTE);
    expect(await listFriends(ada)).toMatchObject([{ online: true, playing: false }]);
  });

  test('a player who hides it appears away, and their connections cause no event', async ({ server }) => {
    const cy = await server.createPlayer();
    const [ada] = (await startRace(server)).players;
    await makeFriends(cy, ada);
    await ada.post('/api/me/presence', { hidden: true });
    expect(await listFriends(cy)).toMatchObject([{ online: false, playing: false, watchGameId: null }]);

    await connectSocket(cy);
    ada.socket.close();
    await expect.poll(() => server.app.services.sockets.listClients()).toHaveLength(2);
    await server.advanceClock(SECOND);
    expect(await cy.getPushes('friends')).toEqual([]);

    await connectSocket(server.openTab(ada));
    await ada.post('/api/me/presence', { hidden: false });
    expect(await listFriends(cy)).toMatchObject([{ online: true }]);
  });
});

describe('results', () => {
  test('the record counts private races, and a recent opponent is listed for 30 days', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    const cy = await server.createPlayer();
    await playRace(server, [ada, ben], { private: true });
    await playRace(server, [ben, ada]);
    await playRace(server, [ada, ben, cy]);
    expect(await ada.get('/api/me/opponents')).toMatchObject({
      friends: [{ playerId: ben.id, wins: 2, losses: 1, draws: 0 }],
      recent: [{ playerId: cy.id, wins: 1, losses: 0, draws: 0 }],
    });

    await server.advanceClock(30 * DAY);
    expect(await ada.get('/api/me/opponents')).toMatchObject({ friends: [{ wins: 2 }], recent: [] });
    const lobby = await createPrivateLobby(ada);
    await expect(invitePlayer(ada, lobby.id, cy)).rejects.toMatchObject({ reason: 'not-invitable' });
  });

  test('a daily result is listed today only, and notifies only the friends whom it passes', async ({
    server,
  }) => {
    const [ada, ben] = await createFriends(server);
    const [leader, stranger] = await createPair(server);
    await makeFriends(ada, leader);
    await playDaily(server, leader, 0);
    for (const player of [ben, stranger]) await playDaily(server, player, 24);
    await playDaily(server, ada, 10);

    await expect
      .poll(() => listInboxItems(ben))
      .toMatchObject([{ kind: 'daily-passed', variant: 'pyramid', actor: { playerId: ada.id } }]);
    for (const player of [ada, leader, stranger]) expect(await listInboxItems(player)).toEqual([]);
    const [{ dailies }] = await listFriends(leader);
    expect(dailies).toEqual([
      { variant: 'pyramid', fewestLeft: expect.toBeOneOf([9, 10]), moves: expect.any(Number), timeMs: 0 },
    ]);
    await server.skipDays(1);
    expect(await listFriends(leader)).toMatchObject([{ dailies: [] }]);
  });
});

describe('player data', () => {
  test('the export has the player’s relations, and not who has blocked them', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    const cy = await server.createPlayer();
    await cy.post(`/api/players/${ada.id}/block`);
    expect((await ada.get('/api/account/export')).friends).toMatchObject([
      { playerId: ben.id, relation: 'friend' },
    ]);
    expect((await cy.get('/api/account/export')).friends).toMatchObject([
      { playerId: ada.id, relation: 'blocked' },
    ]);
  });

  test('a deletion removes every row in either direction, although a race keeps the player', async ({
    server,
  }) => {
    const [ada, ben] = await createFriends(server);
    const cy = await server.createPlayer();
    await playRace(server, [ada, ben]);
    await cy.post(`/api/players/${ada.id}/block`);
    await ada.post('/api/me/friend-link');
    await invitePlayer(ben, (await createPrivateLobby(ben)).id, ada);
    await ben.post('/api/ghost-runs', { rules: 'pyramid', playerIds: [ada.id] });
    await ada.post('/api/ghost-runs', { rules: 'pyramid', playerIds: [ben.id] });
    await ada.post('/api/account/delete', { playerId: ada.id });

    for (const table of [
      'friendships',
      'blocks',
      'friend_settings',
      'connections',
      'invitations',
      'ghost_recipients',
    ])
      expect(JSON.stringify((await server.db.pool.query(`SELECT * FROM ${table}`)).rows)).not.toContain(
        ada.id,
      );
    expect(await server.db.prisma.ghostRecipient.count({ where: { playerId: ben.id } })).toBe(0);
  });

  test('a guest with a friend is retained, and one with only a request expires', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    const cy = await server.createPlayer();
    await cy.post(`/api/friends/${ada.id}`);
    await server.db.prisma.player.updateMany({
      where: { id: { notIn: [ada.id, ben.id, cy.id] } },
      data: { expiresAt: null },
    });
    await server.advanceClock(400 * DAY);
    expect(await getRelations(ada)).toEqual({ friends: [ben.id] });
  });
});
