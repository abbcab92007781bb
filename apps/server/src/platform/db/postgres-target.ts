import pg from 'pg';
import { getErrorMessage } from '../errors/user-error.ts';
import { getErrorCode } from '../files/storage-error.ts';
import { CLIENT_OPTIONS, type PoolTarget, QUERY_TIMEOUT_MS, runFirstQueries } from './postgres-pool.ts';
import { selectSchema } from './postgres-schema.ts';
import { parsePostgresUrl } from './postgres-url.ts';

/** What DATABASE_URL resolves to. */
export interface PostgresTarget extends PoolTarget {
  readonly warnings: readonly string[];
  /** The lowest of the role's, the database's and the server's limits. A pooler's is not visible. */
  readonly connectionLimit: number;
}

const CONNECTION_LIMIT_QUERY = `
  SELECT least(
    current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int,
    CASE WHEN NOT rolsuper THEN least(nullif(rolconnlimit, -1), nullif(datconnlimit, -1)) END
  ) AS "connectionLimit"
  FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()`;

/** Connects once, to negotiate TLS and to read the schema and the connection limit. */
export async function resolvePostgresTarget(databaseUrl: string): Promise<PostgresTarget> {
  const { connectionStrings, schema: requestedSchema } = parsePostgresUrl(databaseUrl);
  const { client, connectionString } = await connectWithFallback(connectionStrings);
  try {
    return await runFirstQueries(client, QUERY_TIMEOUT_MS, async () => {
      const { rows } = await client.query<{ connectionLimit: number }>(CONNECTION_LIMIT_QUERY);
      const connectionLimit = rows[0]?.connectionLimit ?? Infinity;
      const { schema, warning } = await selectSchema(client, requestedSchema);
      const warnings = [warning, await checkEncoding(client)].filter((message) => message !== undefined);
      return { connectionString, connectionLimit, schema, warnings };
    });
  } finally {
    await client.end();
  }
}

async function checkEncoding(client: pg.ClientBase): Promise<string | undefined> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8') return undefined;
  return `The database's encoding is ${encoding}, so some names cannot be stored. Restore a backup into a UTF8 database.`;
}

/** Whether the server rejected the presence or absence of TLS. SQLSTATE 28000 includes a mismatch in pg_hba.conf. */
const isTlsMismatch = (error: unknown): boolean =>
  getErrorCode(error) === '28000' || /does not support SSL|SSL required/.test(getErrorMessage(error));

async function connectWithFallback(
  connectionStrings: readonly string[],
): Promise<{ client: pg.Client; connectionString: string }> {
  const errors: unknown[] = [];
  for (const connectionString of connectionStrings) {
    const client = new pg.Client({ connectionString, ...CLIENT_OPTIONS }).on('error', () => null);
    try {
      await client.connect();
      return { client, connectionString };
    } catch (error) {
      client.connection.stream.destroy();
      if (!isTlsMismatch(error)) throw error;
      errors.push(error);
    }
  }
  // PostgreSQL's own error says more than the lack of TLS.
  throw errors.find((error) => error instanceof pg.DatabaseError) ?? errors[0];
}
