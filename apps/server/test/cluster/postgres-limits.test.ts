import { readFile } from 'node:fs/promises';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPgBouncer, startPostgres } from '../../../../tests/chaos/infrastructure/stores.ts';
import { lockSchema } from '../../src/platform/db/migrations.ts';
import { QUERY_TIMEOUT_MS } from '../../src/platform/db/postgres-pool.ts';
import { runCli } from '../support/command.ts';
import { startRace } from '../support/games.ts';
import { createOwnedDatabase, runSql, startServer } from '../support/own-postgres.ts';
import { createTempDirectory, matchCliError } from '../support/storage.ts';

const cleanup = new AsyncDisposableStack();
let postgres;
beforeAll(async () => void (postgres = await startPostgres(cleanup)));
afterAll(() => cleanup[Symbol.asyncDispose]());

async function createPooledDatabase(settings = [], roleOptions = '') {
  const { name, url } = await createOwnedDatabase(postgres, roleOptions);
  const { port } = await startPgBouncer(cleanup, postgres.port, name, settings);
  return url.replace(`:${postgres.port}/`, `:${port}/`);
}

async function openClient(url) {
  const client = new pg.Client(url).on('error', () => null);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** Makes the server's pool open as many connections as it may. Every query must succeed. */
const saturatePool = (server) =>
  Promise.all(Array.from({ length: 30 }, () => server.db.pool.query('SELECT pg_sleep(0.02)')));

async function expectMovesAfterSaturation(servers) {
  const { id, players } = await startRace(servers[0]);
  for (const server of servers) await saturatePool(server);
  for (const [index, server] of servers.entries())
    expect(await server.openTab(players[0]).sendMove(id, index + 1, 'draw')).toMatchObject({ ok: true });
}

async function startTwoServers(url) {
  const first = await startServer(url);
  await saturatePool(first);
  return [first, await startServer(url, {}, first.clock)];
}

const runServe = (DATABASE_URL, environment = {}) =>
  runCli(['serve'], { environment: { PORT: '0', DATABASE_URL, ...environment } });

describe('two busy servers and a backup fit, with default settings,', () => {
  test.for([
    ['in CONNECTION LIMIT 10', async () => (await createOwnedDatabase(postgres, 'CONNECTION LIMIT 10')).url],
    ['behind PgBouncer', () => createPooledDatabase()],
    ['in CONNECTION LIMIT 10 behind PgBouncer', () => createPooledDatabase([], 'CONNECTION LIMIT 10')],
  ])('%s', async ([, createDatabase]) => {
    const DATABASE_URL = await createDatabase();
    await expectMovesAfterSaturation(await startTwoServers(DATABASE_URL));
    const file = `${await createTempDirectory()}/backup`;
    expect(await runCli(['backup', file], { environment: { DATABASE_URL } })).toMatchObject({ status: 0 });
    expect(await readFile(file)).not.toHaveLength(0);
  });
});

test('DATABASE_POOL_SIZE sets the number of connections, besides the one for moves', async () => {
  const { name, url, adminUrl } = await createOwnedDatabase(postgres);
  await saturatePool(await startServer(url, { DATABASE_POOL_SIZE: '12' }));
  expect(await runSql(adminUrl, `SELECT FROM pg_stat_activity WHERE usename = '${name}'`)).toHaveLength(13);
});

test('behind a pooler with fewer connections than the pool, queries queue and a warning is logged', async () => {
  const server = await startServer(await createPooledDatabase(['default_pool_size = 4']));
  const logWarning = vi.spyOn(server.app.http.log, 'warn');
  await expectMovesAfterSaturation([server]);
  expect(logWarning).toHaveBeenCalledWith(expect.stringContaining('lower DATABASE_POOL_SIZE'));
});

test('the pool gives up a connection when the one for moves cannot be reopened', async () => {
  const { name, url, adminUrl } = await createOwnedDatabase(postgres);
  const server = await startServer(url);
  const { id, players } = await startRace(server);
  await saturatePool(server);
  const { rows } = await server.db.runPriorityQuery({ text: 'SELECT pg_backend_pid() AS id' });
  await runSql(adminUrl, `ALTER ROLE ${name} CONNECTION LIMIT ${server.db.pool.totalCount}`);
  await runSql(adminUrl, `SELECT pg_terminate_backend(${rows[0].id}, 5000)`);
  await expect.poll(() => players[0].sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
});

test('notifications arrive again after their connection is lost', async () => {
  const { name, url, adminUrl } = await createOwnedDatabase(postgres);
  const { db } = await startServer(url);
  const listener = vi.fn();
  await db.postgres.listenForNotifications('test', listener);
  await runSql(
    adminUrl,
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '${name}'`,
  );
  await vi.waitFor(async () => {
    await db.postgres.sendNotification('test');
    expect(listener).toHaveBeenCalled();
  }, 10_000);
});

describe('the start fails with one line', () => {
  test('if DATABASE_POOL_SIZE exceeds the connection limit', async () => {
    const { url } = await createOwnedDatabase(postgres, 'CONNECTION LIMIT 10');
    expect(await runServe(url, { DATABASE_POOL_SIZE: '10' })).toEqual(
      matchCliError('.*limit is 10.*set DATABASE_POOL_SIZE to 9 or less'),
    );
  });

  test('if other clients hold all but one of the role’s connections', async () => {
    const { url } = await createOwnedDatabase(postgres, 'CONNECTION LIMIT 2');
    await openClient(url);
    expect(await runServe(url)).toEqual(matchCliError('.*too many connections.*Raise the connection limit'));
  });

  test('if the pooler has no free connection', async () => {
    const url = await createPooledDatabase(['default_pool_size = 1']);
    await (await openClient(url)).query('SELECT');
    expect(await runServe(url)).toEqual(matchCliError('.*no response.*or its pooler'));
  });

  test('if the pooler is in transaction mode', async () => {
    expect(await runServe(await createPooledDatabase(['pool_mode = transaction']))).toEqual(
      matchCliError('.*Use pool_mode = session'),
    );
  });
});

test('a blocked request times out and frees its connection, while a migration and a backup wait', async () => {
  const { name, url, adminUrl } = await createOwnedDatabase(postgres);
  const server = await startServer(url);
  const player = await server.createPlayer();
  await runSql(adminUrl, `ALTER ROLE ${name} SET lock_timeout = '1s'`);
  await runSql(adminUrl, `ALTER ROLE ${name} SET statement_timeout = '2s'`);
  const lockHolder = await openClient(adminUrl);
  await lockHolder.query('BEGIN; LOCK leagues');
  await lockSchema(lockHolder);
  const listBlockedQueries = async () =>
    (
      await runSql(
        adminUrl,
        `SELECT query FROM pg_stat_activity WHERE wait_event_type = 'Lock' ORDER BY query`,
      )
    ).map(({ query }) => query);
  const maintenanceQueries = [expect.stringMatching(/^LOCK/), expect.stringContaining('advisory')];

  const file = `${await createTempDirectory()}/backup`;
  const backup = runCli(['backup', file], { environment: { DATABASE_URL: url } });
  const secondServer = startServer(url);
  await expect.poll(listBlockedQueries).toEqual(maintenanceQueries);
  expect(await player.request('POST', '/api/leagues', { name: 'Club' })).toMatchObject({ status: 503 });
  await expect.poll(listBlockedQueries, { timeout: QUERY_TIMEOUT_MS }).toEqual(maintenanceQueries);

  await lockHolder.query('COMMIT');
  expect(await backup).toMatchObject({ status: 0 });
  expect(await (await secondServer).db.isAvailable()).toBe(true);
});
