import pg from 'pg';
import { describePostgresError, isConnectionLimitError } from './postgres-errors.ts';
import { PostgresPool, QUERY_TIMEOUT_MS } from './postgres-pool.ts';
import { type PostgresTarget, resolvePostgresTarget } from './postgres-target.ts';

/** Two servers and a command then fit in PgBouncer's `default_pool_size` of 20. */
const MAX_DEFAULT_POOL_SIZE = 8;
const RECONNECT_INTERVAL_MS = 1000;

/** PostgreSQL does not notice a closed socket while it waits for a lock, so it must also end abandoned work itself. */
const TIMEOUT_SETTINGS = {
  statement_timeout: QUERY_TIMEOUT_MS,
  idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
};

/** Forces one cached plan that looks up each row by its key, and so locks the rows in the order given. */
const INDEX_LOOKUP_SETTINGS = {
  enable_indexscan: 'on',
  enable_nestloop: 'on',
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  enable_hashjoin: 'off',
  enable_mergejoin: 'off',
  plan_cache_mode: 'force_generic_plan',
};

/** The default leaves room for a second server, and for the two connections of a command. */
function resolvePoolSize(configuredSize: number | undefined, connectionLimit: number): number {
  const size =
    configuredSize ?? Math.max(1, Math.min(MAX_DEFAULT_POOL_SIZE, Math.floor((connectionLimit - 2) / 2) - 1));
  if (size + 1 <= connectionLimit) return size;
  throw new Error(
    `its connection limit is ${connectionLimit}, but a server needs DATABASE_POOL_SIZE (${size}) and one for moves. ` +
      (connectionLimit > 1
        ? `Raise the limit, or set DATABASE_POOL_SIZE to ${connectionLimit - 1} or less.`
        : 'Raise the limit.'),
  );
}

/** A server's connections to PostgreSQL: a pool, and one that is reserved for moves and also receives notifications. */
export class PostgresConnections {
  readonly pool: PostgresPool;
  readonly schema: string;
  readonly #warnings: readonly string[];
  readonly #reservedPool: PostgresPool;
  readonly #listeners = new Map<string, () => void>();
  #reconnectTimer: NodeJS.Timeout | undefined;

  static async open(databaseUrl: string, poolSize: number | undefined): Promise<PostgresConnections> {
    const connections = new PostgresConnections(await resolvePostgresTarget(databaseUrl), poolSize);
    try {
      await connections.#connect();
    } catch (error) {
      await connections.close();
      throw error;
    }
    return connections;
  }

  private constructor(target: PostgresTarget, poolSize: number | undefined) {
    this.schema = target.schema;
    this.#warnings = target.warnings;
    const size = resolvePoolSize(poolSize, target.connectionLimit);
    this.pool = new PostgresPool(target, { size, settings: TIMEOUT_SETTINGS });
    this.#reservedPool = new PostgresPool(target, {
      size: 1,
      settings: { ...TIMEOUT_SETTINGS, ...INDEX_LOOKUP_SETTINGS },
      onSessionStart: async (client) => {
        for (const channel of this.#listeners.keys()) await client.query(formatListenStatement(channel));
      },
    });
    this.#reservedPool.on('connect', (client) =>
      client.on('notification', ({ channel, payload }) => {
        // Channels belong to the database, which sites in other schemas may share.
        if (payload === target.schema) this.#listeners.get(channel)?.();
      }),
    );
    enforceCheckoutTimeout(this.#reservedPool);
  }

  /** Opens the reserved connection, which is then reopened whenever it is lost, and the pool's first. */
  async #connect(): Promise<void> {
    const processIds = new Set<number | undefined>();
    for (const pool of [this.#reservedPool, this.pool])
      processIds.add((await pool.query<{ id: number }>('SELECT pg_backend_pid() AS id')).rows[0]?.id);
    if (processIds.size === 1)
      throw new Error(
        'its pooler shares sessions between clients. Use pool_mode = session, or connect directly.',
      );

    this.#reconnectTimer = setInterval(() => {
      if (this.#reservedPool.totalCount === 0) this.runReservedQuery({ text: 'SELECT' }).catch(() => null);
    }, RECONNECT_INTERVAL_MS).unref();
  }

  setWarningLogger(logWarning: (message: string) => void): void {
    this.pool.logWarning = logWarning;
    for (const warning of this.#warnings) logWarning(warning);
  }

  async runReservedQuery<Row extends object>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>> {
    try {
      return await this.#reservedPool.query<Row>(query);
    } catch (error) {
      if (!isConnectionLimitError(error)) throw error;
      this.pool.releaseConnection(error).catch(() => null);
      throw new Error(`Cannot reopen the connection for moves: ${describePostgresError(error)}`, {
        cause: error,
      });
    }
  }

  async sendNotification(channel: string): Promise<void> {
    await this.pool.query('SELECT pg_notify($1, $2)', [channel, this.schema]);
  }

  /** Sets the listener of `channel`, and returns a function that removes it. */
  async listenForNotifications(channel: string, listener: () => void): Promise<() => void> {
    this.#listeners.set(channel, listener);
    // After a failure, the next session runs the statement.
    await this.runReservedQuery({ text: formatListenStatement(channel) }).catch(() => null);
    return () => void this.#listeners.delete(channel);
  }

  async close(): Promise<void> {
    clearInterval(this.#reconnectTimer);
    await Promise.all([this.#reservedPool.end(), this.pool.end()]);
  }
}

const formatListenStatement = (channel: string): string => `LISTEN ${pg.escapeIdentifier(channel)}`;

/**
 * An unresponsive database would block every move indefinitely. A query timeout is not enough: it leaves the
 * connection in the pool, perhaps inside a transaction that a later append would join and never commit.
 */
export function enforceCheckoutTimeout(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    timers.set(
      client,
      setTimeout(() => client.connection.stream.destroy(), QUERY_TIMEOUT_MS),
    ),
  );
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}
