// What one client can make the server compute and retain. request-pacer.test.ts covers the pacing's rates.
import { once } from 'node:events';
import { createNumberedDeck, formatDeck, getRuleSet, startRun } from '@pyramid/core/rules';
import { describe, expect, onTestFinished, test as plainTest, vi } from 'vitest';
import { appendMoves, EMPTY_LOG } from '../src/domain/games/model/encoding.ts';
import { replayLog } from '../src/domain/games/model/replay.ts';
import { test, withStorage } from './support/fixtures.ts';
import { pluckField, startRace } from './support/games.ts';
import { DAY, SECOND, TestServer } from './support/server.ts';

/** Draws and resets, so that the undo stack holds every move. */
const LONG_LINE = Array.from({ length: 5000 }, (_, index) => (index % 25 === 24 ? 'reset' : 'draw'));
const encodeLongLog = (moveCount) =>
  appendMoves(
    EMPTY_LOG,
    LONG_LINE.slice(0, moveCount).map((move, atMs) => ({ move, atMs })),
  );

const createGhost = (player, dealNumber, moveCount = 5000) =>
  player.post('/api/challenges', {
    rules: 'pyramid',
    deck: formatDeck(createNumberedDeck(dealNumber)),
    log: LONG_LINE.slice(0, moveCount).map((move) => [move, 60_000]),
  });

async function createPlayers(server, count) {
  const players = [];
  while (players.length < count) players.push(await server.createPlayer());
  return players;
}

async function startFullRace(server, players) {
  const { id } = await players[0].post('/api/races', {
    rules: 'pyramid',
    seats: players.length,
    deal: 'any',
  });
  for (const action of ['join', 'ready']) for (const player of players) await player.postAction(id, action);
  await server.advanceClock(3 * SECOND);
  return id;
}

/** Stores the moves as another server would. Each statement locks one run, so it cannot deadlock with a settlement. */
async function storeLongLogs(server, gameId, seq = 5000) {
  const { run } = server.db.prisma;
  for (const { playerId } of await run.findMany({ where: { gameId }, select: { playerId: true } }))
    await run.updateMany({ where: { gameId, playerId }, data: { log: encodeLongLog(seq), seq } });
}

async function startLongRace(server, players) {
  const id = await startFullRace(server, players);
  await storeLongLogs(server, id);
  return id;
}

