import { describe, expect, onTestFinished, vi } from 'vitest';
import { listDueGameIds } from '../src/features/play/queries.ts';
import { test } from './support/fixtures.ts';
import { pluckField, loadDeal, getMovesUntilCardsLeft, startRace } from './support/games.ts';
import { HOUR, SECOND } from './support/server.ts';

const getResult = ({ phase, runs }) => ({
  phase,
  places: pluckField(runs, 'place'),
  ends: pluckField(runs, 'end'),
});

describe('the result', () => {
  test.for(['pyramid', 'giza', 'relaxed', 'dozen', 'apophis,no-cover,passes=3,clear-all'])(
    'in %s, the first to clear wins, and the result is stored before the move is acknowledged',
    async (rules, { server }) => {
      const {
        id,
        line,
        players: [ada, ben],
      } = await startRace(server, { rules });
      await ben.playMoves(id, line);
      const { phase } = await server.db.prisma.game.findUniqueOrThrow({ where: { id } });
      expect(phase).toBe('over');
      expect(getResult(await ada.getGame(id))).toEqual({
        phase,
        places: [2, 1],
        ends: ['decided', 'cleared'],
      });
      expect(await ada.sendMove(id, 1, line[0])).toMatchObject({ code: 'not-playing' });
      expect(await ben.sendMove(id, line.length + 1, 'undo')).toMatchObject({ code: 'not-playing' });
    },
  );

  test('a player who finishes in the lead loses as soon as an opponent passes their score', async ({
    server,
  }) => {
    const race = await startRace(server, { rules: 'giza' });
    const {
      id,
      line,
      players: [ada, ben],
    } = race;
    const opening = getMovesUntilCardsLeft(40, race);
    await ada.playMoves(id, opening);
    expect(getResult(await ada.postAction(id, 'finish'))).toMatchObject({
      phase: 'playing',
      places: [null, null],
    });

    await server.advanceClock(SECOND);
    await ben.playMoves(id, opening);
    expect((await ada.getGame(id)).phase).toBe('playing');
    await ben.playMoves(id, [line[opening.length]]);
    expect(getResult(await ada.getGame(id))).toEqual({
      phase: 'over',
      places: [2, 1],
      ends: ['finished', 'decided'],
    });
  });

  test('finishing while behind ends the race immediately', async ({ server }) => {
    const race = await startRace(server);
    const [ada, ben] = race.players;
    await ben.playMoves(race.id, getMovesUntilCardsLeft(26, race));
    expect(getResult(await ada.postAction(race.id, 'finish'))).toMatchObject({
      phase: 'over',
      places: [2, 1],
    });
  });

  test('at the time limit the best score wins, with ties broken by time and later undos ignored', async ({
    server,
  }) => {
    const race = await startRace(server, { timeLimitS: 60 });
    const {
      id,
      players: [ada, ben],
    } = race;
    const opening = getMovesUntilCardsLeft(20, race);
    await server.advanceClock(10 * SECOND);
    await ben.playMoves(id, [...opening, ...opening.map(() => 'undo')]);
    await server.advanceClock(50 * SECOND - 1);
    await ada.playMoves(id, opening);
    expect((await ada.getGame(id)).phase).toBe('playing');

    await server.advanceClock(1);
    const game = (await ada.getPushes('game')).at(-1);
    expect(getResult(game)).toEqual({ phase: 'over', places: [2, 1], ends: ['time', 'time'] });
    expect(game.runs[1]).toMatchObject({ cardsLeft: 28, scored: { moves: opening.length, timeMs: 10_000 } });
  });

  test('a move at the time limit is rejected before any periodic task runs', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await startRace(server, { timeLimitS: 5 });
    server.clock.set(server.clock.now() + 5 * SECOND);
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ code: 'not-playing' });
  });

  test('runs equal on score and time share the place, and neither gets a win', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await startRace(server);
    await ada.postAction(id, 'finish');
    const { runs } = await ben.postAction(id, 'finish');
    expect([pluckField(runs, 'place'), pluckField(runs, 'wins')]).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });

  test('with three players, the race continues for second place', async ({ server }) => {
    const {
      id,
      line,
      players: [ada, ben, cy],
    } = await startRace(server, { seats: 3 });
    await cy.playMoves(id, line);
    expect(getResult(await ada.getGame(id))).toMatchObject({
      phase: 'playing',
      places: [null, null, 1],
      ends: [null, null, 'cleared'],
    });
    await server.advanceClock(SECOND);
    await ada.playMoves(id, line);
    expect(getResult(await ben.getGame(id))).toMatchObject({ phase: 'over', places: [2, 3, 1] });
  });

  test('concurrent clearing moves produce one consistent result', async ({ server }) => {
    const { id, line, players } = await startRace(server, { rules: 'giza' });
    for (const player of players) await player.playMoves(id, line.slice(0, -1));
    const acks = await Promise.all(players.map((player) => player.sendMove(id, line.length, line.at(-1))));
    const { runs } = await players[0].getGame(id);
    expect(runs.map((run) => run.end === 'cleared')).toEqual(pluckField(acks, 'ok'));
    expect(runs.map((run) => run.place === 1)).toEqual(pluckField(acks, 'ok'));
  });
});

