import { FIRST_MOVE_TIMEOUT_MS } from '@pyramid/core/protocol';
import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, loadDeal } from './support/games.ts';
import { MINUTE, SECOND } from './support/server.ts';

const postSeek = (player, variant = 'pyramid') => player.post('/api/seeks', { variant });

async function startMatch(server, players?) {
  const [ada, ben] = players ?? [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  await postSeek(ada);
  const { gameId: id } = await postSeek(ben);
  await server.advanceClock(5 * SECOND);
  return { ada, ben, ...(await loadDeal(server, { id, rules: 'pyramid' })) };
}

const getRatings = (server, players) =>
  server.db.prisma.rating.findMany({ where: { playerId: { in: pluckField(players, 'id') } } });

test('two players who seek one variant are paired, and get the same match until it is played', async ({
  server,
}) => {
  const [ada, ben, cy] = [
    await server.createPlayer(),
    await server.createPlayer(),
    await server.createPlayer(),
  ];
  expect(await postSeek(ada)).toEqual({ gameId: null, waitedMs: 0, rating: 1500, window: 100 });
  expect((await postSeek(cy, 'giza')).gameId).toBeNull();
  const { gameId } = await postSeek(ben);
  expect(await ada.getGame(gameId)).toMatchObject({ phase: 'countdown', race: { rated: true, code: null } });
  expect([(await postSeek(ada, 'giza')).gameId, (await ada.post('/api/seeks/cancel')).gameId]).toEqual([
    gameId,
    gameId,
  ]);

  await server.advanceClock(5 * SECOND);
  await ada.postAction(gameId, 'finish');
  expect(await postSeek(ada)).toMatchObject({ gameId: null, waitedMs: 0 });
});

test('concurrent duplicate seeks give each player one match', async ({ server }) => {
  const players = await Promise.all(Array.from({ length: 10 }, () => server.createPlayer()));
  let seeks;
  do seeks = await Promise.all([...players, ...players].map((player) => postSeek(player)));
  while (seeks.some(({ gameId }) => !gameId));
  const runs = await server.db.prisma.run.findMany({
    where: { playerId: { in: pluckField(players, 'id') } },
  });
  expect([runs.length, new Set(pluckField(runs, 'gameId')).size]).toEqual([10, 5]);
});

test('a cancelled or expired seek is not paired', async ({ server }) => {
  const [ada, ben, cy] = [
    await server.createPlayer(),
    await server.createPlayer(),
    await server.createPlayer(),
  ];
  await postSeek(ada);
  await ada.post('/api/seeks/cancel');
  expect((await postSeek(ben)).gameId).toBeNull();
  await server.advanceClock(4 * SECOND);
  expect((await postSeek(cy)).gameId).toBeNull();
});

test('the rating window widens until it includes a distant rating', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await server.db.prisma.rating.create({
    data: { playerId: ada.id, variant: 'pyramid', mu: 30, sigma: 2, games: 9 },
  });
  const windows = [];
  for (await postSeek(ada); ; await server.advanceClock(2 * SECOND), await postSeek(ada)) {
    const { gameId, window } = await postSeek(ben);
    windows.push(window);
    if (gameId) break;
  }
  expect(windows).toEqual([100, 150, 200]);
});

test('a result changes each rating once, and a rematch changes none', async ({ server }) => {
  const { id, line, ada, ben } = await startMatch(server);
  await ben.playMoves(id, ['draw']);
  await ada.playMoves(id, line.slice(0, -1));
  await Promise.all([
    ada.sendMove(id, line.length, line.at(-1)),
    ben.postAction(id, 'finish'),
    ben.postAction(id, 'finish'),
  ]);
  const [winnerRating, loserRating] = pluckField((await ada.getGame(id)).runs, 'rating');
  expect([winnerRating, loserRating]).toEqual([
    { before: 1500, change: 105 },
    { before: 1500, change: -105 },
  ]);

  const next = await loadDeal(server, await ada.postAction(id, 'rematch'));
  await ben.postAction(id, 'rematch');
  await server.advanceClock(3 * SECOND);
  await ben.playMoves(next.id, ['draw']);
  await ada.playMoves(next.id, next.line);
  expect(pluckField(await getRatings(server, [ada, ben]), 'games')).toEqual([1, 1]);
  expect((await postSeek(ada)).rating).toBe(1605);
  expect((await postSeek(ada, 'giza')).rating).toBe(1500);
});

test('an unaccepted rematch of a quick match expires after three minutes', async ({ server }) => {
  const { id, line, ada, ben } = await startMatch(server);
  await ben.playMoves(id, ['draw']);
  await ada.playMoves(id, line);
  const next = await ada.postAction(id, 'rematch');
  await server.advanceClock(3 * MINUTE - 1);
  expect(pluckField((await ada.get('/api/me/races')).games, 'id')).toEqual([next.id]);
  await server.advanceClock(1);
  expect((await ada.get('/api/me/races')).games).toEqual([]);
  expect((await ben.postAction(id, 'rematch')).id).not.toBe(next.id);
});

test('a match with a deleted account rates only the remaining player', async ({ server }) => {
  const { id, line, ada, ben } = await startMatch(server);
  await ada.playMoves(id, line.slice(0, -1));
  await ben.playMoves(id, ['draw']);
  await ada.post('/api/account/delete', { playerId: ada.id });
  const { runs } = await ben.postAction(id, 'finish');
  expect(pluckField(runs, 'rating')).toEqual([undefined, { before: 1500, change: -105 }]);
  expect(pluckField(await getRatings(server, [ada, ben]), 'playerId')).toEqual([ben.id]);
});

test('a player who moves and then stops loses at the time limit', async ({ server }) => {
  const { id, line, ada, ben } = await startMatch(server);
  await ada.playMoves(id, line.slice(0, -1));
  await ben.playMoves(id, ['draw']);
  await server.advanceClock(300 * SECOND);
  expect((await ada.getGame(id)).runs[1]).toMatchObject({ place: 2, end: 'time', rating: { change: -105 } });
});

test.for([
  [
    'times out',
    ({ server, ada, id }) =>
      ada.playMoves(id, ['draw']).then(() => server.advanceClock(FIRST_MOVE_TIMEOUT_MS)),
  ],
  ['finishes', ({ ben, id }) => ben.postAction(id, 'finish')],
  ['the opponent clears', ({ ada, id, line }) => ada.playMoves(id, line)],
])('a match is void and unrated if a player makes no move and %s', async ([, runScenario], { server }) => {
  const game = await startMatch(server);
  await runScenario({ server, ...game });
  const stored = await server.db.prisma.run.findMany({ where: { gameId: game.id } });
  expect(stored).toMatchObject([1, 2].map(() => ({ end: 'void', place: null, ratingChange: null })));
  expect(await getRatings(server, [game.ada, game.ben])).toEqual([]);
});

test('a first move after the timeout is rejected before any periodic task runs', async ({ server }) => {
  const { id, ada, ben } = await startMatch(server);
  await ada.playMoves(id, ['draw']);
  server.clock.set(server.clock.now() + FIRST_MOVE_TIMEOUT_MS);
  expect(await ben.sendMove(id, 1, 'draw')).toMatchObject({ code: 'not-playing' });
  expect(pluckField((await ada.getGame(id)).runs, 'end')).toEqual(['void', 'void']);
});
