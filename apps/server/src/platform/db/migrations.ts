import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type pg from 'pg';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** Prisma's own table and lock, so that its tools can take over at any time. */
export const HISTORY_TABLE = '_prisma_migrations';
const LOCK_ID = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;
const INSERT_HISTORY = `
  INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (gen_random_uuid(), $1, $2, now(), 1)`;

export async function readMigrations(directory: URL): Promise<Migration[]> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({
      name,
      sql: await readFile(new URL(`${name}/migration.sql`, directory), 'utf8'),
    })),
  );
}

/** The migrations applied to the database, which must all be known to this build. */
export async function listAppliedMigrations(
  client: pg.ClientBase,
  knownMigrations: readonly Migration[],
): Promise<Migration[]> {
  const history = await client.query(`SELECT WHERE to_regclass('${HISTORY_TABLE}') IS NOT NULL`);
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    `SELECT migration_name AS name FROM ${HISTORY_TABLE}`,
  );
  return selectMigrations(
    rows.map(({ name }) => name),
    knownMigrations,
  );
}

export function selectMigrations(
  names: readonly string[],
  knownMigrations: readonly Migration[],
): Migration[] {
  const unknown = names.find((name) => !knownMigrations.some((migration) => migration.name === name));
  if (unknown)
    throw new Error(`a newer version or another program wrote it (migration ${JSON.stringify(unknown)}).`);
  return knownMigrations.filter(({ name }) => names.includes(name));
}

/**
 * Blocks other migrations until the transaction ends, which serializes servers that start together. The wait and the
 * rest of the transaction have no timeout.
 */
export async function lockSchema(client: pg.ClientBase): Promise<void> {
  await client.query('SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0');
  await client.query('SELECT pg_advisory_xact_lock($1)', [LOCK_ID]);
}

/** `search_path` is one quoted name. `IF NOT EXISTS` would need the CREATE privilege even if the schema exists. */
async function createMissingSchema(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ sqlName: string }>(
    `SELECT current_setting('search_path') AS "sqlName"
     WHERE NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = current_schema())`,
  );
  for (const { sqlName } of rows) await client.query(`CREATE SCHEMA ${sqlName}`);
}

/** Applies the missing migrations. Call it in a transaction to make it atomic. */
export async function applyMigrations(
  client: pg.ClientBase,
  migrations: readonly Migration[],
): Promise<void> {
  await lockSchema(client);
  await createMissingSchema(client);
  await client.query(CREATE_HISTORY);
  const applied = await listAppliedMigrations(client, migrations);
  for (const { name, sql } of migrations.filter((migration) => !applied.includes(migration))) {
    await client.query(sql);
    await client.query(INSERT_HISTORY, [createHash('sha256').update(sql).digest('hex'), name]);
  }
}