describe('a rematch', () => {
  test('is created once for concurrent requests, on a new deal, and keeps the series score', async ({
    server,
  }) => {
    const first = await startRace(server, { rules: 'giza', timeLimitS: 90, private: true });
    const [ada, ben] = first.players;
    await expect(ada.postAction(first.id, 'rematch')).rejects.toThrow('409 not-over');
    await ada.playMoves(first.id, first.line);

    const rematches = await Promise.all(
      [ada, ben, ada, ben].map((player) => player.postAction(first.id, 'rematch')),
    );
    const [id, duplicateId] = new Set(pluckField(rematches, 'id'));
    expect(duplicateId).toBeUndefined();
    expect((await ada.getGame(first.id)).race.rematchId).toBe(id);

    const game = await ben.getGame(id);
    expect(game).toMatchObject({ phase: 'countdown', race: { round: 2, timeLimitS: 90, private: true } });
    expect(pluckField(game.runs, 'wins')).toEqual([1, 0]);

    const second = await loadDeal(server, game);
    expect(second.deck).not.toEqual(first.deck);
    await server.advanceClock(3 * SECOND);
    await ada.playMoves(id, second.line);
    expect(pluckField((await ben.getGame(id)).runs, 'wins')).toEqual([2, 0]);
  });

  test('keeps the wins of a player who leaves and returns, and is recreated after cancellation', async ({
    server,
  }) => {
    const {
      id,
      line,
      players: [ada, ben],
    } = await startRace(server);
    await ada.playMoves(id, line);
    const first = await ada.postAction(id, 'rematch');
    await ben.postAction(first.id, 'join');
    await ada.postAction(first.id, 'leave');
    expect((await ada.postAction(id, 'rematch')).runs).toMatchObject([
      { name: 'Ben', wins: 0 },
      { name: 'Ada', wins: 1 },
    ]);

    for (const player of [ada, ben]) await player.postAction(first.id, 'leave');
    const second = await ben.postAction(id, 'rematch');
    expect(second).toMatchObject({ phase: 'waiting', runs: [{ name: 'Ben', wins: 0 }] });
    expect(await ada.postAction(id, 'rematch')).toMatchObject({
      id: second.id,
      runs: [{ wins: 1 }, { wins: 0 }],
    });
  });

  test('reserves its seats for the previous round’s players', async ({ server }) => {
    const {
      id,
      line,
      players: [ada, ben],
    } = await startRace(server);
    await ada.playMoves(id, line);
    const unseatedPlayer = await server.createPlayer();
    await expect(unseatedPlayer.postAction(id, 'rematch')).rejects.toThrow('403 not-seated');
    const rematch = await ada.postAction(id, 'rematch');
    expect(rematch).toMatchObject({ runs: [{ ready: true }], race: { reserved: [ben.id] } });
    await expect(unseatedPlayer.postAction(rematch.id, 'join')).rejects.toThrow('409 full');
  });
});

test('a restart preserves a race, and a time limit that passed during downtime ends it', async ({
  server,
}) => {
  const race = await startRace(server);
  const {
    id,
    players: [ada],
  } = race;
  await ada.playMoves(id, getMovesUntilCardsLeft(20, race));
  const before = await ada.getGame(id);
  await server.restart();
  expect(await ada.getGame(id)).toEqual(before);

  await server.stop();
  server.clock.set(before.endsAt + 60 * SECOND);
  await server.listen();
  await server.advanceClock(0);
  expect(await server.db.prisma.game.findUnique({ where: { id } })).toMatchObject({ phase: 'over' });
  expect(await ada.getGame(id)).toMatchObject({ endsAt: before.endsAt, runs: [{ place: 1 }, { place: 2 }] });
});

test('after a crash, a game that a move has decided is settled before games that have timed out', async ({
  server,
}) => {
  const [decided, timedOut] = [await startRace(server), await startRace(server)];
  const { games } = server.app.services;
  // The server stops between storing the winning move and settling the game.
  const settleGame = vi.spyOn(games, 'settleGame').mockRejectedValue(new Error('Injected crash.'));
  onTestFinished(() => settleGame.mockRestore());
  await expect(decided.players[0].playMoves(decided.id, decided.line)).rejects.toThrow();

  const listDueIds = (limit) => listDueGameIds(server.db.prisma, server.clock.now() + HOUR, limit);
  expect(await listDueIds(1)).toEqual([decided.id]);
  expect(await listDueIds(100)).toContain(timedOut.id);
});
