import { describe, expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { createFriends, listInboxItems } from './support/friends.ts';
import { createFullLobby, loadDeal, pluckField, startRace } from './support/games.ts';
import { finishRace, playRatedRace } from './support/races.ts';
import { DAY, MINUTE, SECOND } from './support/server.ts';

/** Plays the first round of a room, which Ada hosts and wins. */
async function playFirstRound(server, settings = {}) {
  const race = await startRace(server, settings);
  await finishRace(server, race, race.players);
  const [ada, ben, cy] = race.players;
  return { id: race.id, code: (await ada.getGame(race.id)).race.code, ada, ben, cy };
}

/** Plays the round after `previousId` with `players`, of whom the first wins. */
async function playNextRound(server, previousId, players) {
  let game;
  for (const player of players) game = await player.postAction(previousId, 'rematch');
  if (game.phase === 'waiting')
    await players.find(({ id }) => id === game.race.hostId).postAction(game.id, 'start');
  await server.advanceClock(3 * SECOND);
  return finishRace(server, game, players);
}

const getWinsByName = (runs) => Object.fromEntries(runs.map(({ name, wins }) => [name, wins]));
const listRematchOffers = async (player) =>
  (await player.get('/api/notifications')).notifications.filter(({ kind }) => kind === 'rematch');

describe('the score', () => {
  test('keeps the wins of a player who sits out a round', async ({ server }) => {
    const { id, ada, ben, cy } = await playFirstRound(server, { seats: 3 });
    const secondId = await playNextRound(server, id, [cy, ada, ben]);
    const thirdId = await playNextRound(server, secondId, [ben, ada]);
    expect(getWinsByName((await ada.get(`/api/rooms/${id}`)).members)).toEqual({ Ada: 1, Ben: 1, Cy: 1 });
    expect(getWinsByName((await cy.postAction(thirdId, 'rematch')).runs)).toEqual({ Cy: 1 });
  });

  test('keeps the wins of a player who leaves the lobby and joins again', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    const next = await ben.postAction(id, 'rematch');
    for (const action of ['join', 'leave']) await ada.postAction(next.id, action);
    const { runs, race } = await ada.postAction(next.id, 'join');
    expect([getWinsByName(runs), race.hostId]).toEqual([{ Ada: 1, Ben: 0 }, ada.id]);
  });
});

