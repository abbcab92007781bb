import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import {
  pluckField,
  loadDeal,
  getMovesUntilCardsLeft,
  createFullLobby,
  startDaily,
  startRace,
} from './support/games.ts';
import { SECOND } from './support/server.ts';

/** Advances the clock past the cache TTL, then returns the game that TV selects after `currentGameId`. */
async function getTvGameId(server, currentGameId?, viewer = server.createClient()) {
  await server.advanceClock(2 * SECOND);
  return (await viewer.get(currentGameId ? `/api/tv?on=${currentGameId}` : '/api/tv')).gameId;
}

const getGameIds = async (viewer, path) => pluckField((await viewer.get(path)).games, 'id');
const hidePlayer = (server, { id }) =>
  server.db.prisma.player.update({ where: { id }, data: { hidden: true } });

async function startBotRace(server) {
  const player = await server.createPlayer('Cy');
  const game = await player.post('/api/races', { rules: 'pyramid', bot: 'easy' });
  await player.watchGame(game.id);
  await player.postAction(game.id, 'ready');
  await server.advanceClock(3 * SECOND);
  return { ...(await loadDeal(server, game)), player };
}

test('TV prefers humans to bots, then higher ratings, then close games, then newer games', async ({
  server,
}) => {
  const [rated, topRated] = [await startRace(server), await startRace(server)];
  const [closeRace, unevenRace] = [await startRace(server), await startRace(server)];
  const botRace = await startBotRace(server);
  await unevenRace.players[0].playMoves(unevenRace.id, getMovesUntilCardsLeft(14, unevenRace));
  expect(await getTvGameId(server)).toBe(closeRace.id);
  expect(await getTvGameId(server, botRace.id)).toBe(closeRace.id);

  const setRating = ({ id }, rating) =>
    server.db.prisma.run.updateMany({ where: { gameId: id }, data: { rating } });
  await setRating(rated, 1400);
  expect(await getTvGameId(server)).toBe(rated.id);
  await setRating(topRated, 1700);
  expect(await getTvGameId(server)).toBe(topRated.id);
  // TV does not switch from one race between humans to another.
  expect(await getTvGameId(server, unevenRace.id)).toBe(unevenRace.id);
});

test('TV drops an idle game, and selects it again after a move', async ({ server }) => {
  const { id, players } = await startRace(server);
  await server.advanceClock(42 * SECOND);
  expect(await getTvGameId(server, id)).toBe(id);
  expect(await getTvGameId(server, id)).toBe(null);
  await players[0].playMoves(id, ['draw']);
  expect(await getTvGameId(server)).toBe(id);
});

test('TV stays on a result briefly, then selects the next game', async ({ server }) => {
  const [next, race] = [await startRace(server), await startRace(server)];
  await race.players[0].playMoves(race.id, race.line);
  await server.advanceClock(5 * SECOND);
  expect(await getTvGameId(server, race.id)).toBe(race.id);
  expect(await getTvGameId(server, race.id)).toBe(next.id);
});

test('TV waits briefly for a rematch, and selects it at its countdown', async ({ server }) => {
  const [other, race] = [await startRace(server), await startRace(server)];
  const [ada, ben] = race.players;
  await ada.playMoves(race.id, race.line);
  const rematch = await ada.postAction(race.id, 'rematch');
  await ada.watchGame(rematch.id);
  await server.advanceClock(17 * SECOND);
  expect(await getTvGameId(server, race.id)).toBe(race.id);
  expect(await getTvGameId(server, race.id)).toBe(other.id);

  await ada.postAction(rematch.id, 'ready');
  expect((await ben.postAction(race.id, 'rematch')).phase).toBe('countdown');
  expect(await getTvGameId(server, race.id)).toBe(rematch.id);
});

