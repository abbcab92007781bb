import { MAX_SOLO_RESULTS, SOLO_RESULTS_PER_REQUEST } from '@pyramid/core/protocol';
import { CARDS, formatDeck } from '@pyramid/core/rules';
import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField } from './support/games.ts';
import { playRatedRace } from './support/races.ts';
import { MINUTE } from './support/server.ts';

const buildResult = (id, overrides = {}) => ({
  id,
  at: 1_800_000_000_000,
  rules: 'pyramid',
  won: true,
  hinted: false,
  moves: 50,
  timeMs: 90_000,
  ...overrides,
});
const buildBatch = (prefix, overrides = {}) =>
  Array.from({ length: SOLO_RESULTS_PER_REQUEST }, (_, index) => buildResult(prefix + index, overrides));
const syncResults = (player, results = [], cursor = 0) =>
  player.post('/api/solo-results/sync', { playerId: player.id, results, cursor });

test('a result reaches the player’s other devices once, and no other player', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  const results = [buildResult('a', { deck: formatDeck(CARDS) }), buildResult('b', { par: 42 })];
  const { cursor } = await syncResults(ada, results);

  expect(await syncResults(ada, results, cursor)).toEqual({
    results: [],
    cursor,
    hasMore: false,
    totalCount: 2,
  });
  expect((await syncResults(server.openTab(ada))).results).toEqual(results);
  expect((await syncResults(ben, [buildResult('a', { won: false })])).results).toEqual([
    buildResult('a', { won: false }),
  ]);
  await expect(ben.post('/api/solo-results/sync', { playerId: ada.id })).rejects.toThrow('403');
});

test.for([
  ['a win', { won: true, at: 9 }, { won: false, at: 1 }],
  ['the earlier of two wins', { at: 1, hinted: true }, { at: 9 }],
  ['the copy with par', { par: 42 }, { deck: formatDeck(CARDS) }],
])('of two results of one game, %s is kept in either order', async ([, kept, discarded], { server }) => {
  const versions = [buildResult('a', kept), buildResult('a', discarded)];
  for (const order of [versions, versions.toReversed()]) {
    const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
    const { cursor } = await syncResults(ada, [order[0]]);
    const update = await syncResults(ada, [order[1]], cursor);
    expect(update.results).toEqual(order === versions ? [] : [versions[0]]);
    expect(update.totalCount).toBe(1);
    expect((await syncResults(ben, order)).results).toEqual([versions[0]]);
  }
});

test('concurrent uploads of the largest size are all delivered, page by page, and exported', async ({
  server,
}) => {
  const ada = await server.createPlayer();
  const overrides = { deck: formatDeck(CARDS), rules: 'pyramid,no-cover,passes=3,open-stock,clear-all' };
  const batches = ['a', 'b', 'c'].map((letter) => buildBatch(letter.repeat(62), overrides));
  await Promise.all(batches.map((batch) => syncResults(server.openTab(ada), batch)));

  const received = [];
  for (let page = { cursor: 0, hasMore: true }; page.hasMore; received.push(...page.results))
    page = await syncResults(ada, [], page.cursor);
  expect(pluckField(received, 'id').toSorted()).toEqual(pluckField(batches.flat(), 'id').toSorted());
  expect((await ada.get('/api/account/export')).soloResults).toEqual(received);
});

test('beyond MAX_SOLO_RESULTS the oldest results are deleted', async ({ server }) => {
  const ada = await server.createPlayer();
  await server.db.pool.query(
    `INSERT INTO solo_results (player_id, id, revision, at, rules, won, hinted, moves, time_ms)
     SELECT $1, 'game' || n, n, n, 'giza', true, false, 28, 1 FROM generate_series(1, $2::int) n`,
    [ada.id, MAX_SOLO_RESULTS],
  );
  const { results, totalCount } = await syncResults(ada, [buildResult('a'), buildResult('b')]);
  expect([results[0].id, totalCount]).toEqual(['game3', MAX_SOLO_RESULTS]);
});

test.for([
  [[buildResult('a', { rules: 'poker' })]],
  [[buildResult('a', { moves: 2 ** 31 })]],
  [[buildResult('a', { deck: 'Ac' })]],
  [[buildResult('a b')]],
  [[...buildBatch('a'), buildResult('b')]],
])('invalid upload %# is rejected and stores nothing', async ([results], { server }) => {
  const ada = await server.createPlayer();
  await expect(syncResults(ada, results)).rejects.toThrow('400');
  expect((await syncResults(ada)).totalCount).toBe(0);
});

test('a guest with solo results does not expire', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await syncResults(ada, [buildResult('a')]);
  await server.skipDays(31);
  await server.advanceClock(MINUTE);
  expect((await ben.get('/api/me')).player).toBeNull();
  expect((await syncResults(ada)).totalCount).toBe(1);
});

test('signing in over a guest who has only solo results needs no warning', async ({ server }) => {
  const [ada, guest] = [await server.createPlayer(), await server.createPlayer()];
  await syncResults(guest, [buildResult('a')]);
  const { code } = await ada.post('/api/account/code');
  expect((await guest.post('/api/sign-in/check', { secret: code })).replaces).toBeNull();
});

test('deleting an account deletes its solo results, even if its anonymous row remains', async ({
  server,
}) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await playRatedRace(server, [ada, ben]);
  await syncResults(ada, [buildResult('a')]);
  await server.openTab(ada).post('/api/account/delete', { playerId: ada.id });
  await expect(syncResults(ada, [buildResult('b')])).rejects.toThrow('401');
  expect(await server.db.prisma.soloResult.count({ where: { playerId: ada.id } })).toBe(0);
});
