import type { Transaction } from '../../../platform/db/database.ts';
import { ENTRY_BYTES, getLastMoveTime } from '../model/encoding.ts';

export const hasGameInProgress = async (tx: Transaction): Promise<boolean> =>
  (await tx.deadline.count({ where: { game: { startsAt: { not: null } } }, take: 1 })) > 0;

/** The time of the latest start or move among the games being played, or 0. A bot's log also holds future moves. */
export async function findLatestPlayTime(tx: Transaction): Promise<number> {
  const runs = await tx.$queryRaw<{ startsAt: Date; lastEntry: Uint8Array }[]>`
    SELECT starts_at AS "startsAt", substring(log FROM length(log) - ${ENTRY_BYTES}::int + 1) AS "lastEntry"
    FROM deadlines JOIN games g ON g.id = deadlines.game_id JOIN runs ON runs.game_id = g.id
      JOIN players p ON p.id = player_id
    WHERE phase = 'playing' AND p.bot IS NULL`;
  return runs.reduce(
    (latest, run) => Math.max(latest, run.startsAt.getTime() + getLastMoveTime(Buffer.from(run.lastEntry))),
    0,
  );
}
