import type { Database } from '../../../platform/db/database.ts';
import { createBatcher } from '../../../platform/scheduler/batch.ts';

/** New moves for one run, with the state that they were validated against. */
export interface Append {
  readonly gameId: string;
  readonly playerId: string;
  readonly gameVersion: number;
  readonly expectedSeq: number;
  readonly seq: number;
  readonly entries: Buffer;
  /** Whether the game now needs settlement. It is stored with the moves, so that a crash loses no result. */
  readonly marksDue: boolean;
}

/** Resolves to true once committed, or to false if the conditional update matched no row and nothing was stored. */
export type Appender = (append: Append) => Promise<boolean>;

/** A commit costs as much as storing about twenty moves, so commits are at least this far apart. */
const BATCH_INTERVAL_MS = 9;
const COLUMNS = ['gameId', 'playerId', 'gameVersion', 'expectedSeq', 'seq', 'entries'] as const;

const CONDITIONAL_UPDATE = `
  UPDATE runs SET log = log || batch.entries, seq = batch.seq
  FROM unnest($1::text[], $2::text[], $3::int[], $4::int[], $5::int[], $6::bytea[])
    WITH ORDINALITY AS batch(game_id, player_id, game_version, expected_seq, seq, entries, position)
  WHERE runs.game_id = batch.game_id AND runs.player_id = batch.player_id
    AND runs.seq = batch.expected_seq AND runs.game_version = batch.game_version
  RETURNING batch.position::int`;

const APPEND = { name: 'append', text: CONDITIONAL_UPDATE };

/** For the rare batch that ends a run. */
const APPEND_AND_MARK_DUE = {
  name: 'append-and-mark-due',
  text: `
    WITH appended AS (${CONDITIONAL_UPDATE}, batch.game_id), due AS (
      INSERT INTO deadlines (game_id, due_at)
      SELECT DISTINCT game_id, 'epoch'::timestamp FROM appended WHERE ($7::bool[])[position] ORDER BY game_id
      ON CONFLICT (game_id) DO UPDATE SET due_at = excluded.due_at
    )
    SELECT position FROM appended`,
};

const compareIds = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Rows are locked in batch order, which must match the order in `lockGame`. */
const compareLockOrder = (a: Append, b: Append): number =>
  compareIds(a.gameId, b.gameId) || compareIds(a.playerId, b.playerId);

/** Stores the moves of many runs in one statement. A run may have only one append in flight. */
export const createAppender = (database: Pick<Database, 'runPriorityQuery'>): Appender =>
  createBatcher(
    async (appends: Append[]) => {
      const batch = appends.toSorted(compareLockOrder);
      const values: unknown[] = COLUMNS.map((column) => batch.map((append) => append[column]));
      const query = batch.some((append) => append.marksDue)
        ? { ...APPEND_AND_MARK_DUE, values: [...values, batch.map((append) => append.marksDue)] }
        : { ...APPEND, values };
      const { rows } = await database.runPriorityQuery<{ position: number }>(query);
      const stored = new Set(rows.map(({ position }) => batch[position - 1]));
      return (append) => stored.has(append);
    },
    { maxSize: 1000, intervalMs: BATCH_INTERVAL_MS },
  );
