// Prisma qualifies table names with a schema, and raw SQL follows `search_path`. Both are given the one selected here.
import pg from 'pg';
import { HISTORY_TABLE } from './migrations.ts';

interface SchemaSelection {
  readonly schema: string;
  /** Set if `schema` is not the one that was configured. */
  readonly warning?: string;
}

const FIRST_MIGRATION = '20270102174322_init';

/**
 * Returns `requestedSchema` or else the role's default, unless that would hide an existing site in `public`. Version
 * 0.1.0 ignored `schema`, and creating a schema with a role's name changes the role's default.
 */
export async function selectSchema(
  client: pg.ClientBase,
  requestedSchema: string | undefined,
): Promise<SchemaSelection> {
  const { rows } = await client.query<{ name: string }>('SELECT unnest(current_schemas(false)) AS name');
  const searchPath = rows.map(({ name }) => name);
  const schema = requestedSchema ?? searchPath[0];
  if (schema === undefined)
    throw new Error("no schema on the role's search_path exists. Add ?schema=NAME to DATABASE_URL.");
  if (schema === 'public') return { schema };

  const initialMigrationCount = await countInitialMigrations(client);
  const isCreatedByFirstRelease = initialMigrationCount === 1;
  const isOnSearchPath = initialMigrationCount > 0 && !requestedSchema && searchPath.includes('public');
  if (!(isCreatedByFirstRelease || isOnSearchPath) || (await hasPlayers(client, schema))) return { schema };
  return {
    schema: 'public',
    warning:
      `The existing tables in schema "public" are used instead of schema "${schema}". Set ?schema=public in ` +
      'DATABASE_URL to confirm that. A separate site needs another role or database.',
  };
}

/** The number of migrations in the transaction that created the tables in `public`, or 0 if the role has none there. */
async function countInitialMigrations(client: pg.ClientBase): Promise<number> {
  if (!(await isTableWritable(client, 'public', HISTORY_TABLE))) return 0;
  const { rowCount } = await client.query(
    `SELECT FROM public.${HISTORY_TABLE}
     WHERE started_at IN (SELECT started_at FROM public.${HISTORY_TABLE} WHERE migration_name = $1)`,
    [FIRST_MIGRATION],
  );
  return rowCount ?? 0;
}

async function hasPlayers(client: pg.ClientBase, schema: string): Promise<boolean> {
  if (!(await isTableWritable(client, schema, 'players'))) return false;
  const { rowCount } = await client.query(
    `SELECT FROM ${pg.escapeIdentifier(schema)}.players WHERE bot IS NULL LIMIT 1`,
  );
  return rowCount === 1;
}

async function isTableWritable(client: pg.ClientBase, schema: string, table: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE nspname = $1 AND relname = $2
       AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(pg_class.oid, 'INSERT')`,
    [schema, table],
  );
  return rowCount === 1;
}
