import type { Transaction } from '../../../platform/db/database.ts';
import { createBatcher } from '../../../platform/scheduler/batch.ts';
import { ENTRY_BYTES, type MoveLog } from '../model/encoding.ts';

/** The moves of a run after the first `skipCount`, up to and including `seq`. */
interface LogRange {
  readonly gameId: string;
  readonly playerId: string;
  readonly skipCount: number;
  readonly seq: number;
}

/** Resolves to undefined if the run no longer exists. */
export type LogLoader = (range: LogRange) => Promise<MoveLog | undefined>;

/** A query for this many moves takes a millisecond or two on the embedded database. */
const MAX_MOVES_PER_QUERY = 10_000;
/** Looking up a run costs about as much as reading this many of its moves. */
const MIN_MOVES_PER_RANGE = 100;

/** Reads many short logs in one query, and long ones in several. */
export const createLogLoader = (tx: Transaction): LogLoader =>
  createBatcher(
    async (ranges: LogRange[]) => {
      const rows = await tx.$queryRaw<{ entries: Uint8Array | null }[]>`
        SELECT (
          SELECT substr(log, skip_count * ${ENTRY_BYTES}::int + 1, (requested.seq - skip_count) * ${ENTRY_BYTES}::int)
          FROM runs WHERE game_id = requested.game_id AND player_id = requested.player_id
        ) AS entries
        FROM unnest(
          ${ranges.map(({ gameId }) => gameId)}::text[], ${ranges.map(({ playerId }) => playerId)}::text[],
          ${ranges.map(({ skipCount }) => skipCount)}::int[], ${ranges.map(({ seq }) => seq)}::int[]
        ) WITH ORDINALITY AS requested(game_id, player_id, skip_count, seq, position)
        ORDER BY position`;
      return (range) => {
        const entries = rows[ranges.indexOf(range)]?.entries;
        return entries ? Buffer.from(entries) : undefined;
      };
    },
    {
      maxSize: MAX_MOVES_PER_QUERY,
      getItemSize: ({ skipCount, seq }) => Math.max(MIN_MOVES_PER_RANGE, seq - skipCount),
    },
  );
