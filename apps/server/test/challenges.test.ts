import { formatDeck, createNumberedDeck } from '@pyramid/core/rules';
import { describe, expect } from 'vitest';
import { test } from './support/fixtures.ts';
import {
  pluckField,
  loadDeal,
  getMovesUntilCardsLeft,
  startDaily,
  startRace,
  findWinningLine,
} from './support/games.ts';
import { DAY, HOUR, SECOND } from './support/server.ts';

/** Creates a challenge from Ada's race against Ben: `firstHalf` is played at 10 s, and she clears at 20 s. */
async function createRaceChallenge(server, settings = {}) {
  const race = await startRace(server, settings);
  const [ada, ben] = race.players;
  const firstHalf = getMovesUntilCardsLeft(14, race);
  await server.advanceClock(10 * SECOND);
  await ada.playMoves(race.id, firstHalf);
  await server.advanceClock(10 * SECOND);
  await ada.playMoves(race.id, race.line.slice(firstHalf.length));
  const { id } = await ada.postAction(race.id, 'challenge');
  return { race, ada, ben, firstHalf, id, path: `/api/challenges/${id}` };
}

async function startAttempt(server, player, path) {
  const { id } = await player.post(`${path}/start`);
  await player.watchGame(id);
  await server.advanceClock(3 * SECOND);
  return id;
}

