// Reads the schema from PostgreSQL's catalog, so that backups need no change after a migration.
import type pg from 'pg';
import { HISTORY_TABLE } from '../../platform/db/migrations.ts';

export interface TableInfo {
  readonly name: string;
  /** `sqlName` and `columns` are quoted for SQL. `columns` omits generated columns. */
  readonly sqlName: string;
  readonly columns: string;
}

/** `before` removes or disables an object ahead of a bulk load, and `after` restores it. */
export interface BulkLoadStep {
  readonly before: string | null;
  readonly after: string;
}

const APPLICATION_TABLES = `
  SELECT oid, relname, oid::regclass::text AS sql_name FROM pg_class
  WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND relkind = 'r' AND relname <> '${HISTORY_TABLE}'`;

export async function listTables(client: pg.ClientBase): Promise<TableInfo[]> {
  const { rows } = await client.query<TableInfo>(`
    SELECT relname AS name, sql_name AS "sqlName", string_agg(quote_ident(attname), ', ' ORDER BY attnum) AS columns
    FROM (${APPLICATION_TABLES}) AS tables JOIN pg_attribute ON attrelid = tables.oid
    WHERE attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname, sql_name ORDER BY relname`);
  return rows;
}

/**
 * Keys and indexes are much faster to build once than row by row, and without foreign keys tables load in any order.
 * Triggers are disabled because their effects are already in the backup. The steps are in the order of `after`.
 */
export async function listBulkLoadSteps(client: pg.ClientBase): Promise<BulkLoadStep[]> {
  const { rows } = await client.query<BulkLoadStep>(`
    WITH tables AS (${APPLICATION_TABLES})
    SELECT CASE contype WHEN 'f' THEN 2 ELSE 1 END AS step,
      format('ALTER TABLE %s DROP CONSTRAINT %I', sql_name, conname) AS before,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', sql_name, conname, pg_get_constraintdef(pg_constraint.oid)) AS after
    FROM tables JOIN pg_constraint ON conrelid = tables.oid WHERE contype IN ('p', 'u', 'f')
    UNION ALL
    SELECT 1, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    FROM tables JOIN pg_index ON indrelid = tables.oid
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
    UNION ALL
    SELECT 3, format('ALTER TABLE %s DISABLE TRIGGER USER', sql_name), format('ALTER TABLE %s ENABLE TRIGGER USER', sql_name)
    FROM tables
    UNION ALL
    SELECT 3, NULL, format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, sql_name)
    FROM tables JOIN pg_attribute ON attrelid = tables.oid AND attnum > 0 AND NOT attisdropped,
      pg_get_serial_sequence(sql_name, attname) AS sequence
    WHERE sequence IS NOT NULL
    ORDER BY step`);
  return rows;
}
