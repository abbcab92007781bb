import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startPostgres } from '../../../../tests/chaos/infrastructure/stores.ts';
import { createTempDirectory } from '../../../../tests/chaos/infrastructure/temp-directory.ts';
import { runInTransaction } from '../../src/platform/db/connection.ts';
import { applyMigrations, readMigrations } from '../../src/platform/db/migrations.ts';
import { runCli } from '../support/command.ts';
import { pluckField } from '../support/games.ts';
import { createOwnedDatabase, expectRaceStored, runSql, startServer } from '../support/own-postgres.ts';
import { installation } from '../support/server.ts';
import { matchCliError, withPool } from '../support/storage.ts';

const cleanup = new AsyncDisposableStack();
let postgres, tlsOnlyPostgres, certificateDirectory;

/** Writes `<name>.crt` and `<name>.key`: a self-signed certificate for localhost. */
function createCertificate(name) {
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', args.split(' '), { cwd: certificateDirectory, stdio: 'ignore' });
}

beforeAll(async () => {
  certificateDirectory = await createTempDirectory(cleanup, 'certificates');
  ['server', 'other'].forEach(createCertificate);
  const files = {
    'server.crt': await readFile(join(certificateDirectory, 'server.crt'), 'utf8'),
    'server.key': await readFile(join(certificateDirectory, 'server.key'), 'utf8'),
    'postgresql.auto.conf': 'ssl = on\n',
    'pg_hba.conf': 'hostssl all all 127.0.0.1/32 trust\n',
  };
  [postgres, tlsOnlyPostgres] = await Promise.all([
    startPostgres(cleanup),
    startPostgres(cleanup, { files }),
  ]);
});
afterAll(() => cleanup[Symbol.asyncDispose]());

const runCommand = (DATABASE_URL, ...args) => runCli(args, { environment: { PORT: '0', DATABASE_URL } });

/** Backs up `sourceUrl`, restores it into `targetUrl`, and checks the race there. */
async function expectRaceRestored({ id, game, players }, sourceUrl, targetUrl, clock) {
  const file = join(await createTempDirectory(cleanup, 'backup'), 'backup');
  expect(await runCommand(sourceUrl, 'backup', file)).toMatchObject({ status: 0, stderr: '' });
  expect(await runCommand(targetUrl, 'restore', file)).toMatchObject({ status: 0, stderr: '' });
  const restoredServer = await startServer(targetUrl, {}, clock);
  expect(await restoredServer.openTab(players[0]).getGame(id)).toEqual(game);
}

test('session defaults that an operator has changed alter no result', async () => {
  const [source, target] = [await createOwnedDatabase(postgres), await createOwnedDatabase(postgres)];
  const settings = [
    `datestyle = 'German'`,
    `intervalstyle = 'iso_8601'`,
    `timezone = 'Asia/Kathmandu'`,
    `client_encoding = 'LATIN1'`,
    `default_transaction_isolation = 'serializable'`,
    'bytea_output = escape',
    'extra_float_digits = -15',
    'array_nulls = off',
    'standard_conforming_strings = off',
    'quote_all_identifiers = on',
    'transform_null_equals = on',
    'synchronous_commit = off',
  ];
  for (const { name, adminUrl } of [source, target])
    await runSql(adminUrl, settings.map((setting) => `ALTER DATABASE ${name} SET ${setting}`).join(';'));

  const server = await startServer(source.url);
  await expectRaceRestored(await expectRaceStored(server), source.url, target.url, server.clock);
  expect(await (await server.createPlayer('李雷')).get('/api/me')).toMatchObject({
    player: { name: '李雷' },
  });
  const text = `SELECT 25 / 3::float8 AS rating, $1::text[] AS names, current_setting('transaction_isolation') AS isolation,
    current_setting('synchronous_commit') AS commit`;
  expect((await server.db.runPriorityQuery({ text, values: [[null]] })).rows).toEqual([
    { rating: 25 / 3, names: [null], isolation: 'read committed', commit: 'local' },
  ]);
});

test('a database that is not UTF8 gets a warning', async () => {
  const { adminUrl } = await createOwnedDatabase(postgres);
  await runSql(adminUrl, `CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`);
  expect(getWarnings(await startServer(new URL('latin', adminUrl).href))).toEqual([
    expect.stringContaining('LATIN1'),
  ]);
});

function getWarnings(server) {
  const warnings = [];
  server.db.postgres.setWarningLogger((warning) => warnings.push(warning));
  return warnings;
}

