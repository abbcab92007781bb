import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { UserError } from '../errors/user-error.ts';
import { lockDirectory } from '../files/directory-lock.ts';
import { assertFreeSpace, describeStorageError, isResourceShortage } from '../files/storage-error.ts';
import { DatabaseThread } from './database-thread.ts';

const RESTART_DELAY_MS = 1000;
/** After this many consecutive failures, other than resource shortages, the database is not restarted. */
const MAX_FAILURE_COUNT = 3;
/** A failure after this much uptime does not count as consecutive. */
const STABLE_UPTIME_MS = 30_000;
const STALL_CHECK_INTERVAL_MS = 1000;
/** Checks are counted instead of time, so that a suspended process or a sleeping computer is not a stall. */
const MAX_STALLED_CHECK_COUNT = 30;

export const getPgliteDirectory = (dataDir: string): string => join(dataDir, 'pglite');

export async function startEmbeddedDatabase(
  dataDir: string,
  workerFile: URL,
  isTemporary = false,
): Promise<EmbeddedDatabase> {
  const unlock = await lockDirectory(dataDir);
  const startThread = async (): Promise<DatabaseThread> => {
    await assertFreeSpace(dataDir);
    const thread = new DatabaseThread(workerFile, { directory: getPgliteDirectory(dataDir), isTemporary });
    await thread.ready;
    return thread;
  };
  try {
    return new EmbeddedDatabase({ dataDir, startThread, unlock }, await startThread());
  } catch (error) {
    await unlock();
    throw new UserError(`Cannot open the database in ${dataDir}: ${describeStorageError(error)}`);
  }
}

interface EmbeddedDatabaseDependencies {
  readonly dataDir: string;
  readonly startThread: () => Promise<DatabaseThread>;
  readonly unlock: () => Promise<void>;
}

/** Runs PGlite, which blocks its thread, in a worker that `pg` can talk to as it does to PostgreSQL. */
export class EmbeddedDatabase {
  // PGlite has a single session. `ssl` is set so that PGSSLMODE in the environment cannot turn it on.
  readonly connection: pg.PoolConfig = {
    stream: () => this.#thread.openSocket(),
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
  };
  readonly #deps: EmbeddedDatabaseDependencies;
  /** Remains the failed thread, which rejects every connection, until a restart succeeds. */
  #thread: DatabaseThread;
  #pendingRestart: Promise<void> | undefined;
  #isStopping = false;

  constructor(deps: EmbeddedDatabaseDependencies, thread: DatabaseThread) {
    this.#deps = deps;
    this.#thread = thread;
  }

  /** The files can be copied until the returned function is called: see snapshot.ts. */
  suspendCheckpoints(): Promise<() => void> {
    return this.#thread.suspendCheckpoints();
  }

  /**
   * Restarts the database after each failure or stall, until `stop` is called. It waits out a resource shortage of any
   * duration, and rejects with a `UserError` if other failures persist.
   */
  async superviseThread(logWarning: (message: string) => void): Promise<void> {
    const subject = `The database in ${this.#deps.dataDir}`;
    let failureCount = 0;
    for (;;) {
      const startedAt = performance.now();
      let failure: unknown = await waitForFailure(this.#thread);
      if (performance.now() - startedAt >= STABLE_UPTIME_MS) failureCount = 0;

      for (const failedThread = this.#thread; this.#thread === failedThread;) {
        if (this.#isStopping) return;
        const cause = describeStorageError(failure);
        if (!isResourceShortage(failure)) failureCount += 1;
        if (failureCount >= MAX_FAILURE_COUNT)
          throw new UserError(`${subject} cannot be restarted: ${cause}`);
        logWarning(`${subject} has stopped, and will be restarted: ${cause}`);
        await sleep(RESTART_DELAY_MS);
        await (this.#pendingRestart = this.#restartThread().catch(
          (error: unknown) => void (failure = error),
        ));
      }
      logWarning(`${subject} is running again.`);
    }
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#pendingRestart;
    await this.#thread.stop();
    await this.#deps.unlock();
  }

  async #restartThread(): Promise<void> {
    if (this.#isStopping) return;
    // If the files are gone, a start would create an empty database.
    await access(join(getPgliteDirectory(this.#deps.dataDir), 'PG_VERSION'));
    this.#thread = await this.#deps.startThread();
  }
}

/** Resolves to the reason once `thread` has exited. Terminates it if it stalls. */
function waitForFailure(thread: DatabaseThread): Promise<Error> {
  let lastProgressCount = thread.progressCount;
  let stalledCheckCount = 0;
  const timer = setInterval(() => {
    stalledCheckCount = thread.progressCount === lastProgressCount ? stalledCheckCount + 1 : 0;
    lastProgressCount = thread.progressCount;
    if (stalledCheckCount === MAX_STALLED_CHECK_COUNT)
      void thread.terminate(new Error(`it made no progress for ${MAX_STALLED_CHECK_COUNT} s.`));
  }, STALL_CHECK_INTERVAL_MS);
  return thread.exited.finally(() => clearInterval(timer));
}
