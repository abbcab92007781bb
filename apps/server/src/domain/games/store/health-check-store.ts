import type pg from 'pg';
import type { Database } from '../../../platform/db/database.ts';
import { getErrorCode } from '../../../platform/files/storage-error.ts';
import { createBatcher } from '../../../platform/scheduler/batch.ts';

type AppendConnection = Pick<Database, 'runPriorityQuery'>;

export interface HealthCheck {
  /** The connection for appends, whose failures the check observes. */
  readonly appendConnection: AppendConnection;
  /** Whether a move can be stored. Concurrent calls share the next probe, so more calls add no queries. */
  readonly isHealthy: () => Promise<boolean>;
}

const PROBE_INTERVAL_MS = 250;
/** How long a storage error of an append counts, unless a later append succeeds. Clients resend sooner than this. */
export const APPEND_FAILURE_TTL_MS = 5000;
/** The SQLSTATE classes for insufficient resources, I/O errors and corrupt data. */
const STORAGE_SQLSTATES = /^(53|58|XX)/;

/**
 * Commits a new version of one run's row, with the same values. It skips locked rows, so that it cannot delay the
 * appends behind it. With no runs it still fails on a read-only database.
 */
const REWRITE_ONE_RUN = {
  name: 'rewrite-one-run',
  text: `
    UPDATE runs SET seq = seq
    WHERE (game_id, player_id) = (
      SELECT game_id, player_id FROM runs ORDER BY game_id, player_id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
    )`,
};

export function createHealthCheck(
  database: AppendConnection,
  getMonotonicMs = (): number => performance.now(),
): HealthCheck {
  const runProbe = createBatcher<null, boolean>(
    async () => {
      await database.runPriorityQuery(REWRITE_ONE_RUN);
      return () => true;
    },
    { maxSize: Infinity, intervalMs: PROBE_INTERVAL_MS },
  );

  // On a full disk the probe's row may fit in its page while an append's row does not.
  let appendFailedAt = -Infinity;
  async function runPriorityQuery<Row extends object>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>> {
    try {
      const result = await database.runPriorityQuery<Row>(query);
      appendFailedAt = -Infinity;
      return result;
    } catch (error) {
      if (STORAGE_SQLSTATES.test(getErrorCode(error))) appendFailedAt = getMonotonicMs();
      throw error;
    }
  }

  return {
    appendConnection: { runPriorityQuery },
    isHealthy: async () =>
      (await runProbe(null).catch(() => false)) && getMonotonicMs() - appendFailedAt >= APPEND_FAILURE_TTL_MS,
  };
}