describe('the host', () => {
  test('keeps the room when a spectator opens the next round', async ({ server }) => {
    const {
      id,
      players: [ada, ben, cy],
    } = await createFullLobby(server, { seats: 3 });
    await cy.postAction(id, 'leave');
    for (const player of [ada, ben]) await player.postAction(id, 'ready');
    await ada.postAction(id, 'start');
    await server.advanceClock(3 * SECOND);
    const spectator = await server.createPlayer();
    await spectator.postAction(id, 'queue');
    await finishRace(server, { id, rules: 'pyramid' }, [ada, ben]);

    const next = await spectator.postAction(id, 'rematch');
    expect(await ben.postAction(id, 'rematch')).toMatchObject({ phase: 'waiting', race: { hostId: ada.id } });
    await expect(spectator.postAction(next.id, 'start')).rejects.toThrow('403 not-host');
    await expect(cy.postAction(next.id, 'join')).rejects.toThrow('409 full');
  });

  test('is away five seconds after closing the page, and a ready player can then start', async ({
    server,
  }) => {
    const {
      id,
      players: [ada, ben, cy],
    } = await createFullLobby(server, { seats: 3 });
    for (const player of [ben, cy]) await player.postAction(id, 'ready');
    for (let step = 0; step < 10; step += 1) await server.advanceClock(6 * SECOND);
    await expect(ben.postAction(id, 'start')).rejects.toThrow('403 not-host');

    const { version } = await ben.getGame(id);
    ada.socket.close();
    await expect.poll(async () => (await ben.getGame(id)).version).toBeGreaterThan(version);
    await server.advanceClock(5 * SECOND - 1);
    await expect(ben.postAction(id, 'start')).rejects.toThrow('403 not-host');
    await server.advanceClock(1);
    expect((await ben.getPushes('game')).at(-1).race.hostAway).toBe(true);
    await expect((await server.createPlayer()).postAction(id, 'start')).rejects.toThrow('403 not-host');
    expect(await ben.postAction(id, 'start')).toMatchObject({
      phase: 'countdown',
      race: { hostId: ada.id },
      runs: [{ name: 'Ben' }, { name: 'Cy' }],
    });
  });

  test('can host every round without a seat, and take one later', async ({ server }) => {
    const [host, ben, cy] = [
      await server.createPlayer('Host'),
      await server.createPlayer(),
      await server.createPlayer(),
    ];
    const lobby = await host.post('/api/races', { rules: 'pyramid', hostPlays: false });
    expect(lobby.runs).toEqual([]);
    await ben.postAction(lobby.id, 'join');
    expect((await ben.postAction(lobby.id, 'leave')).phase).toBe('waiting');
    for (const player of [ben, cy])
      for (const action of ['join', 'ready']) await player.postAction(lobby.id, action);
    await server.advanceClock(3 * SECOND);
    await finishRace(server, lobby, [ben, cy]);

    const next = await host.postAction(lobby.id, 'rematch');
    expect(next).toMatchObject({ runs: [], race: { hostId: host.id, reserved: [ben.id, cy.id] } });
    await expect(host.postAction(next.id, 'settings', { hostPlays: true })).rejects.toThrow('409 full');
    const { runs } = await host.postAction(next.id, 'settings', { hostPlays: true, seats: 3 });
    expect(pluckField(runs, 'name')).toEqual(['Host']);
  });

  test('who sat out opens the next round with no seat, and can add one', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    const cy = await server.createPlayer('Cy');
    const second = await ben.postAction(id, 'rematch');
    await ada.postAction(second.id, 'leave');
    for (const action of ['join', 'ready']) await cy.postAction(second.id, action);
    await server.advanceClock(3 * SECOND);
    await finishRace(server, second, [ben, cy]);

    const third = await ada.postAction(second.id, 'rematch');
    expect(third).toMatchObject({ phase: 'waiting', runs: [], race: { reserved: [ben.id, cy.id] } });
    expect((await cy.postAction(third.id, 'decline')).phase).toBe('waiting');
    await cy.postAction(third.id, 'join');
    await ada.postAction(third.id, 'settings', { seats: 3 });
    expect(pluckField((await ada.postAction(third.id, 'join')).runs, 'name')).toEqual(['Cy', 'Ada']);
  });

  test('can change the rules, which deals again, clears readiness and lasts', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    const next = await ben.postAction(id, 'rematch');
    const previousDeck = await server.getDeck(next.id);
    expect(await ada.postAction(next.id, 'settings', { rules: 'giza', timeLimitS: 60 })).toMatchObject({
      rules: 'giza',
      runs: [{ name: 'Ben', ready: false, cardsLeft: 52 }],
    });
    expect(await server.getDeck(next.id)).not.toEqual(previousDeck);
    // Accepting from the previous round does not agree to the new rules.
    expect(pluckField((await ada.postAction(id, 'rematch')).runs, 'ready')).toEqual([false, false]);

    for (const player of [ada, ben]) await player.postAction(next.id, 'ready');
    await server.advanceClock(3 * SECOND);
    await ben.playMoves(next.id, (await loadDeal(server, { id: next.id, rules: 'giza' })).line);
    expect(await ben.postAction(next.id, 'rematch')).toMatchObject({
      rules: 'giza',
      race: { timeLimitS: 60 },
    });
  });

  test('can change the rules of a bot race, whose bot plays the new deal', async ({ server }) => {
    const ada = await server.createPlayer();
    const { id } = await ada.post('/api/races', { rules: 'pyramid', bot: 'hard' });
    await ada.postAction(id, 'settings', { rules: 'giza' });
    await ada.postAction(id, 'ready');
    await server.advanceClock(3 * SECOND);
    expect((await ada.postAction(id, 'finish')).runs).toMatchObject([
      { place: 2 },
      { kind: 'bot', place: 1 },
    ]);
  });

  test('cannot set fewer seats than are taken', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await createFullLobby(server, { seats: 3 });
    await expect(ada.postAction(id, 'settings', { seats: 2 })).rejects.toMatchObject({
      params: { takenCount: 3 },
    });
  });

  test('who deletes their account passes the room on', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    expect((await ada.get('/api/account/export')).rooms).toMatchObject([{ id, wins: 1 }]);
    const next = await ben.postAction(id, 'rematch');
    await ada.post('/api/account/delete', { playerId: ada.id });
    expect((await ben.getGame(next.id)).race).toMatchObject({ hostId: ben.id, reserved: [] });
    expect(await ben.get(`/api/rooms/${id}`)).toMatchObject({ hostId: ben.id, members: [{ name: 'Ben' }] });
    await ben.post('/api/account/delete', { playerId: ben.id });
    expect(await server.db.prisma.room.count({ where: { id } })).toBe(0);
  });

  test('who never played and expires as a guest passes the room on', async ({ server }) => {
    const [host, ben, cy] = [
      await server.createPlayer(),
      await server.createPlayer(),
      await server.createPlayer(),
    ];
    const lobby = await host.post('/api/races', { rules: 'pyramid', hostPlays: false });
    for (const player of [ben, cy]) {
      await server.advanceClock(1);
      for (const action of ['join', 'ready']) await player.postAction(lobby.id, action);
    }
    await server.advanceClock(3 * SECOND);
    await finishRace(server, lobby, [ben, cy]);
    await server.skipDays(20);
    await playNextRound(server, lobby.id, [ben, cy]);
    await server.skipDays(12);
    expect((await ben.get(`/api/rooms/${lobby.id}`)).hostId).toBe(ben.id);
  });
});

