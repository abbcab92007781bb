import { createWriteStream, existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { dumpDatabase } from '../src/features/backup/dump-queries.ts';
import { readBackup } from '../src/features/backup/format.ts';
import { loadDatabase } from '../src/features/backup/load-queries.ts';
import { runInTransaction } from '../src/platform/db/connection.ts';
import { applyMigrations, readMigrations } from '../src/platform/db/migrations.ts';
import { runCli } from './support/command.ts';
import { test, withStorage } from './support/fixtures.ts';
import { startDaily } from './support/games.ts';
import { installation, TestServer } from './support/server.ts';
import { readDatabaseContents, matchCliError, createTempDirectory, withPool } from './support/storage.ts';

const migrations = await readMigrations(installation.migrations);

async function dumpToFile(pool, knownMigrations = migrations) {
  const file = join(await createTempDirectory(), 'backup');
  await dumpDatabase(pool, knownMigrations, createWriteStream(file));
  return file;
}

test('a backup taken during writes is consistent, has mode 0600, and restores playable games', async ({
  server,
  storage,
}) => {
  const directory = await createTempDirectory();
  const file = join(directory, 'pyramid.backup');
  const ada = await server.createPlayer('Zoë "李雷" \\n');
  const { id } = await startDaily(server, ada);
  await ada.playMoves(id, ['draw', 'undo']);
  const { publicKey } = await ada.get('/api/push');
  const { key } = await ada.post('/api/account/recovery-key');

  // Each new player has rows in several tables, so an inconsistent snapshot would violate foreign keys.
  let isPlaying = true;
  const writeLoop = (async () => {
    // The clock is frozen, so the iteration count must stay below the rate limits.
    for (let iteration = 0; isPlaying && iteration < 250; iteration += 1) {
      await ada.playMoves(id, ['draw', 'undo']);
      await server.createPlayer();
    }
  })();
  const backupResult = await runCli(['backup', file], { environment: storage });
  isPlaying = false;
  await writeLoop;
  expect(backupResult).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^Backed up .* and 1 game/),
  });
  expect(await readdir(directory)).toEqual(['pyramid.backup']);
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  await withStorage(async (environment) => {
    const input = await readFile(file);
    expect(await runCli(['restore', '-'], { environment, input })).toMatchObject({ status: 0, stderr: '' });
    const restored = await TestServer.start(environment, server.clock);
    const restoredClient = restored.openTab(ada);
    expect(await restoredClient.get('/api/push')).toMatchObject({ publicKey });
    expect((await restored.createClient().post('/api/sign-in', { secret: key })).id).toBe(ada.id);
    const [{ name, moves }] = (await restoredClient.getGame(id)).runs;
    expect(name).toBe(ada.name);
    expect(moves.length).toBeGreaterThanOrEqual(2);
    expect(await restoredClient.sendMove(id, moves.length + 1, 'draw')).toMatchObject({ ok: true });
    await restored.close();
  });
}, 60_000);

test('restore rejects an invalid backup file before it opens a database', async ({ server }) => {
  await server.createPlayer();
  const validBackup = await readFile(await dumpToFile(server.db.pool));
  const editBackup = (from, to) => gzipSync(String(gunzipSync(validBackup)).replace(from, to));
  const middle = validBackup.length >> 1;
  const directory = await createTempDirectory();
  const [file, DATA_DIR] = [join(directory, 'file'), join(directory, 'data')];
  const runRestore = () => runCli(['restore', file], { environment: { DATA_DIR } });

  expect(await runRestore()).toEqual(matchCliError('Cannot restore .*no such file'));
  for (const [bytes, expectedMessage] of [
    [validBackup.subarray(0, -3), 'damaged'],
    [Buffer.from(validBackup).fill(0, middle, middle + 8), 'damaged'],
    [editBackup('{"end":true}\n', ''), 'cut short'],
    ['', 'not a backup'],
    [gzipSync('CREATE TABLE players;\n'), 'not a backup'],
    [editBackup('"version":1', '"version":2'), 'a newer version'],
    [editBackup('"migrations":[', '"migrations":["2099_future",'), 'a newer version'],
  ]) {
    await writeFile(file, bytes);
    expect(await runRestore()).toEqual(matchCliError(`Cannot restore .*${expectedMessage}`));
  }
  expect(existsSync(DATA_DIR)).toBe(false);

  // A failed backup leaves the existing file unchanged.
  await writeFile(file, validBackup);
  expect(await runCli(['backup', file], { environment: { DATA_DIR } })).toEqual(
    matchCliError('.*no server has ever run on it'),
  );
  expect([await readdir(directory), await readFile(file)]).toEqual([['file'], validBackup]);
});

const triggerMigration = {
  name: '3000_derived',
  sql: `
    CREATE TABLE "counters" (id SERIAL PRIMARY KEY, "order" FLOAT8, twice FLOAT8 GENERATED ALWAYS AS ("order" * 2) STORED);
    INSERT INTO counters ("order") VALUES (0.1::float8 + 0.2::float8);
    CREATE FUNCTION count_player() RETURNS trigger AS 'BEGIN INSERT INTO counters DEFAULT VALUES; RETURN NULL; END' LANGUAGE plpgsql;
    CREATE TRIGGER count_player AFTER INSERT ON players FOR EACH ROW EXECUTE FUNCTION count_player();`,
};
const columnMigration = {
  name: '3001_later',
  sql: `ALTER TABLE players ADD upper_name TEXT; UPDATE players SET upper_name = upper(name)`,
};
const addPlayer = (pool, name) =>
  pool.query('INSERT INTO players (id, name, created_at) VALUES ($1, $1, now())', [name]);

test('restore loads any schema and migrates an older one, and rolls back on failure', () =>
  withStorage((storage) =>
    withPool(storage, async (pool) => {
      const schemas = {
        backupMigrations: [...migrations, triggerMigration],
        currentMigrations: [...migrations, triggerMigration, columnMigration],
      };
      const migrateTo = (schema) => runInTransaction(pool, (client) => applyMigrations(client, schema));
      await migrateTo(schemas.backupMigrations);
      await addPlayer(pool, 'Ada');
      await expect(dumpToFile(pool)).rejects.toThrow('a newer version');
      const file = await dumpToFile(pool, schemas.backupMigrations);
      await migrateTo(schemas.currentMigrations);
      const migrated = await readDatabaseContents(pool);

      await expect(loadDatabase(pool, readBackup(file), schemas)).rejects.toThrow('not empty');
      expect(await readDatabaseContents(pool)).toEqual(migrated);

      await pool.query('TRUNCATE players, counters CASCADE');
      const emptied = await readDatabaseContents(pool);
      const failing = {
        ...schemas,
        currentMigrations: [...schemas.currentMigrations, { name: '3002', sql: 'SELECT 1 / 0' }],
      };
      await expect(loadDatabase(pool, readBackup(file), failing)).rejects.toThrow('division by zero');
      expect(await readDatabaseContents(pool)).toEqual(emptied);

      await loadDatabase(pool, readBackup(file), schemas);
      expect(await readDatabaseContents(pool)).toEqual(migrated);
      await addPlayer(pool, 'Ben');
      expect((await pool.query('SELECT max(id) FROM counters')).rows).toEqual([{ max: 3 }]);
    }),
  ));