describe('a challenge from a race', () => {
  test('requires an ended run, and is created idempotently', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await startRace(server);
    await expect(ada.postAction(id, 'challenge')).rejects.toThrow('409 not-over');
    await expect((await server.createPlayer()).postAction(id, 'challenge')).rejects.toThrow('403 not-seated');
    await ada.postAction(id, 'finish');
    const challenges = await Promise.all([ada.postAction(id, 'challenge'), ada.postAction(id, 'challenge')]);
    expect(challenges[0]).toEqual(challenges[1]);
  });

  test('creates one attempt for concurrent requests, and reveals no card before it starts', async ({
    server,
  }) => {
    const { ada, path } = await createRaceChallenge(server);
    const cy = await server.createPlayer('Cy');
    expect(await cy.get(path)).toMatchObject({
      ghost: { playerId: ada.id, fewestLeft: 0, timeMs: 20 * SECOND },
      offer: 'ranked',
      attempt: null,
      deviceTimed: false,
    });
    const games = await Promise.all([1, 2, 3].map(() => cy.post(`${path}/start`)));
    expect(new Set(pluckField(games, 'id')).size).toBe(1);
    expect(games[0]).toMatchObject({
      phase: 'countdown',
      runs: [{ playerId: cy.id }, { kind: 'ghost', cardsLeft: 28 }],
    });
    expect(cy.receivedCards.size).toBe(0);
  });

  test('replays the ghost’s progress in real time without its moves, and does not end the run early', async ({
    server,
  }) => {
    const { race, ada, path } = await createRaceChallenge(server);
    const cy = await server.createPlayer('Cy');
    const id = await startAttempt(server, cy, path);

    await server.advanceClock(10 * SECOND - 1);
    expect(await cy.getPushes('progress')).toEqual([]);
    await server.advanceClock(1);
    const [halfway] = await cy.getPushes('progress');
    expect(halfway.playerId).toBe(ada.id);
    expect([13, 14]).toContain(halfway.cardsLeft);

    await server.advanceClock(15 * SECOND);
    const game = (await cy.getPushes('game')).at(-1);
    expect(game).toMatchObject({ phase: 'playing', runs: [{ end: null }, { end: 'cleared', cardsLeft: 0 }] });
    expect(game.runs[1].moves).toBeUndefined();
    expect(cy.receivedCards).toEqual(new Set(race.deck.slice(0, 28)));

    await cy.playMoves(id, race.line);
    expect(await cy.getGame(id)).toMatchObject({
      phase: 'over',
      runs: [{ place: 2 }, { place: 1, moves: race.line }],
    });
  });

  test('rejects moves from the sender in another player’s attempt', async ({ server }) => {
    const { ada, path } = await createRaceChallenge(server);
    const id = await startAttempt(server, await server.createPlayer(), path);
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ code: 'not-seated' });
    await expect(ada.postAction(id, 'finish')).rejects.toThrow('not-seated');
  });

  test('ranks every attempt against the complete recording', async ({ server }) => {
    const { race, ada, firstHalf, id, path } = await createRaceChallenge(server);
    const [cy, di] = [await server.createPlayer('Cy'), await server.createPlayer('Di')];
    await cy.playMoves(await startAttempt(server, cy, path), race.line);
    const unfinishedAttemptId = await startAttempt(server, di, path);
    await di.playMoves(unfinishedAttemptId, firstHalf);
    expect(pluckField((await di.postAction(unfinishedAttemptId, 'finish')).runs, 'place')).toEqual([2, 1]);

    const { entries, taken } = await ada.get(path);
    expect([taken, pluckField(entries, 'playerId'), pluckField(entries, 'rank')]).toEqual([
      2,
      [cy.id, ada.id, di.id],
      [1, 2, 3],
    ]);
    expect((await ada.get('/api/me/challenges')).challenges).toMatchObject([{ id, taken: 2, beaten: 1 }]);
  });

  test('is unranked for the sender, their opponent, a spectator, and a second challenge on the deal', async ({
    server,
  }) => {
    const { race, ada, ben, path } = await createRaceChallenge(server);
    const [spectator, queuedPlayer, cy] = [
      await server.createPlayer(),
      await server.createPlayer(),
      await server.createPlayer(),
    ];
    await spectator.getGame(race.id);
    await queuedPlayer.postAction(race.id, 'queue', { queued: false });
    for (const player of [ada, ben, spectator, queuedPlayer]) {
      expect((await player.get(path)).offer).toBe('unranked');
      const id = await startAttempt(server, player, path);
      const { challenge, runs } = await player.postAction(id, 'finish');
      expect([challenge.ranked, new Set(pluckField(runs, 'playerId')).size]).toEqual([false, 2]);
    }
    expect(pluckField((await ada.get(path)).entries, 'rank')).toEqual([1, null, null, null, null]);

    const other = `/api/challenges/${(await ben.postAction(race.id, 'challenge')).id}`;
    const attempts = await Promise.all([cy.post(`${path}/start`), cy.post(`${other}/start`)]);
    expect(attempts.map((game) => game.challenge.ranked).sort()).toEqual([false, true]);
  });

  test('cannot be started by a rival until their own run on the deal has ended', async ({ server }) => {
    const race = await startRace(server);
    const [ada, ben] = race.players;
    await ada.playMoves(race.id, getMovesUntilCardsLeft(14, race));
    await ada.postAction(race.id, 'finish');
    const startPath = `/api/challenges/${(await ada.postAction(race.id, 'challenge')).id}/start`;

    await expect(ben.post(startPath)).rejects.toThrow('409 not-over');
    expect(await server.db.prisma.attempt.count({ where: { playerId: ben.id } })).toBe(0);
    await ben.postAction(race.id, 'finish');
    expect(await ben.post(startPath)).toMatchObject({ phase: 'countdown', challenge: { ranked: false } });
  });

  test('is ranked for a viewer who left the lobby before the start, and unranked for one who stayed', async ({
    server,
  }) => {
    const [ada, ben, departedViewer, remainingViewer, listViewer] = await Promise.all(
      [1, 2, 3, 4, 5].map(() => server.createPlayer()),
    );
    const { id } = await ada.post('/api/races', { rules: 'giza' });
    await ben.postAction(id, 'join');
    for (const client of [ada, ben, departedViewer, remainingViewer]) await client.watchGame(id);
    await listViewer.emit('watch', { gameId: id, glance: true });
    await departedViewer.emit('unwatch', { gameId: id });
    for (const player of [ada, ben]) await player.postAction(id, 'ready');
    await server.advanceClock(3 * SECOND);
    await ada.postAction(id, 'finish');
    const path = `/api/challenges/${(await ada.postAction(id, 'challenge')).id}`;
    await expect.poll(async () => (await remainingViewer.get(path)).offer).toBe('unranked');
    expect((await listViewer.get(path)).offer).toBe('unranked');
    expect((await departedViewer.get(path)).offer).toBe('ranked');
  });

  test('does not list attempts, and restricts them until the viewer’s own attempt has ended', async ({
    server,
  }) => {
    const { ada, path } = await createRaceChallenge(server);
    const [cy, di] = [await server.createPlayer(), await server.createPlayer()];
    const [first, second] = [await startAttempt(server, cy, path), await startAttempt(server, di, path)];
    expect((await ada.get('/api/live')).games).toEqual([]);
    await expect(server.createClient().getGame(first)).rejects.toThrow('403');
    expect(await di.watchGame(first)).toMatchObject({ code: 'forbidden' });
    expect((await ada.getGame(first)).runs[0].deck).toBeDefined();
    await di.postAction(second, 'finish');
    expect(await di.watchGame(first)).toMatchObject({ ok: true });
  });

  test('records a result for an abandoned attempt', async ({ server }) => {
    const { ada, path } = await createRaceChallenge(server);
    await startAttempt(server, await server.createPlayer(), path);
    await server.advanceClock(HOUR);
    expect((await ada.get(path)).entries[1]).toMatchObject({ rank: 2, fewestLeft: 28 });
  });
});

