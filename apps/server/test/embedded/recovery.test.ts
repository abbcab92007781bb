import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../../src/platform/config/settings.ts';
import { openDatabase } from '../../src/platform/db/database.ts';
import { runCli } from '../support/command.ts';
import { withStorage } from '../support/fixtures.ts';
import { installation } from '../support/server.ts';
import { matchCliError } from '../support/storage.ts';

/** Opens a database that has one player. */
async function openPopulatedDatabase(storage) {
  const db = await openDatabase(readSettings(storage), installation);
  await db.pool.query(`INSERT INTO players (id, name, created_at) VALUES ('a', 'Ada', now())`);
  return db;
}

/** With `exit_on_error`, any error is FATAL. */
const crashDatabase = (db) => db.pool.query('SET exit_on_error = on; SELECT 1 / 0');

test('after a crash every query rejects, and none returns an empty result, until the restart', () =>
  withStorage(async (storage) => {
    const db = await openPopulatedDatabase(storage);
    await expect(crashDatabase(db)).rejects.toThrow('PostgreSQL reported "division by zero');
    await expect(db.prisma.player.findMany()).rejects.toThrow('PostgreSQL reported');
    await expect(db.embedded.suspendCheckpoints()).rejects.toThrow('PostgreSQL reported');

    const supervision = db.embedded.superviseThread(() => null);
    await expect.poll(() => db.prisma.player.count({ where: { id: 'a' } })).toBe(1);
    await db.close();
    await supervision;
  }));

test('a database that makes no progress is terminated and restarted', () =>
  withStorage(async (storage) => {
    const db = await openPopulatedDatabase(storage);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const client = await db.pool.connect();
    const endlessQuery = client.query('DO $$ BEGIN LOOP END LOOP; END $$');
    const supervision = db.embedded.superviseThread(() => null);
    // Twice the limit, because the start of the query may still count as progress.
    vi.advanceTimersByTime(60_000);
    await expect(endlessQuery).rejects.toThrow('it made no progress for 30 s');
    client.release(true);
    vi.useRealTimers();

    await expect.poll(() => db.prisma.player.count({ where: { id: 'a' } })).toBe(1);
    await db.close();
    await supervision;
  }));

test('a restart does not replace deleted files with an empty database', () =>
  withStorage(async (storage) => {
    const db = await openPopulatedDatabase(storage);
    await expect(crashDatabase(db)).rejects.toThrow();
    fs.rmSync(join(storage.DATA_DIR, 'pglite'), { recursive: true });
    await expect(db.embedded.superviseThread(() => null)).rejects.toThrow('cannot be restarted: ENOENT');
    expect(fs.existsSync(join(storage.DATA_DIR, 'pglite'))).toBe(false);
    await db.close();
  }));

test.for([
  {
    fault: 'files of another PGlite version',
    damageFiles: (directory) => fs.writeFileSync(join(directory, 'PG_VERSION'), '17\n'),
    expected: 'another version of PGlite wrote its files. Run `pyramid backup`',
  },
  {
    fault: 'a missing PG_VERSION',
    damageFiles: (directory) => fs.rmSync(join(directory, 'PG_VERSION')),
    expected: '.* has no PG_VERSION file.* restore a backup',
  },
  {
    fault: 'a truncated control file',
    damageFiles: (directory) => fs.truncateSync(join(directory, 'global/pg_control'), 10),
    expected: 'PostgreSQL reported ".*pg_control.* restore a backup',
  },
])('a start on $fault fails with the cause and the remedy in one line', ({ damageFiles, expected }) =>
  withStorage(async (storage) => {
    damageFiles(join(storage.DATA_DIR, 'pglite'));
    expect(await runCli(['serve'], { environment: { ...storage, PORT: '0' } })).toEqual(
      matchCliError(`Cannot open the database in .*: ${expected}`),
    );
  }),
);
