import type { LeaderboardEntry } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import { Prisma } from '../../platform/db/generated/client.ts';
import type { Day } from '../../platform/time/day.ts';
import { buildSortKey, type DailyTable, selectBands, selectResultsFromBand } from './band-queries.ts';

export type DailyResult = Omit<LeaderboardEntry, 'rank'>;

interface LeaderboardSummary {
  deck: Uint8Array | null;
  par: number | null;
  total: number;
  previousDay: Day | null;
  nextDay: Day | null;
}

const RESULT_COLUMNS = Prisma.sql`
  player_id AS "playerId", name, tag, game_id AS "gameId", result.fewest_left AS "fewestLeft", result.moves, undos,
  result.time_ms AS "timeMs"`;

const buildOrderingFilter = ({ ordering }: DailyTable): Prisma.Sql =>
  Prisma.raw(ordering === 'time' ? 'result.fewest_left = 0' : 'true');

export const listResultPage = (
  tx: Transaction,
  table: DailyTable,
  offset: number,
  limit: number,
): Promise<DailyResult[]> => tx.$queryRaw`
  SELECT ${RESULT_COLUMNS}
  FROM (
    SELECT * FROM (
      SELECT *, sum(size) OVER (ORDER BY ${buildSortKey('bands', table.ordering)} ROWS UNBOUNDED PRECEDING) - size AS ahead
      FROM (${selectBands(table)}) AS bands
    ) AS ranked
    WHERE ${offset}::int < ahead + size ORDER BY ${buildSortKey('ranked', table.ordering)} LIMIT 1
  ) AS band,
    LATERAL (${selectResultsFromBand(table, Prisma.raw('*'))} OFFSET ${offset}::int - band.ahead LIMIT ${limit}) AS result,
    LATERAL (SELECT name, tag FROM players WHERE id = player_id LIMIT 1) AS player
  WHERE ${buildOrderingFilter(table)}
  ORDER BY ${buildSortKey('result', table.ordering)}`;

export async function findPlayerResult(
  tx: Transaction,
  table: DailyTable,
  playerId: string | null,
): Promise<DailyResult | undefined> {
  if (playerId === null) return undefined;
  // The CTE filters only by primary key columns. Otherwise the planner may scan a new day, for which it has no statistics.
  const [result] = await tx.$queryRaw<DailyResult[]>`
    WITH result AS MATERIALIZED (SELECT * FROM daily_entries WHERE player_id = ${playerId} AND day = ${table.day})
    SELECT ${RESULT_COLUMNS} FROM result JOIN players ON players.id = ${playerId}
    WHERE variant = ${table.variant} AND listed AND ${buildOrderingFilter(table)}`;
  return result;
}

export async function getLeaderboardSummary(tx: Transaction, table: DailyTable): Promise<LeaderboardSummary> {
  const { variant, day } = table;
  const [summary] = await tx.$queryRaw<[LeaderboardSummary]>`
    SELECT deck, par,
      (SELECT coalesce(sum(size), 0)::int FROM (${selectBands(table)}) AS bands) AS total,
      (SELECT max(day) FROM daily_deals WHERE variant = ${variant} AND day < ${day}) AS "previousDay",
      (SELECT min(day) FROM daily_deals WHERE variant = ${variant} AND day > ${day}) AS "nextDay"
    FROM (SELECT) AS single_row LEFT JOIN daily_deals ON variant = ${variant} AND day = ${day}`;
  return summary;
}
