import type pg from 'pg';
import { runInTransaction } from '../../platform/db/connection.ts';
import {
  applyMigrations,
  HISTORY_TABLE,
  listAppliedMigrations,
  lockSchema,
  type Migration,
} from '../../platform/db/migrations.ts';
import { listBulkLoadSteps, listTables } from './catalog-queries.ts';
import type { RowCounts } from './dump-queries.ts';
import type { RowBatch } from './format.ts';

interface MigrationSets {
  /** The migrations that the backup was made under. `currentMigrations` are all that this build has. */
  readonly backupMigrations: readonly Migration[];
  readonly currentMigrations: readonly Migration[];
}

/** Selects the rows that count as user data. A server creates the others before anyone has played. */
const USER_DATA_FILTERS: Record<string, string> = { players: 'bot IS NULL', daily_deals: 'false' };

const CREATE_STATEMENT =
  /^\s*CREATE (?:OR REPLACE )?(TABLE|TYPE|FUNCTION|SEQUENCE) (?:IF NOT EXISTS )?("?\w+"?)/gim;

/** Fills an empty database in one transaction: the backup's own schema, then its rows, then any later migrations. */
export async function loadDatabase(
  pool: pg.Pool,
  batches: AsyncIterable<RowBatch>,
  { backupMigrations, currentMigrations }: MigrationSets,
): Promise<{ counts: RowCounts; unknownTables: Set<string> }> {
  const counts: RowCounts = new Map();
  const unknownTables = new Set<string>();

  await runInTransaction(pool, async (client) => {
    await lockSchema(client);
    await assertEmpty(client);
    await dropMigratedObjects(client, await listAppliedMigrations(client, currentMigrations));
    await applyMigrations(client, backupMigrations);

    const tables = await listTables(client);
    const steps = await listBulkLoadSteps(client);
    for (const { before } of steps.toReversed()) if (before) await client.query(before);
    // Rows that a migration adds are in the backup too.
    await client.query(`TRUNCATE ${tables.map(({ sqlName }) => sqlName).join()}`);

    for await (const batch of batches) {
      const table = tables.find(({ name }) => name === batch.table);
      if (!table) {
        unknownTables.add(batch.table);
        continue;
      }
      const { name, sqlName, columns } = table;
      const { rowCount } = await client.query(
        `INSERT INTO ${sqlName} (${columns}) OVERRIDING SYSTEM VALUE
         SELECT ${columns} FROM json_populate_recordset(NULL::${sqlName}, $1)`,
        [batch.rows],
      );
      counts.set(name, (counts.get(name) ?? 0) + (rowCount ?? 0));
    }

    for (const { after } of steps) await client.query(after);
    await applyMigrations(client, currentMigrations);
  });
  // Otherwise the embedded database's first vacuum would visit every row while players wait. The data is committed by
  // now, so a failure here does not fail the restore.
  await pool.query('VACUUM ANALYZE').catch(() => null);
  return { counts, unknownTables };
}

async function assertEmpty(client: pg.ClientBase): Promise<void> {
  const tables = await listTables(client);
  const checkTables = async (): Promise<void> => {
    for (const { name, sqlName } of tables) {
      const { rowCount } = await client.query(
        `SELECT FROM ${sqlName} WHERE ${USER_DATA_FILTERS[name] ?? 'true'} LIMIT 1`,
      );
      if (rowCount) throw new Error(`it is not empty (see its table ${sqlName}). Restore into a new one.`);
    }
  };
  // Checked first without a lock, so that a restore aimed at a live database by mistake does not block play.
  await checkTables();
  for (const { sqlName } of tables) await client.query(`LOCK ${sqlName}`);
  await checkTables();
}

/** A server may have migrated the empty database past the backup's schema. Only what it created is dropped. */
async function dropMigratedObjects(client: pg.ClientBase, applied: readonly Migration[]): Promise<void> {
  for (const { sql } of applied)
    for (const [, kind = '', name = ''] of sql.matchAll(CREATE_STATEMENT))
      await client.query(`DROP ${kind} IF EXISTS ${name} CASCADE`);
  await client.query(`DROP TABLE IF EXISTS ${HISTORY_TABLE}`);
}
