import { describe, expect } from 'vitest';
import { decodeMoves, decodeMoveTimes } from '../src/domain/games/model/encoding.ts';
import { test } from './support/fixtures.ts';
import { pluckField, loadDeal, createFullLobby, startRace } from './support/games.ts';
import { SECOND } from './support/server.ts';

/** Creates a room with four seats, which its host starts with two players. */
async function startRoom(server) {
  const [ada, ben, cy] = [
    await server.createPlayer('Ada'),
    await server.createPlayer('Ben'),
    await server.createPlayer('Cy'),
  ];
  const game = await ada.post('/api/races', { rules: 'giza', seats: 4 });
  await ben.postAction(game.id, 'join');
  for (const player of [ada, ben]) await player.postAction(game.id, 'ready');
  await ada.postAction(game.id, 'start');
  await server.advanceClock(3 * SECOND);
  return { ada, ben, cy, ...(await loadDeal(server, game)) };
}

describe('a room', () => {
  test('with eight seats fills exactly eight under concurrent joins', async ({ server }) => {
    const [host, ...others] = await Promise.all(Array.from({ length: 12 }, () => server.createPlayer()));
    const { id } = await host.post('/api/races', { rules: 'pyramid', seats: 8 });
    const outcomes = await Promise.allSettled(others.map((player) => player.postAction(id, 'join')));
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(7);
    expect((await host.getGame(id)).runs).toHaveLength(8);
  });

  test('lets only its host remove a player, who cannot rejoin in any round', async ({ server }) => {
    const {
      id,
      rules,
      players: [ada, ben, cy],
    } = await createFullLobby(server, { seats: 3 });
    await expect(ben.postAction(id, 'remove', { playerId: cy.id })).rejects.toThrow('403 not-host');
    await expect(ada.postAction(id, 'remove', { playerId: ada.id })).rejects.toThrow('400');
    expect(pluckField((await ada.postAction(id, 'remove', { playerId: cy.id })).runs, 'playerId')).toEqual([
      ada.id,
      ben.id,
    ]);
    await expect(cy.postAction(id, 'join')).rejects.toThrow('403 forbidden');

    for (const player of [ada, ben]) await player.postAction(id, 'ready');
    await ada.postAction(id, 'start');
    await server.advanceClock(3 * SECOND);
    await expect(ada.postAction(id, 'remove', { playerId: ben.id })).rejects.toThrow('409 not-waiting');
    await expect(cy.postAction(id, 'queue')).rejects.toThrow('403 forbidden');
    await ada.playMoves(id, (await loadDeal(server, { id, rules })).line);
    await expect(cy.postAction((await ada.postAction(id, 'rematch')).id, 'join')).rejects.toThrow(
      '403 forbidden',
    );
  });

  test('seats latecomers in the next round, with the series score and the same host', async ({ server }) => {
    const { id, line, ada, ben, cy } = await startRoom(server);
    await expect(cy.postAction(id, 'join')).rejects.toThrow('409 not-waiting');
    const queuedPlayers = [cy, await server.createPlayer(), await server.createPlayer()];
    await cy.postAction(id, 'queue');
    const queueOutcomes = await Promise.allSettled(
      queuedPlayers.slice(1).map((player) => player.postAction(id, 'queue')),
    );
    expect(pluckField(queueOutcomes, 'status').sort()).toEqual(['fulfilled', 'rejected']);
    for (const player of queuedPlayers.slice(1)) await player.postAction(id, 'queue', { queued: false });

    const spectator = server.createClient();
    await spectator.watchGame(id);
    await ada.playMoves(id, line);
    const [next, same] = await Promise.all([ben.postAction(id, 'rematch'), cy.postAction(id, 'rematch')]);
    expect(same.id).toBe(next.id);
    expect((await spectator.getPushes('game')).at(-1).race.rematchId).toBe(next.id);
    expect(await ada.postAction(id, 'rematch')).toMatchObject({
      phase: 'countdown',
      race: { hostId: ada.id, round: 2, seats: 4, queued: [] },
      runs: [
        { playerId: ada.id, wins: 1 },
        { playerId: ben.id, wins: 0 },
        { playerId: cy.id, wins: 0 },
      ],
    });
  });

  test('does not let a latecomer who creates the next round remove an earlier player', async ({ server }) => {
    const { id, line, ada, cy } = await startRoom(server);
    await ada.playMoves(id, line);
    await cy.postAction(id, 'queue');
    const next = await cy.postAction(id, 'rematch');
    await expect(cy.postAction(next.id, 'remove', { playerId: ada.id })).rejects.toThrow('403 not-host');
    await ada.postAction(id, 'rematch');
    expect((await ada.postAction(next.id, 'remove', { playerId: cy.id })).race.removed).toEqual([cy.id]);
  });

  test('broadcasts predefined reactions from its players, at most one a second', async ({ server }) => {
    const {
      id: gameId,
      players: [ada],
    } = await startRace(server);
    const spectator = await server.createPlayer();
    await spectator.watchGame(gameId);
    const sendReaction = async (player, reaction) =>
      (await player.emit('react', { gameId, reaction })).code ?? 'ok';
    expect([
      await sendReaction(ada, 'nice'),
      await sendReaction(ada, 'oops'),
      await sendReaction(spectator, 'nice'),
    ]).toEqual(['ok', 'too-many', 'not-seated']);
    await server.advanceClock(SECOND);
    expect([await sendReaction(ada, 'you stink'), await sendReaction(ada, 'oops')]).toEqual([
      'bad-request',
      'ok',
    ]);
    expect(pluckField(await spectator.getPushes('reaction'), 'reaction')).toEqual(['nice', 'oops']);
  });
});