describe('the code and the link', () => {
  test('lead to the current round until the room has been idle for 30 days', async ({ server }) => {
    const { id, code, ada, ben } = await playFirstRound(server);
    const findInvite = () => ben.get(`/api/invites?code=${code}`);
    expect(await findInvite()).toEqual({ gameId: id, roomId: id });
    await server.skipDays(20);
    const secondId = await playNextRound(server, id, [ada, ben]);
    expect((await ada.getGame(secondId)).race).toMatchObject({ code, roomId: id });

    await server.advanceClock(30 * DAY - 1);
    expect(await findInvite()).toEqual({ gameId: secondId, roomId: id });
    expect((await ben.get('/api/rooms')).rooms).toMatchObject([
      { id, current: { gameId: secondId, round: 2 } },
    ]);
    await server.advanceClock(1);
    await expect(findInvite()).rejects.toThrow('404');
    await expect(ben.get(`/api/rooms/${id}`)).rejects.toThrow('404');

    expect((await ada.getGame(secondId)).race).toMatchObject({ code: null, roomId: null });
    await expect(ada.postAction(id, 'rematch')).rejects.toThrow('409 not-waiting');
    expect(await ada.postAction(secondId, 'rematch')).toMatchObject({
      race: { round: 3 },
      runs: [{ wins: 2 }],
    });
  });

  test('still admit a player after the first lobby has expired', async ({ server }) => {
    const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
    const { id, race } = await ada.post('/api/races', { rules: 'pyramid' });
    await server.skipDays(10);
    await ben.postAction(id, 'queue');
    const next = await ben.postAction(id, 'rematch');
    expect(next.race).toMatchObject({ round: 1, code: race.code, hostId: ada.id, reserved: [ada.id] });
    expect(await ben.get(`/api/invites?code=${race.code}`)).toEqual({ gameId: next.id, roomId: id });
  });

  test('record no deal view', async ({ server }) => {
    const { id, code, ada, ben } = await playFirstRound(server);
    await playNextRound(server, id, [ada, ben]);
    const visitor = await server.createPlayer();
    for (const path of [`/api/rooms/${id}`, `/api/invites?code=${code}`]) await visitor.get(path);
    expect(await visitor.get(`/r/${id}`)).toMatch(/Ada(#\d+)? invites you/);
    expect((await visitor.get('/api/account/export')).dealsWatched).toBe(0);
  });
});

describe('a rematch', () => {
  test('seats only those who accept, and /ready accepts it', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    const next = await ben.postAction(id, 'rematch');
    expect(pluckField(next.runs, 'name')).toEqual(['Ben']);
    expect((await ada.get('/api/me/races')).games).toEqual([]);
    const { phase, runs } = await ada.postAction(next.id, 'ready');
    expect([phase, pluckField(runs, 'name')]).toEqual(['countdown', ['Ada', 'Ben']]);
  });

  test('notifies each other player once, until it starts', async ({ server }) => {
    const { id, ada, ben, cy } = await playFirstRound(server, { seats: 3 });
    const next = await ben.postAction(id, 'rematch');
    await ada.postAction(id, 'rematch');
    expect(await listRematchOffers(cy)).toMatchObject([
      { gameId: next.id, actor: { name: 'Ben' }, actorCount: 1 },
    ]);
    expect([await listRematchOffers(ada), await listRematchOffers(ben)]).toEqual([[], []]);
    await ada.postAction(next.id, 'start');
    await expect.poll(() => listRematchOffers(cy)).toEqual([]);
  });

  test('that has started its countdown ignores /ready from a seated player', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    await ada.postAction(id, 'rematch');
    const { id: nextId, version } = await ben.postAction(id, 'rematch');
    expect(await ada.postAction(nextId, 'ready')).toMatchObject({ phase: 'countdown', version });
    await expect(ada.postAction(nextId, 'ready', { ready: false })).rejects.toThrow('409');
  });

  test.for([
    ['a head start', (ada) => ({ headStarts: [{ playerId: ada.id, headStartS: 300 }] })],
    ['the deal choice', () => ({ deal: 'any' })],
  ])('is accepted without readiness after a change of %s', async ([, buildSettings], { server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    const next = await ada.postAction(id, 'rematch');
    await ada.postAction(next.id, 'settings', buildSettings(ada));
    await ada.postAction(next.id, 'ready');
    expect(await ben.postAction(id, 'rematch')).toMatchObject({
      phase: 'waiting',
      runs: [{ ready: true }, { ready: false }],
    });
  });

  test('is accepted with readiness under the previous round’s head starts', async ({ server }) => {
    const { id, players } = await createFullLobby(server);
    const [ada, ben] = players;
    const headStarts = [
      { playerId: ada.id, headStartS: 11 },
      { playerId: ben.id, headStartS: 10 },
    ];
    await ada.postAction(id, 'settings', { headStarts });
    for (const player of players) await player.postAction(id, 'ready');
    await server.advanceClock(4 * SECOND);
    await finishRace(server, { id, rules: 'pyramid' }, players);
    await ben.postAction(id, 'rematch');
    expect((await ada.postAction(id, 'rematch')).phase).toBe('countdown');
  });

  test.for([
    [5 * MINUTE - 1, 0],
    [5 * MINUTE, 1],
  ])('reopened %i ms after a declined one sends %i offers', async ([delayMs, offerCount], { server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    const declined = await ada.postAction(id, 'rematch');
    await ben.postAction(id, 'decline');
    await ada.postAction(declined.id, 'leave');
    await server.advanceClock(delayMs);
    await ada.postAction(id, 'rematch');
    expect(await listRematchOffers(ben)).toHaveLength(offerCount);
  });

  test('starts when the last awaited player declines', async ({ server }) => {
    const { id, ada, ben, cy } = await playFirstRound(server, { seats: 3 });
    await ada.postAction(id, 'rematch');
    const next = await ben.postAction(id, 'rematch');
    await cy.postAction(id, 'decline');
    expect(await ada.getGame(next.id)).toMatchObject({ phase: 'countdown', race: { declined: [cy.id] } });
  });

  test('that was called off can be opened again from its own link', async ({ server }) => {
    const { id, code, ada, ben } = await playFirstRound(server);
    const cancelled = await ben.postAction(id, 'rematch');
    await ben.postAction(cancelled.id, 'leave');
    await expect.poll(() => listRematchOffers(ada)).toEqual([]);
    expect((await ada.getGame(id)).race.rematchId).toBeNull();
    await ada.postAction(cancelled.id, 'rematch');
    expect(await ben.postAction(cancelled.id, 'rematch')).toMatchObject({
      phase: 'countdown',
      race: { round: 2, code },
      runs: [{ wins: 1 }, { wins: 0 }],
    });
  });

  test('of a quick match is called off by a decline, and does not notify again', async ({ server }) => {
    const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
    const id = await playRatedRace(server, [ada, ben]);
    const next = await ada.postAction(id, 'rematch');
    expect(await ben.postAction(next.id, 'decline')).toMatchObject({
      phase: 'over',
      race: { declined: [ben.id] },
    });
    expect((await ada.postAction(id, 'rematch')).id).not.toBe(next.id);
    expect(await listRematchOffers(ben)).toEqual([]);
    expect((await ben.get('/api/rooms')).rooms).toEqual([]);
  });
});

describe('privacy', () => {
  test('an invitation takes no seat, and passes the lock until it is declined', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    const stranger = await server.createPlayer();
    const createLobby = () =>
      ada.post('/api/races', { rules: 'pyramid', locked: true, invite: [ben.id, stranger.id] });
    const declined = await createLobby();
    expect(pluckField(declined.runs, 'name')).toEqual(['Ada']);
    expect(await listInboxItems(ben)).toMatchObject([{ kind: 'invitation', gameId: declined.id }]);
    await expect(stranger.postAction(declined.id, 'join')).rejects.toMatchObject({ reason: 'room-locked' });
    await ben.postAction(declined.id, 'decline');
    expect(await listInboxItems(ben)).toEqual([]);
    expect(await listInboxItems(ada)).toMatchObject([{ kind: 'invitation-declined' }]);
    await expect(ben.postAction(declined.id, 'join')).rejects.toMatchObject({ reason: 'room-locked' });

    expect((await ben.postAction((await createLobby()).id, 'join')).runs).toHaveLength(2);
  });

  test('a player whom the host has blocked gets no seat, and none is reserved', async ({ server }) => {
    const { id, ada, ben } = await playFirstRound(server);
    await ada.post(`/api/players/${ben.id}/block`);
    await expect(ben.postAction(id, 'rematch')).rejects.toMatchObject({ reason: 'race-over' });
    expect((await ada.getGame(id)).race.rematchId).toBeNull();
    const next = await ada.postAction(id, 'rematch');
    expect(next.race.reserved).toEqual([]);
    await expect(ben.postAction(next.id, 'join')).rejects.toMatchObject({ reason: 'race-full' });
  });

  test('a reaction reaches nobody who has blocked its sender', async ({ server }) => {
    const {
      id: gameId,
      players: [ada, ben, cy],
    } = await startRace(server, { seats: 3 });
    const spectator = await server.createPlayer();
    await spectator.watchGame(gameId);
    for (const player of [ben, spectator]) await player.post(`/api/players/${ada.id}/block`);
    await ada.emit('react', { gameId, reaction: 'nice' });
    const pushes = await Promise.all([ada, ben, cy, spectator].map((player) => player.getPushes('reaction')));
    expect(pluckField(pushes, 'length')).toEqual([1, 0, 1, 0]);
  });

  test('a lock keeps out strangers but not members, in every round', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await createFullLobby(server);
    const stranger = await server.createPlayer();
    await ada.postAction(id, 'settings', { locked: true, seats: 3 });
    await expect(stranger.postAction(id, 'join')).rejects.toMatchObject({ reason: 'room-locked' });
    for (const action of ['leave', 'join', 'ready']) await ben.postAction(id, action);
    for (const action of ['ready', 'start']) await ada.postAction(id, action);
    await server.advanceClock(3 * SECOND);
    await expect(stranger.postAction(id, 'queue')).rejects.toMatchObject({ reason: 'room-locked' });
    await finishRace(server, { id, rules: 'pyramid' }, [ada, ben]);
    const next = await ben.postAction(id, 'rematch');
    await expect(stranger.postAction(next.id, 'join')).rejects.toMatchObject({ reason: 'room-locked' });
    await ada.postAction(next.id, 'settings', { locked: false });
    expect((await stranger.postAction(next.id, 'join')).runs).toHaveLength(2);
  });

  test('making a race public clears readiness, and making it private keeps it', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await createFullLobby(server);
    await ben.postAction(id, 'ready');
    expect((await ada.postAction(id, 'settings', { private: true })).runs[1].ready).toBe(true);
    expect((await ada.postAction(id, 'settings', { private: false })).runs[1].ready).toBe(false);
  });
});

test('a player’s running race is listed before their lobbies', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  for (let count = 0; count < 3; count += 1) await ada.post('/api/races', { rules: 'pyramid', deal: 'any' });
  expect((await ada.get('/api/me/races')).games[0].id).toBe(id);
});