describe('DATABASE_URL', () => {
  const getTlsUrl = (query, host = '127.0.0.1') =>
    `postgresql://postgres@${host}:${tlsOnlyPostgres.port}/postgres?${query.replace('CERTIFICATES', certificateDirectory)}`;
  const isEncrypted = (DATABASE_URL) =>
    withPool(
      { DATABASE_URL },
      async (pool) =>
        (await pool.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).rows[0].ssl,
    );

  test.for(['', '&sslmode=require'])('may name a Unix socket and no host (%s)', async (query) => {
    const { name } = await createOwnedDatabase(postgres);
    await expectRaceStored(
      await startServer(
        `postgresql://${name}@/${name}?host=${postgres.directory}&port=${postgres.port}${query}`,
      ),
    );
  });

  test.for([
    [''],
    ['sslmode=prefer'],
    ['sslmode=no-verify'],
    ['sslmode=require&uselibpqcompat=true'],
    ['sslmode=require&sslrootcert=CERTIFICATES/server.crt'],
    ['sslmode=verify-ca&sslrootcert=CERTIFICATES/server.crt'],
    ['sslmode=verify-full&sslrootcert=CERTIFICATES/server.crt', 'localhost'],
  ])('with "%s" connects to a server that has a private CA', async ([query, host]) => {
    expect(await isEncrypted(getTlsUrl(query, host))).toBe(true);
  });

  test.for([
    ['sslmode=verify-full', 'Add sslrootcert=FILE'],
    ['sslmode=require', 'Add sslrootcert=FILE.*sslmode=no-verify'],
    ['sslmode=verify-ca', 'Add sslrootcert=FILE'],
    ['ssl=true', 'Add sslrootcert=FILE'],
    ['sslmode=require&sslrootcert=system', 'Add sslrootcert=FILE'],
    ['sslmode=require&sslrootcert=CERTIFICATES/other.crt', 'Add sslrootcert=FILE'],
    ['sslmode=verify-full&sslrootcert=CERTIFICATES/server.crt', 'Use the host name in the certificate'],
    ['sslrootcert=CERTIFICATES/missing.crt', 'no such file'],
    ['sslmode=disable', 'no encryption'],
    ['sslmode=always', 'sslmode must be'],
    ['schema=', 'schema must be'],
  ])('with "%s" fails with one line', async ([query, expectedText]) => {
    expect(await runCommand(getTlsUrl(query), 'serve')).toEqual(
      matchCliError(`Cannot use .*${expectedText}`),
    );
  });

  test('falls back to no TLS with sslmode=prefer, but not with require', async () => {
    const { url } = await createOwnedDatabase(postgres);
    expect(await isEncrypted(`${url}?sslmode=prefer`)).toBe(false);
    expect(await runCommand(`${url}?sslmode=require`, 'serve')).toEqual(matchCliError('.*Turn on ssl'));
  });
});

describe('the schema', () => {
  const listSchemas = async ({ adminUrl }) =>
    pluckField(
      await runSql(adminUrl, `SELECT schemaname FROM pg_tables WHERE tablename = 'players' ORDER BY 1`),
      'schemaname',
    );

  /** Creates the tables as 0.1.0 did, which had one migration. */
  async function applyFirstMigration(DATABASE_URL) {
    const migrations = (await readMigrations(installation.migrations)).slice(0, 1);
    await withPool({ DATABASE_URL }, (pool) =>
      runInTransaction(pool, (client) => applyMigrations(client, migrations)),
    );
  }

  test('is the role’s own, if it has one', async () => {
    const database = await createOwnedDatabase(postgres);
    await runSql(database.url, `CREATE SCHEMA ${database.name}`);
    const server = await startServer(database.url);
    const race = await expectRaceStored(server);
    expect(await listSchemas(database)).toEqual([database.name]);
    await expectRaceRestored(race, database.url, (await createOwnedDatabase(postgres)).url, server.clock);
  });

  test('is created from ?schema=, and isolates its site from one in public', async () => {
    const database = await createOwnedDatabase(postgres);
    const publicServer = await startServer(database.url);
    const url = `${database.url}?schema=Chess%20Club`;
    const [server] = await Promise.all([startServer(url), startServer(url)]);
    const race = await expectRaceStored(server);
    expect(await publicServer.db.prisma.player.count()).toBe(0);
    await expectRaceRestored(race, url, `${database.url}?schema=copy`, server.clock);
    expect(await listSchemas(database)).toEqual(['Chess Club', 'copy', 'public']);

    const { id } = race.players[1];
    await server.db.prisma.player.update({ where: { id }, data: { deleted: true } });
    await expect(
      server.db.pool.query(
        'WITH removed AS (DELETE FROM names WHERE player_id = $1 RETURNING *) INSERT INTO names SELECT * FROM removed',
        [id],
      ),
    ).rejects.toThrow('refers to a deleted player');

    const [listener, publicListener] = [vi.fn(), vi.fn()];
    await server.db.postgres.listenForNotifications('test', listener);
    await publicServer.db.postgres.listenForNotifications('test', publicListener);
    for (const { db } of [server, publicServer, server]) await db.postgres.sendNotification('test');
    await expect.poll(() => [listener, publicListener].map(({ mock }) => mock.calls.length)).toEqual([2, 1]);
  });

  test('stays public, at every start, if 0.1.0 ignored ?schema=', async () => {
    const database = await createOwnedDatabase(postgres);
    await applyFirstMigration(database.url);
    await runSql(database.url, 'CREATE SCHEMA club');
    for (let startCount = 0; startCount < 2; startCount += 1)
      expect(getWarnings(await startServer(`${database.url}?schema=club`))).toEqual([
        expect.stringContaining('Set ?schema=public'),
      ]);
    expect(await listSchemas(database)).toEqual(['public']);
  });

  test('stays public if the role gets its own schema later', async () => {
    const database = await createOwnedDatabase(postgres);
    const player = await (await startServer(database.url)).createPlayer('Ada');
    await runSql(database.url, `CREATE SCHEMA ${database.name}`);
    expect(await (await startServer(database.url)).openTab(player).get('/api/me')).toMatchObject({
      player: { name: 'Ada' },
    });
  });

  test('without the CREATE privilege fails with one line', async () => {
    const { name, url, adminUrl } = await createOwnedDatabase(postgres);
    await runSql(adminUrl, `ALTER DATABASE ${name} OWNER TO postgres`);
    expect(await runCommand(url, 'serve')).toEqual(
      matchCliError('.*permission denied.*Grant the role CREATE'),
    );
  });
});