function spyOnMethod(target, method) {
  const spy = vi.spyOn(target, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('a long game', () => {
  test('is replayed once, however it is read or updated', async ({ server }) => {
    const players = await createPlayers(server, 8);
    const id = await startLongRace(server, players);
    const getCachedRuns = () => server.app.services.games.cache.getGame(id).runs;
    const spectator = server.createClient();
    await spectator.getGame(id);
    const firstRuns = getCachedRuns();

    await spectator.get('/api/tv');
    for (const player of players) await player.postAction(id, 'finish');
    await spectator.get(`/g/${id}`);
    await players[0].sendMove(id, 5001, 'draw');
    const views = [await spectator.getGame(id), (await spectator.watchGame(id)).game];

    for (const { runs } of views) expect(pluckField(runs, 'moves')).toEqual(Array(8).fill(LONG_LINE));
    // A replay would create another board, and a read of the log another buffer.
    for (const [seat, { state, log }] of getCachedRuns().entries()) {
      expect(state.board).toBe(firstRuns[seat].state.board);
      expect(log).toBe(firstRuns[seat].log);
      expect(state.undoStack).toBeNull();
    }
  });

  test('catches up with moves stored elsewhere, and can undo past them', async ({ server }) => {
    const players = await createPlayers(server, 2);
    const id = await startFullRace(server, players);
    for (const seq of [10, 12]) {
      await storeLongLogs(server, id, seq);
      expect((await players[0].getGame(id)).runs[0].moves).toEqual(LONG_LINE.slice(0, seq));
    }
    for (let seq = 13; seq <= 24; seq += 1)
      expect(await players[0].sendMove(id, seq, 'undo')).toMatchObject({ ok: true });
    expect(await players[0].sendMove(id, 25, 'undo')).toMatchObject({ reason: 'nothing-to-undo' });
  });

  test('is read at most 10,000 moves in a query when it is not cached', async ({ server }) => {
    const id = await startLongRace(server, await createPlayers(server, 8));
    const query = spyOnMethod(server.db.pool, 'query');
    await server.createClient().getGame(id);
    const results = query.mock.settledResults.map(({ value }) => value);
    const logResults = results.filter((result) => result?.fields?.[0]?.name === 'entries');
    expect(pluckField(logResults, 'rowCount')).toEqual([1, 2, 2, 2, 1]);
  });

  plainTest('yields to the event loop after every 500 replayed moves', async () => {
    let [turnCount, isReplaying] = [0, true];
    const countTurn = () => isReplaying && setImmediate(() => ((turnCount += 1), countTurn()));
    countTurn();
    await replayLog(startRun(getRuleSet('pyramid'), createNumberedDeck(1)), encodeLongLog(5000));
    isReplaying = false;
    expect(turnCount).toBe(10);
  });
});

describe('memory', () => {
  test('unwatched games are evicted by size, least recently used first, and a watched one is not', async ({
    server,
  }) => {
    const players = await createPlayers(server, 8);
    const spectator = server.createClient();
    const ids = [];
    while (ids.length < 5) ids.push(await startLongRace(server, players));
    await spectator.watchGame(ids[0]);
    for (const id of ids) await spectator.getGame(id);
    const { cache } = server.app.services.games;
    expect(ids.map((id) => cache.getGame(id) !== undefined)).toEqual([true, false, false, true, true]);
  });

  test('an address watches at most 32 MB of other games, and can still watch its own', async ({ server }) => {
    const players = await createPlayers(server, 8);
    const ids = [];
    while (ids.length < 6) ids.push(await startLongRace(server, players));
    const spectators = ids.map(() => server.createClient());
    const acks = [];
    for (const [index, id] of ids.entries()) acks.push(await spectators[index].watchGame(id));
    expect(pluckField(acks, 'reason')).toEqual([...Array(5).fill(undefined), 'watch-quota']);
    expect(await spectators[5].watchGame(ids[1])).toMatchObject({ ok: true });
    expect(await players[0].watchGame(ids[5])).toMatchObject({ ok: true });
    await spectators[0].emit('unwatch', { gameId: ids[0] });
    expect(await spectators[5].watchGame(ids[5])).toMatchObject({ ok: true });
  });

  test('a socket is closed when its games outgrow the quota', async ({ server }) => {
    const players = await createPlayers(server, 8);
    const spectator = server.createClient();
    const ids = [];
    while (ids.length < 7) ids.push(await startFullRace(server, players));
    for (const id of ids) expect(await spectator.watchGame(id)).toMatchObject({ ok: true });
    const disconnected = once(spectator.socket, 'disconnect');
    for (const id of ids) await storeLongLogs(server, id);
    await server.advanceClock(SECOND);
    expect((await disconnected)[0]).toBe('transport close');
  });
});

describe('challenges', () => {
  test('a player has at most 20 open attempts, even with concurrent requests', async ({ server }) => {
    const ada = await server.createPlayer();
    const ghosts = [];
    while (ghosts.length < 25) ghosts.push(await createGhost(ada, ghosts.length + 1, 1));
    const startAttempt = ({ id }) => ada.request('POST', `/api/challenges/${id}/start`, {});
    const responses = await Promise.all(ghosts.map(startAttempt));
    const rejectedGhosts = ghosts.filter(
      (_, index) => responses[index].body.error?.reason === 'open-attempt-limit',
    );
    expect(rejectedGhosts).toHaveLength(5);
    await server.advanceClock(3 * SECOND);
    await ada.postAction(responses.find(({ status }) => status === 200).body.id, 'finish');
    expect((await startAttempt(rejectedGhosts[0])).status).toBe(200);
  });

  test('a player stores at most 50,000 ghost moves a day, and a repeated ghost is free', async ({
    server,
  }) => {
    const [ada, ben] = await createPlayers(server, 2);
    const ghosts = [];
    while (ghosts.length < 10) ghosts.push(await createGhost(ada, ghosts.length + 1));
    await expect(createGhost(ada, 11, 1)).rejects.toMatchObject({ status: 429, reason: 'ghost-quota' });
    expect(await createGhost(ada, 1)).toEqual(ghosts[0]);
    expect(await createGhost(ben, 11)).toHaveProperty('id');
    await server.advanceClock(DAY);
    expect(await createGhost(ada, 11)).toHaveProperty('id');
  });

  test('an address stores at most 1,000,000 ghost moves a day', async ({ server }) => {
    for (const player of await createPlayers(server, 20))
      for (let dealNumber = 1; dealNumber <= 10; dealNumber += 1) await createGhost(player, dealNumber);
    await expect(createGhost(await server.createPlayer(), 1, 1)).rejects.toMatchObject({
      reason: 'ghost-quota',
    });
  }, 90_000);

  plainTest(
    'RATE_LIMITS=off lifts the quotas on ghosts, attempts and watched games',
    () =>
      withStorage(async (storage) => {
        const server = await TestServer.start({ ...storage, RATE_LIMITS: 'off' });
        const ada = await server.createPlayer();
        const acks = [];
        while (acks.length < 45) {
          const ghost = await createGhost(ada, acks.length + 1);
          acks.push(await ada.watchGame((await ada.post(`/api/challenges/${ghost.id}/start`)).id));
        }
        await server.close();
        expect(pluckField(acks, 'ok')).toEqual(Array(45).fill(true));
      }),
    90_000,
  );
});

test('a full league’s tables are read in pages, and equal the ranking that SQL computes', async ({
  server,
}) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/leagues');
  const { pool } = server.db;
  await pool.query(`
    UPDATE leagues SET created_at = '2029-01-01';
    INSERT INTO players (id, name, created_at) SELECT 'm' || n, 'Member', '2029-01-01' FROM generate_series(1, 999) n;
    INSERT INTO league_members (league_id, player_id, joined_at)
      SELECT '${id}', 'm' || n, '2029-01-01' FROM generate_series(1, 999) n;
    INSERT INTO daily_deals (variant, day, deck) SELECT 'giza', '2029-03-0' || d, '' FROM generate_series(1, 3) d;
    INSERT INTO games (id, rules, deck, phase, version, ends_at)
      SELECT 'g' || n, 'giza', '', 'over', 1, '2029-03-04' FROM generate_series(3, 2999) n;
    INSERT INTO daily_entries (player_id, day, variant, game_id, fewest_left, moves, undos, time_ms, arrival, listed)
      SELECT 'm' || n / 3, '2029-03-0' || n % 3 + 1, 'giza', 'g' || n, n % 5 * 13, n % 11 * 500, 0, n % 7 * 14000000, n, true
      FROM generate_series(3, 2999) n WHERE n % 13 > 0`);
  const scoredSql = `
    SELECT *, rank() OVER best AS rank, 1 + count(*) OVER (PARTITION BY day) - count(*) OVER best AS points
    FROM daily_entries WHERE day LIKE '2029-03-%' WINDOW best AS (PARTITION BY day ORDER BY fewest_left, moves, time_ms)`;
  const expectedDay = await pool.query(`
    SELECT player_id AS "playerId", 'Member' AS name, 0 AS tag, rank::int, points::int, game_id AS "gameId",
      fewest_left AS "fewestLeft", moves, undos, time_ms AS "timeMs"
    FROM (${scoredSql}) AS scored WHERE day = '2029-03-02' ORDER BY rank, arrival`);
  const expectedMonth = await pool.query(`
    SELECT player_id AS "playerId", 'Member' AS name, 0 AS tag, count(*)::int AS played, sum(points)::int AS points,
      count(*) FILTER (WHERE rank = 1)::int AS won, rank() OVER (ORDER BY sum(points) DESC)::int AS rank
    FROM (${scoredSql}) AS scored GROUP BY player_id ORDER BY 7, won DESC, player_id`);

  const query = spyOnMethod(pool, 'query');
  const getMostRows = () => Math.max(...query.mock.settledResults.map(({ value }) => value?.rowCount ?? 0));
  const month = await ada.get(`/api/leagues/${id}/standings/giza?period=month&day=2029-03-02`);
  expect(month.entries).toEqual(expectedMonth.rows);
  expect(getMostRows()).toBe(25);
  expect((await ada.get(`/api/leagues/${id}/daily/giza?day=2029-03-02`)).entries).toEqual(expectedDay.rows);
  expect((await ada.get(`/api/leagues/${id}`)).members).toHaveLength(1000);
  expect(getMostRows()).toBe(100);
});

test('requests, pages, events and export chunks are paced by session, and moves are not', async ({
  server,
}) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  const admitRequest = spyOnMethod(server.app.services.pacer, 'admitRequest');
  const listSessions = async (sendRequest) => {
    admitRequest.mockClear();
    await sendRequest();
    return admitRequest.mock.calls.map(([{ session }]) => session);
  };
  const session = ada.cookie.split('=')[1];
  expect(await listSessions(() => ada.getGame(id))).toEqual([session]);
  expect(await listSessions(() => ada.get(`/g/${id}`))).toEqual([session]);
  expect(await listSessions(() => ada.watchGame(id))).toEqual([session]);
  expect(await listSessions(() => ada.get('/favicon.svg'))).toEqual([undefined]);
  expect(await listSessions(() => ada.playMoves(id, ['draw']))).toEqual([]);
  expect((await listSessions(() => ada.get('/api/account/export'))).length).toBeGreaterThan(10);
});
