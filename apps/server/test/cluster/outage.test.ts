import pg from 'pg';
import { expect, vi } from 'vitest';
import { Link } from '../../../../tests/e2e/support/link.ts';
import { test } from '../support/fixtures.ts';
import { startRace } from '../support/games.ts';
import { createTestClock, TestServer } from '../support/server.ts';

// The servers share one database, in which a new clock would be behind the earlier games.
const clock = createTestClock();

test.for(['dropConnections', 'dropResponses'])(
  'when the database connection fails (%s), a move gets retry and is applied once',
  async (fault, { storage }) => {
    const url = new URL(storage.DATABASE_URL);
    const link = await Link.to(Number(url.port || 5432));
    url.port = String(link.port);
    const server = await TestServer.start({ DATABASE_URL: url.href }, clock);
    server.app.http.log.level = 'silent';
    const {
      id,
      players: [ada],
    } = await startRace(server);
    await ada.playMoves(id, ['draw']);

    link[fault]();
    expect(await ada.sendMove(id, 2, 'draw')).toMatchObject({ ok: false, code: 'retry' });
    link.dropConnections();
    expect(await ada.request('GET', '/healthz')).toMatchObject({
      status: 503,
      body: { error: { code: 'retry' } },
    });

    link.restoreTraffic();
    await vi.waitFor(
      async () => expect(await ada.sendMove(id, 2, 'draw')).toMatchObject({ ok: true }),
      10_000,
    );
    expect((await ada.getGame(id)).runs[0].moves).toEqual(['draw', 'draw']);
    await server.close();
    link.close();
  },
);

test('a request whose database connection is terminated gets retry while the database is up', async ({
  server,
  storage,
}) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/races', { rules: 'giza' });
  const lockHolder = new pg.Client(storage.DATABASE_URL);
  await lockHolder.connect();
  await lockHolder.query('BEGIN');
  await lockHolder.query('SELECT FROM games WHERE id = $1 FOR UPDATE', [id]);
  vi.spyOn(server.app.http.log, 'error').mockImplementation(() => null);

  const response = ada.request('POST', `/api/games/${id}/ready`);
  const terminateBlockedSql = `SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`;
  await expect
    .poll(async () => (await lockHolder.query(terminateBlockedSql)).rowCount, { timeout: 5000 })
    .toBe(1);
  expect(await response).toMatchObject({ status: 503, body: { error: { code: 'retry' } } });
  await lockHolder.end();
});
