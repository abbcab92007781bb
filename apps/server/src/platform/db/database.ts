import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import type { Installation } from '../config/installation.ts';
import type { EmbeddedDatabase } from '../embedded-db/embedded-database.ts';
import { connectDatabase, createStorageError, runInTransaction, type StorageSettings } from './connection.ts';
import { Prisma, PrismaClient } from './generated/client.ts';
import { applyMigrations, readMigrations } from './migrations.ts';
import { enforceCheckoutTimeout, PostgresConnections } from './postgres-connections.ts';
import { isConnectionLimitError } from './postgres-errors.ts';
import { QUERY_TIMEOUT_MS } from './postgres-pool.ts';

export type Transaction = Prisma.TransactionClient;

export interface Database {
  readonly prisma: PrismaClient;
  readonly pool: pg.Pool;
  /** Exactly one of `embedded` and `postgres` is set. */
  readonly embedded: EmbeddedDatabase | undefined;
  readonly postgres: PostgresConnections | undefined;
  /** For appending moves: it waits behind no other query, and bypasses Prisma, which would cost more than the move. */
  runPriorityQuery<Row extends object>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>>;
  isAvailable(): Promise<boolean>;
  close(): Promise<void>;
}

/** Connects to PostgreSQL or starts the embedded database, and migrates it. Callers need not know which it is. */
export async function openDatabase(storage: StorageSettings, installation: Installation): Promise<Database> {
  const { databaseUrl, databasePoolSize } = storage;
  const postgres = databaseUrl
    ? await PostgresConnections.open(databaseUrl, databasePoolSize).catch((error: unknown) => {
        throw createStorageError(storage, error);
      })
    : undefined;
  const connection = postgres ?? (await connectDatabase(storage, installation));
  const { pool } = connection;
  const embedded = 'embedded' in connection ? connection.embedded : undefined;
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema: postgres?.schema }),
    transactionOptions: { maxWait: QUERY_TIMEOUT_MS, timeout: QUERY_TIMEOUT_MS },
    // The longer formats quote the bundle's source in every error.
    errorFormat: 'minimal',
  });

  const close = async (): Promise<void> => {
    await prisma.$disconnect();
    await connection.close();
  };

  try {
    const migrations = await readMigrations(installation.migrations);
    await runInTransaction(pool, (client) => applyMigrations(client, migrations));
  } catch (error) {
    await close();
    throw createStorageError(storage, error);
  }

  // After the migrations, which may take any time.
  if (postgres) enforceCheckoutTimeout(pool);
  const runPriorityQuery: Database['runPriorityQuery'] = (query) =>
    postgres?.runReservedQuery(query) ?? queryAtQueueHead(pool, query);

  const isAvailable = (): Promise<boolean> =>
    pool.query('SELECT 1').then(
      () => true,
      () => false,
    );
  return { prisma, pool, embedded, postgres, runPriorityQuery, isAvailable, close };
}

/** The embedded database has one connection, and `pg` has no public API for a priority in its queue. */
function queryAtQueueHead<Row extends object>(
  pool: pg.Pool,
  query: pg.QueryConfig,
): Promise<pg.QueryResult<Row>> {
  const result = pool.query<Row>(query);
  const { _pendingQueue: pendingQueue } = pool as unknown as { _pendingQueue: unknown[] };
  pendingQueue.unshift(...pendingQueue.splice(-1));
  return result;
}

export const isUniqueViolation = (error: unknown): boolean =>
  error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';

/** Prisma's codes for a lost or unavailable connection, a transaction timeout, and a deadlock. */
const TRANSIENT_CODES = /^P(1001|1008|1017|2024|2028|2034|2037)$/;
/** The messages of `pg` and PostgreSQL for the same conditions, to which Prisma gives no code. */
const TRANSIENT_MESSAGES =
  /connection terminated|terminating connection|not queryable|trying to connect|ECONNRESET|EPIPE|deadlock detected|statement timeout/i;

/** Whether a retry of the same request may succeed. */
export const isTransientError = ({ code = '', message }: { code?: string; message: string }): boolean =>
  TRANSIENT_CODES.test(code) || TRANSIENT_MESSAGES.test(message) || isConnectionLimitError(message);