describe('a challenge from a solo game', () => {
  const deck = createNumberedDeck(9);
  const line = findWinningLine('pyramid', deck);
  const soloRun = {
    rules: 'pyramid',
    deck: formatDeck(deck),
    log: line.map((move, index) => [move, index * 1000.4]),
  };

  test('is validated, created idempotently, and marked deviceTimed', async ({ server }) => {
    const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
    const { id } = await ada.post('/api/challenges', soloRun);
    expect(await ada.post('/api/challenges', soloRun)).toEqual({ id });
    expect((await ada.get(`/api/challenges/${id}`)).offer).toBe('unranked');
    expect((await ben.post(`/api/challenges/${id}/start`)).challenge).toEqual({
      id,
      deviceTimed: true,
      ranked: true,
    });
    expect((await ben.get(`/api/challenges/${id}`)).ghost).toMatchObject({
      fewestLeft: 0,
      moves: line.length,
    });
    await expect(
      ada.post('/api/challenges', {
        ...soloRun,
        log: [
          ['draw', 0],
          ['reset', 1],
        ],
      }),
    ).rejects.toMatchObject({ code: 'illegal', reason: 'illegal-log', params: { moveNumber: 2 } });
  });

  test('accepts 5,000 moves, and clamps decreasing times', async ({ server }) => {
    const ada = await server.createPlayer();
    const log = Array.from({ length: 5000 }, (_, index) => [index % 2 ? 'undo' : 'draw', DAY - index]);
    const { id } = await ada.post('/api/challenges', { ...soloRun, log });
    const game = await startAttempt(server, ada, `/api/challenges/${id}`);
    expect(new Set((await ada.postAction(game, 'finish')).runs[1].times)).toEqual(new Set([DAY]));
  });
});

describe('a challenge from today’s daily', () => {
  async function createDailyChallenge(server) {
    const ada = await server.createPlayer('Ada');
    const daily = await startDaily(server, ada);
    await server.advanceClock(10 * SECOND);
    await ada.playMoves(daily.id, daily.line);
    return { ada, daily, path: `/api/challenges/${(await ada.postAction(daily.id, 'challenge')).id}` };
  }

  test('uses the recipient’s ranked daily run, and reveals only the ghost’s cardsLeft', async ({
    server,
  }) => {
    const { ada, daily, path } = await createDailyChallenge(server);
    const ben = await server.createPlayer('Ben');
    expect((await ben.get(path)).offer).toBe('daily');
    const [{ id }, dailyGame] = await Promise.all([
      ben.post(`${path}/start`),
      ben.post('/api/daily/pyramid/start'),
    ]);
    expect(dailyGame.id).toBe(id);
    await Promise.all([ben.watchGame(id), ada.watchGame(id)]);
    await server.advanceClock(20 * SECOND);
    await ben.postAction(id, 'finish');

    const {
      runs: [, ghost],
    } = await ben.getGame(id);
    expect(ghost).toMatchObject({ kind: 'ghost', cardsLeft: 0, cleared: 0, place: 1 });
    expect([ghost.moves, ghost.deck]).toEqual([undefined, undefined]);
    expect(ben.receivedCards).toEqual(new Set(daily.deck.slice(0, 28)));
    expect(pluckField((await ben.get('/api/daily/pyramid/leaderboard')).entries, 'playerId')).toEqual([
      ada.id,
      ben.id,
    ]);
    expect(await ben.get(path)).toMatchObject({ taken: 1, attemptsOpen: false });
    expect((await ada.getGame(id)).runs).toHaveLength(1);
  });

  test('uses a daily run that has already ended instead of creating another', async ({ server }) => {
    const { path } = await createDailyChallenge(server);
    const ben = await server.createPlayer('Ben');
    const daily = await startDaily(server, ben);
    await ben.playMoves(daily.id, daily.line);
    expect(await ben.post(`${path}/start`)).toMatchObject({
      id: daily.id,
      phase: 'over',
      runs: [{ place: 1 }, { place: 2 }],
    });
    expect((await ben.get(path)).entries[0]).toMatchObject({ playerId: ben.id, rank: 1 });
  });

  test('does not rank a run that the operator has struck', async ({ server }) => {
    const { path } = await createDailyChallenge(server);
    const ben = await server.createPlayer('Ben');
    const daily = await startDaily(server, ben);
    await ben.playMoves(daily.id, daily.line);
    await server.app.services.moderation.setStruck(daily.id, true);
    await ben.post(`${path}/start`);
    expect(pluckField((await ben.get(path)).entries, 'rank')).toEqual([1, null]);
  });

  test('is closed from midnight until the day closes, and then creates ordinary attempts', async ({
    server,
  }) => {
    const { ada, daily, path } = await createDailyChallenge(server);
    const ben = await server.createPlayer('Ben');
    await expect(ada.post(`${path}/start`)).rejects.toThrow('409 not-over');
    await server.advanceClock(12 * HOUR);
    expect((await ben.get(path)).offer).toBe('closed');
    await expect(ben.post(`${path}/start`)).rejects.toThrow('409 not-over');
    await server.advanceClock(HOUR);
    const game = await ben.post(`${path}/start`);
    expect([game.day, (await loadDeal(server, game)).deck]).toEqual([null, daily.deck]);
  });
});

test('undoing a strike does not rank an unranked attempt', async ({ server }) => {
  const { ben, path } = await createRaceChallenge(server);
  const id = await startAttempt(server, ben, path);
  await ben.postAction(id, 'finish');
  for (const struck of [true, false]) await server.app.services.moderation.setStruck(id, struck);
  expect(pluckField((await ben.get(path)).entries, 'rank')).toEqual([1, null]);
});