describe('a bot', () => {
  async function startBotRace(server, settings = {}) {
    const ada = await server.createPlayer('Ada');
    const lobby = await ada.post('/api/races', {
      rules: 'pyramid',
      bot: 'hard',
      timeLimitS: 3600,
      ...settings,
    });
    await ada.watchGame(lobby.id);
    await ada.postAction(lobby.id, 'ready');
    await server.advanceClock(3 * SECOND);
    const log = Buffer.from(
      (await server.db.prisma.run.findFirst({ where: { gameId: lobby.id, playerId: 'bot-hard' } })).log,
    );
    return {
      ada,
      lobby,
      moves: decodeMoves(log),
      times: decodeMoveTimes(log),
      ...(await loadDeal(server, lobby)),
    };
  }

  test('is seated, ready and labelled, and shows only the moves that are due', async ({ server }) => {
    const { id, lobby, moves, times, deck, ada } = await startBotRace(server);
    expect(lobby.runs[1]).toMatchObject({ kind: 'bot', name: 'Hard bot', ready: true });
    const spectator = server.createClient();
    expect((await spectator.watchGame(id)).game.runs[1].moves).toEqual([]);
    await server.advanceClock(times[2]);
    expect(pluckField(await spectator.getPushes('moves'), 'moves').flat()).toEqual(moves.slice(0, 3));
    await server.restart();
    expect((await spectator.getGame(id)).runs[1].moves).toEqual(moves.slice(0, 3));
    expect(ada.receivedCards).toEqual(new Set(deck.slice(0, 28)));
  });

  test('stops moving when it loses, and is seated in the rematch', async ({ server }) => {
    const { id, line, moves, times, ada } = await startBotRace(server);
    await server.advanceClock(times[1]);
    await ada.playMoves(id, line);
    await server.advanceClock(times.at(-1));
    expect((await ada.getGame(id)).runs).toMatchObject([
      { place: 1 },
      { place: 2, end: 'decided', moves: moves.slice(0, 2) },
    ]);
    expect(await ada.postAction(id, 'rematch')).toMatchObject({
      phase: 'countdown',
      runs: [{ wins: 1 }, { kind: 'bot' }],
    });
    expect(await server.db.prisma.rating.count()).toBe(0);
  });

  test('ends an unwatched race by passing the score of a finished player', async ({ server }) => {
    const { id, times, ada } = await startBotRace(server, { rules: 'giza' });
    await ada.postAction(id, 'finish');
    await ada.emit('unwatch', { gameId: id });
    await server.advanceClock(times[0]);
    expect(await server.db.prisma.run.findFirst({ where: { gameId: id, place: 1 } })).toMatchObject({
      playerId: 'bot-hard',
      end: 'decided',
    });
  });

  test('plays out its run at once when the player finishes ahead of it', async ({ server }) => {
    const { ada, moves, times, ...deal } = await startBotRace(server, { rules: 'giza' });
    await ada.playMoves(deal.id, deal.line.slice(0, 1));
    const game = await ada.postAction(deal.id, 'finish');
    const [player, bot] = game.runs;
    expect(game).toMatchObject({ phase: 'over', endsAt: server.clock.now() });
    expect(bot.moves).toEqual(moves.slice(0, bot.moves.length));
    expect(bot.times).toEqual(times.slice(0, bot.moves.length));
    expect(game.endsAt - game.startsAt).toBe(bot.times.at(-1));
    expect(bot.place).toBe(bot.fewestLeft < player.fewestLeft ? 1 : 2);
    await server.restart();
    expect(await ada.getGame(deal.id)).toEqual(game);
  });

  test('gains no time beyond the limit when its run is played out', async ({ server }) => {
    const { ada, times, ...deal } = await startBotRace(server, { rules: 'giza', timeLimitS: 5 });
    await ada.playMoves(deal.id, deal.line.slice(0, -1));
    const { startsAt, endsAt, runs } = await ada.postAction(deal.id, 'finish');
    expect(endsAt - startsAt).toBe(5 * SECOND);
    expect(runs).toMatchObject([{ place: 1 }, { times: times.filter((timeMs) => timeMs <= 5 * SECOND) }]);
  });

  test('ends its own run after its last move', async ({ server }) => {
    const { id, times } = await startBotRace(server);
    await server.advanceClock(times.at(-1));
    const { end } = await server.db.prisma.run.findFirst({ where: { gameId: id, playerId: 'bot-hard' } });
    expect(['cleared', 'finished']).toContain(end);
  });

  test('does not become host when the host leaves', async ({ server }) => {
    const ada = await server.createPlayer();
    const { id } = await ada.post('/api/races', { rules: 'giza', bot: 'easy' });
    expect(await ada.postAction(id, 'leave')).toMatchObject({ phase: 'over', startsAt: null });
  });
});

