import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { listTables } from '../../src/features/backup/catalog-queries.ts';
import { connectDatabase } from '../../src/platform/db/connection.ts';
import { readSettings } from '../../src/platform/config/settings.ts';
import { installation } from './server.ts';

export async function createTempDirectory() {
  const directory = await mkdtemp(join(tmpdir(), 'pyramid-scratch-'));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  return directory;
}

/** Connects without running migrations. */
export async function withPool(storage, use) {
  const connection = await connectDatabase(readSettings(storage), installation);
  return use(connection.pool).finally(() => connection.close());
}

/** Returns every index, constraint and row. Rows are in PostgreSQL's text format, which backups do not use. */
export async function readDatabaseContents(pool) {
  const queryColumn = async (sql) => (await pool.query({ text: sql, rowMode: 'array' })).rows.flat().sort();
  const contents = {
    indexes: await queryColumn(`SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'`),
    keys: await queryColumn(
      `SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype <> 'n'`,
    ),
  };
  for (const { name, sqlName } of await listTables(pool))
    contents[name] = await queryColumn(`SELECT t::text FROM ${sqlName} t`);
  return contents;
}

/** Matches a result of `runCli` with exit status 1 and one line on stderr that starts with `pattern`. */
export const matchCliError = (pattern) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^pyramid: ${pattern}.*\n$`)),
});
