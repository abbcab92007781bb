import pg from 'pg';
import type { Installation } from '../config/installation.ts';
import type { Settings } from '../config/settings.ts';
import { type EmbeddedDatabase, startEmbeddedDatabase } from '../embedded-db/embedded-database.ts';
import { UserError } from '../errors/user-error.ts';
import { describePostgresError } from './postgres-errors.ts';
import { ignoreConnectionErrors, PostgresPool, QUERY_TIMEOUT_MS } from './postgres-pool.ts';
import { resolvePostgresTarget } from './postgres-target.ts';

/** The settings that select and size the database. */
export type StorageSettings = Pick<Settings, 'databaseUrl' | 'dataDir'> &
  Partial<Pick<Settings, 'databasePoolSize'>>;

export interface DatabaseConnection {
  readonly pool: pg.Pool;
  readonly embedded: EmbeddedDatabase | undefined;
  close(): Promise<void>;
}

/** Omits the URL, which may hold a password. */
export const describeStorage = ({ databaseUrl, dataDir }: StorageSettings): string =>
  databaseUrl ? 'the database at DATABASE_URL' : `the database in ${dataDir}`;

export const createStorageError = (storage: StorageSettings, cause: unknown): UserError =>
  new UserError(`Cannot use ${describeStorage(storage)}: ${describePostgresError(cause)}`);

/** Opens one connection, without migrating, and with no limit on the duration of a query. */
export async function connectDatabase(
  storage: StorageSettings & { isTemporary?: boolean },
  installation: Installation,
): Promise<DatabaseConnection> {
  const { databaseUrl, dataDir, isTemporary } = storage;
  if (databaseUrl) {
    const target = await resolvePostgresTarget(databaseUrl).catch((error: unknown) => {
      throw createStorageError(storage, error);
    });
    const pool = new PostgresPool(target, { size: 1 });
    return { pool, embedded: undefined, close: () => pool.end() };
  }

  const embedded = await startEmbeddedDatabase(dataDir, installation.embeddedWorker, isTemporary);
  const pool = ignoreConnectionErrors(
    new pg.Pool({ connectionTimeoutMillis: QUERY_TIMEOUT_MS, ...embedded.connection }),
  );
  return {
    pool,
    embedded,
    async close() {
      await pool.end();
      await embedded.stop();
    },
  };
}

export async function runInTransaction<Result>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Dropping the connection rolls back.
    client.release(true);
    throw error;
  }
}