test('a lobby that never starts is cancelled after a day and deleted with its room', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/races', { rules: 'giza' });
  await server.skipDays(29);
  expect(await ada.getGame(id)).toMatchObject({ phase: 'over', startsAt: null });
  await server.skipDays(2);
  await expect(ada.getGame(id)).rejects.toThrow('404');
});

test('a rematch has no seat for an account that has been deleted', async ({ server }) => {
  const { id, line, ada, ben, cy } = await startRoom(server);
  await cy.postAction(id, 'queue');
  await ada.playMoves(id, line);
  await ben.post('/api/account/delete', { playerId: ben.id });
  expect(await ada.postAction(id, 'rematch')).toMatchObject({
    runs: [{ playerId: ada.id }],
    race: { reserved: [cy.id] },
  });
});

test.for([
  ['deletes their account', (_, cy) => cy.post('/api/account/delete', { playerId: cy.id })],
  ['expires as a guest', (server) => server.skipDays(31)],
])(
  'a room can create a new round after the last one is deleted with a player who %s',
  async ([, deletePlayer], { server }) => {
    const { id, line, ada, ben, cy } = await startRoom(server);
    await ada.playMoves(id, line);
    const next = await ada.postAction(id, 'rematch');
    await cy.postAction(next.id, 'join');
    for (const player of [ada, ben]) await player.postAction(next.id, 'leave');
    await server.skipDays(2);
    await deletePlayer(server, cy);
    await expect(ada.getGame(next.id)).rejects.toThrow('404');
    expect((await ada.getGame(id)).race.rematchId).toBeNull();
    expect(await ada.postAction(id, 'rematch')).toMatchObject({ phase: 'waiting', race: { round: 2 } });
  },
);

test('230 spectators receive every move in order, and the result', async ({ server }) => {
  const {
    id,
    line,
    players: [ada],
  } = await startRace(server);
  const spectators = Array.from({ length: 230 }, () => server.createClient());
  await Promise.all(spectators.map((spectator) => spectator.watchGame(id)));
  for (const move of line.slice(0, 12)) await ada.playMoves(id, [move]);
  const getReceivedPayloads = ({ pushes }, eventName) =>
    pluckField(
      pushes.filter(({ event }) => event === eventName),
      'payload',
    );
  const collectDistinct = (selectValue) => new Set(spectators.map(selectValue));
  await expect
    .poll(
      () =>
        collectDistinct((spectator) => pluckField(getReceivedPayloads(spectator, 'moves'), 'moves').join()),
      { timeout: 10_000 },
    )
    .toEqual(new Set([line.slice(0, 12).join()]));
  await ada.playMoves(id, line.slice(12));
  await expect
    .poll(
      () => collectDistinct((spectator) => getReceivedPayloads(spectator, 'game').at(-1)?.runs[0].place),
      { timeout: 10_000 },
    )
    .toEqual(new Set([1]));
});
