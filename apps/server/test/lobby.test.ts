import { formatDeck, createNumberedDeck } from '@pyramid/core/rules';
import { describe, expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, createFullLobby, findWinningLine } from './support/games.ts';
import { HOUR, MINUTE, SECOND } from './support/server.ts';

describe('creating a race', () => {
  test('seats the host, and defaults to two seats and five minutes', async ({ server }) => {
    const ada = await server.createPlayer('Ada');
    expect(await ada.post('/api/races', { rules: ' Apophis, passes=3, no-cover' })).toMatchObject({
      rules: 'apophis,no-cover,passes=3',
      phase: 'waiting',
      race: { hostId: ada.id, seats: 2, timeLimitS: 300, private: false, deal: 'winnable' },
      runs: [{ playerId: ada.id, name: 'Ada', cardsLeft: 28, fewestLeft: 28, place: null }],
    });
  });

  test('deals distinct, winnable decks', async ({ server }) => {
    const ada = await server.createPlayer();
    const decks = [];
    // Twelve random Giza deals are all winnable with a probability of 1 in 150,000.
    for (let count = 0; count < 12; count += 1) {
      decks.push(await server.getDeck((await ada.post('/api/races', { rules: 'giza' })).id));
    }
    expect(decks.map((deck) => findWinningLine('giza', deck).length)).toEqual(Array(12).fill(28));
    expect(new Set(decks.map(formatDeck)).size).toBe(12);
  });

  test('marks a deal that the host chose as known', async ({ server }) => {
    const ada = await server.createPlayer();
    const deck = createNumberedDeck(7);
    for (const choice of [{ dealNumber: 7 }, { deck: deck.join(', ').toLowerCase() }]) {
      const game = await ada.post('/api/races', { rules: 'pyramid', ...choice });
      expect(game.race.deal).toBe('known');
      expect(await server.getDeck(game.id)).toEqual(deck);
    }
  });
});

describe('invites', () => {
  test('the code works in any case and spacing, until the race is over', async ({ server }) => {
    const ada = await server.createPlayer();
    const {
      id,
      race: { code },
    } = await ada.post('/api/races', { rules: 'giza' });
    const findInvite = (input) => server.createClient().get(`/api/invites?code=${encodeURIComponent(input)}`);
    for (const input of [code, ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}\n`]) {
      expect(await findInvite(input)).toEqual({ gameId: id, roomId: id });
    }
    await ada.postAction(id, 'leave');
    await expect(findInvite(code)).rejects.toThrow('404 not-found');
  });

  test('a link preview request creates no player and takes no seat', async ({ server }) => {
    const ada = await server.createPlayer();
    const { id, race } = await ada.post('/api/races', { rules: 'pyramid' });
    const playerCount = await server.db.prisma.player.count();
    const crawler = server.createClient();
    for (let count = 0; count < 20; count += 1) {
      for (const path of [`/g/${id}`, `/api/games/${id}`, `/api/invites?code=${race.code}`]) {
        await crawler.request(count % 2 ? 'GET' : 'HEAD', path);
      }
    }
    expect(crawler.cookie).toBeUndefined();
    expect(await server.db.prisma.player.count()).toBe(playerCount);
    expect((await ada.getGame(id)).runs).toHaveLength(1);
  });

  test('concurrent joins assign the last seat to exactly one player', async ({ server }) => {
    const [ada, ...others] = await Promise.all([1, 2, 3, 4].map(() => server.createPlayer()));
    const { id } = await ada.post('/api/races', { rules: 'pyramid' });
    const responses = await Promise.all(
      [...others, ...others].map((player) => player.request('POST', `/api/games/${id}/join`, {})),
    );
    expect(pluckField(responses, 'status').sort()).toEqual([200, 200, 409, 409, 409, 409]);
    expect((await ada.getGame(id)).runs).toHaveLength(2);
  });

  test('a lobby expires after 24 hours without revealing its cards', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await createFullLobby(server);
    await server.advanceClock(24 * HOUR - 1);
    expect((await ada.getGame(id)).phase).toBe('waiting');
    await server.advanceClock(1);
    expect(await ada.getGame(id)).toMatchObject({ phase: 'over', startsAt: null });
    expect(ada.receivedCards).toEqual(new Set());
  });
});

describe('starting', () => {
  test('the cards are revealed exactly three seconds after all players are ready', async ({ server }) => {
    const {
      id,
      deck,
      players: [ada, ben],
    } = await createFullLobby(server);
    expect((await ada.postAction(id, 'ready')).phase).toBe('waiting');
    expect((await ben.postAction(id, 'ready')).phase).toBe('countdown');

    await server.advanceClock(3 * SECOND - 1);
    expect((await ada.getGame(id)).phase).toBe('countdown');
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: false, code: 'not-playing' });
    expect(ada.receivedCards).toEqual(new Set());

    await server.advanceClock(1);
    expect((await ada.getPushes('game')).at(-1).phase).toBe('playing');
    expect(ada.receivedCards).toEqual(new Set(deck.slice(0, 28)));
  });

  test('readiness persists while the player’s socket is connected', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await createFullLobby(server);
    await ada.postAction(id, 'ready');
    for (let elapsedMs = 0; elapsedMs < 2 * MINUTE; elapsedMs += 6 * SECOND)
      await server.advanceClock(6 * SECOND);
    expect(pluckField((await ben.getGame(id)).runs, 'ready')).toEqual([true, false]);

    ada.socket.close();
    await expect.poll(async () => pluckField((await ben.getGame(id)).runs, 'ready')).toEqual([false, false]);
    expect((await ben.postAction(id, 'ready')).phase).toBe('waiting');
  });

  test('readiness expires without a socket, and can be withdrawn', async ({ server }) => {
    const ada = await server.createPlayer();
    const { id } = await ada.post('/api/races', { rules: 'pyramid' });
    await ada.postAction(id, 'ready');
    expect((await ada.postAction(id, 'ready', { ready: false })).runs[0].ready).toBe(false);
    await ada.postAction(id, 'ready');
    await server.advanceClock(20 * SECOND);
    expect((await ada.getGame(id)).runs[0].ready).toBe(false);
  });

  test('the host can start with two ready players, which removes the others', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await createFullLobby(server, { seats: 3 });
    await ada.postAction(id, 'ready');
    await expect(ada.postAction(id, 'start')).rejects.toThrow('409 not-ready');
    await ben.postAction(id, 'ready');
    await expect(ben.postAction(id, 'start')).rejects.toThrow('403 not-host');
    const game = await ada.postAction(id, 'start');
    expect([game.phase, pluckField(game.runs, 'name')]).toEqual(['countdown', ['Ada', 'Ben']]);
  });

  test('join and leave are rejected after the start', async ({ server }) => {
    const { id, players } = await createFullLobby(server);
    for (const player of players) await player.postAction(id, 'ready');
    await expect(players[0].postAction(id, 'leave')).rejects.toThrow('409 not-waiting');
    await expect((await server.createPlayer()).postAction(id, 'join')).rejects.toThrow('409 not-waiting');
  });
});

test('when the host leaves, the seat is freed and the next player becomes host', async ({ server }) => {
  const {
    id,
    players: [ada, ben],
  } = await createFullLobby(server);
  expect((await ada.postAction(id, 'leave')).race.hostId).toBe(ben.id);
  await expect(ada.postAction(id, 'ready')).rejects.toThrow('403 not-seated');
  expect(pluckField((await ada.postAction(id, 'join')).runs, 'name')).toEqual(['Ben', 'Ada']);
  expect(pluckField((await ada.getGame(id)).runs, 'name')).toEqual(['Ben', 'Ada']);
});