test('no list shows a lobby, a private race, an attempt at a challenge or a hidden player', async ({
  server,
}) => {
  const viewer = server.createClient();
  const replaysBefore = await getGameIds(viewer, '/api/replays');
  const lobby = await createFullLobby(server);
  const [privateRace, hiddenPlayerRace] = [
    await startRace(server, { private: true }),
    await startRace(server),
  ];
  expect(await getTvGameId(server)).toBe(hiddenPlayerRace.id);
  await hidePlayer(server, hiddenPlayerRace.players[1]);
  const source = await startRace(server, { private: true });
  await source.players[0].playMoves(source.id, source.line);
  const challenge = await source.players[0].postAction(source.id, 'challenge');
  const attempt = await (await server.createPlayer()).post(`/api/challenges/${challenge.id}/start`);

  for (const { id } of [lobby, privateRace, hiddenPlayerRace, attempt, { id: 'nothing' }])
    expect(await getTvGameId(server, id)).toBe(null);
  expect(await getGameIds(viewer, '/api/live')).toEqual([]);
  expect(await getGameIds(hiddenPlayerRace.players[1], '/api/me/races')).toEqual([hiddenPlayerRace.id]);

  for (const race of [privateRace, hiddenPlayerRace]) await race.players[0].playMoves(race.id, race.line);
  expect(await getGameIds(viewer, '/api/replays')).toEqual(replaysBefore);
  await expect(viewer.get('/api/tv?on=a%20b')).rejects.toMatchObject({
    status: 400,
    reason: 'invalid-field',
    params: { field: 'on', detail: expect.stringMatching(/^An id holds only/) },
  });
});

test('TV shows a daily only to players who cleared it, even within one cache period', async ({ server }) => {
  const [clearedPlayer, player, outsider] = [
    await server.createPlayer(),
    await server.createPlayer(),
    await server.createPlayer(),
  ];
  const clearedDaily = await startDaily(server, clearedPlayer);
  await clearedPlayer.playMoves(clearedDaily.id, clearedDaily.line);
  const { id } = await startDaily(server, player);
  await startDaily(server, player, 'giza');

  expect(await getTvGameId(server, undefined, clearedPlayer)).toBe(id);
  expect(await clearedPlayer.get(`/api/tv?on=${id}`)).toEqual({ gameId: id });
  for (const path of ['/api/tv', `/api/tv?on=${id}`])
    expect(await outsider.get(path)).toEqual({ gameId: null });
  await hidePlayer(server, player);
  expect(await getTvGameId(server, id, clearedPlayer)).toBe(null);
});

test('replays are listed newest first, with the winner first and bots labelled', async ({ server }) => {
  const [first, raceWithoutMoves] = [await startRace(server, { rules: 'giza' }), await startRace(server)];
  await first.players[1].playMoves(first.id, first.line);
  for (const player of raceWithoutMoves.players) await player.postAction(raceWithoutMoves.id, 'finish');
  const second = await startBotRace(server);
  await server.advanceClock(SECOND);
  await second.player.playMoves(second.id, second.line);

  expect((await server.createClient().get('/api/replays')).games.slice(0, 2)).toMatchObject([
    {
      id: second.id,
      endedAt: server.clock.now(),
      durationMs: SECOND,
      runs: [
        { playerId: second.player.id, kind: 'player', place: 1 },
        { name: 'Easy bot', kind: 'bot', place: 2 },
      ],
    },
    { id: first.id, rules: 'giza', runs: [{ name: 'Ben' }, { name: 'Ada' }] },
  ]);
});

test('/live lists the newest 100 games with a one-second cache, and TV still selects an older race between humans', async ({
  server,
}) => {
  const { prisma } = server.db;
  const humanRace = await startRace(server);
  const botRace = await startBotRace(server);
  const where = { gameId: botRace.id };
  const ids = Array.from({ length: 100 }, (_, index) => `copy-${index}`);
  const copyRows = (rows, fields = {}) =>
    ids.flatMap((gameId) => rows.map((row) => ({ ...row, ...fields, gameId })));
  const game = await prisma.game.findUniqueOrThrow({ where: { id: botRace.id } });
  await prisma.game.createMany({ data: ids.map((id) => ({ ...game, id })) });
  await prisma.race.createMany({ data: copyRows(await prisma.race.findMany({ where }), { roomId: null }) });
  await prisma.run.createMany({ data: copyRows(await prisma.run.findMany({ where })) });
  await prisma.deadline.createMany({ data: copyRows(await prisma.deadline.findMany({ where })) });

  const viewer = server.createClient();
  const listed = await getGameIds(viewer, '/api/live');
  expect([listed.length, listed.includes(humanRace.id)]).toEqual([100, false]);
  expect(await getTvGameId(server)).toBe(humanRace.id);
  await getGameIds(viewer, '/api/live');
  await hidePlayer(server, botRace.player);
  await server.advanceClock(SECOND);
  expect(await getGameIds(viewer, '/api/live')).toEqual([humanRace.id]);
});
