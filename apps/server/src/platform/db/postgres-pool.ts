import pg from 'pg';
import {
  describePostgresError,
  FIRST_QUERY_TIMEOUT_MESSAGE,
  isConnectionLimitError,
} from './postgres-errors.ts';

export const QUERY_TIMEOUT_MS = 6000;

export const CLIENT_OPTIONS = {
  connectionTimeoutMillis: QUERY_TIMEOUT_MS,
  fallback_application_name: 'pyramid-race',
  // A firewall may drop a long-idle connection without notifying either end.
  keepAlive: true,
  keepAliveInitialDelayMillis: 60_000,
};

/** How long a pool stays below its configured size after a connection limit was reached. */
const SIZE_REDUCTION_MS = 60_000;

type SessionSettings = Readonly<Record<string, string | number>>;

/** These override what the operator has set for the server, the database or the role. */
const SESSION_SETTINGS: SessionSettings = {
  // The text formats that `pg` and Prisma write and parse.
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  extra_float_digits: 3,
  bytea_output: 'hex',
  array_nulls: 'on',
  standard_conforming_strings: 'on',
  quote_all_identifiers: 'off',
  // The semantics that the queries assume. In the role `replica`, triggers and foreign keys are not enforced.
  transform_null_equals: 'off',
  default_transaction_isolation: 'read committed',
  session_replication_role: 'origin',
  // Migrations and backups take any time. A server's pools set their own timeouts.
  statement_timeout: 0,
  lock_timeout: 0,
  transaction_timeout: 0,
  idle_in_transaction_session_timeout: 0,
  idle_session_timeout: 0,
  // Compiling a query, or starting workers for it, takes longer than any of ours runs.
  jit: 'off',
  max_parallel_workers_per_gather: 0,
};

/**
 * The filter skips settings that this version of PostgreSQL lacks, and unchanged ones, which may need a superuser.
 * With `synchronous_commit` off, a crash would lose acknowledged moves. Its other values are left to the operator.
 */
const APPLY_SETTINGS = `
  SELECT set_config(key, value, false) FROM json_each_text($1) WHERE current_setting(key, true) <> value
  UNION ALL
  SELECT set_config('synchronous_commit', 'local', false) WHERE current_setting('synchronous_commit') = 'off'`;

export interface PoolTarget {
  readonly connectionString: string;
  readonly schema: string;
}

interface PoolOptions {
  readonly size: number;
  readonly settings?: SessionSettings;
  readonly onSessionStart?: (client: pg.ClientBase) => Promise<unknown>;
}

type ConnectCallback = Parameters<pg.Pool['connect']>[0];

/** `pg`'s own timeout ends at authentication, which a pooler completes even when it has no connection to assign. */
export async function runFirstQueries<Result>(
  client: pg.Client,
  timeoutMs: number,
  runQueries: () => Promise<Result>,
): Promise<Result> {
  const timer = setTimeout(
    () => client.connection.stream.destroy(new Error(FIRST_QUERY_TIMEOUT_MESSAGE)),
    timeoutMs,
  );
  return runQueries().finally(() => clearTimeout(timer));
}

/** A lost connection rejects the query that is using it. Without a listener, the error would also crash the process. */
export const ignoreConnectionErrors = (pool: pg.Pool): pg.Pool =>
  pool.on('error', () => null).on('connect', (client) => client.on('error', () => null));

/** A pool with fixed session settings. If no more connections are granted, it queues for those that it has. */
export class PostgresPool extends pg.Pool {
  logWarning?: (message: string) => void;
  readonly #size: number;
  readonly #readyClients = new Set<pg.Client>();
  #sizeResetTimer: NodeJS.Timeout | undefined;

  constructor({ connectionString, schema }: PoolTarget, { size, settings, onSessionStart }: PoolOptions) {
    // Opening a connection takes longer than most queries, and it starts with cold caches, so idle ones are kept.
    super({ connectionString, ...CLIENT_OPTIONS, max: size, idleTimeoutMillis: 0 });
    this.#size = size;
    ignoreConnectionErrors(this);

    const json = JSON.stringify({
      ...SESSION_SETTINGS,
      search_path: pg.escapeIdentifier(schema),
      ...settings,
    });
    const startSession = async (client: pg.Client): Promise<void> => {
      // With other connections to fall back on, the caller's own timeout must leave time to use them.
      const timeoutMs = this.#readyClients.size > 0 ? QUERY_TIMEOUT_MS / 2 : QUERY_TIMEOUT_MS;
      await runFirstQueries(client, timeoutMs, async () => {
        await client.query(APPLY_SETTINGS, [json]);
        await onSessionStart?.(client);
      });
      this.#readyClients.add(client);
    };
    Object.assign(this.options, { onConnect: startSession });
    this.on('remove', (client) => this.#readyClients.delete(client));
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: ConnectCallback): void;
  override connect(callback?: ConnectCallback): Promise<pg.PoolClient> | undefined {
    const checkout = super.connect().catch((error: unknown) => {
      if (!isConnectionLimitError(error) || this.#readyClients.size === 0) throw error;
      this.#reduceSize(this.#readyClients.size, error);
      return super.connect();
    });
    if (!callback) return checkout;
    checkout.then(
      (client) => callback(undefined, client, (error?: Error) => client.release(error)),
      (error: unknown) => callback(error as Error, undefined, () => null),
    );
    return undefined;
  }

  /** Closes one connection, unless it is the last, so that another pool can open one. */
  async releaseConnection(limitError: unknown): Promise<void> {
    if (this.#readyClients.size < 2) return;
    this.#reduceSize(this.#readyClients.size - 1, limitError);
    (await this.connect()).release(true);
  }

  #reduceSize(size: number, limitError: unknown): void {
    this.options.max = Math.min(this.options.max, size);
    this.logWarning?.(`The database pool is below its configured size: ${describePostgresError(limitError)}`);
    clearTimeout(this.#sizeResetTimer);
    this.#sizeResetTimer = setTimeout(() => (this.options.max = this.#size), SIZE_REDUCTION_MS).unref();
  }
}
