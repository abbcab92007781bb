// A league's table is read a page of members at a time, because on the embedded database a query blocks every move.
import type { DailyVariant, LeagueDay } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import { Prisma } from '../../platform/db/generated/client.ts';
import type { Day } from '../../platform/time/day.ts';
import { readMemberPages, selectMemberPage } from './queries.ts';

interface TableRange {
  readonly id: string;
  readonly variant: DailyVariant;
  readonly from: Day;
  readonly to: Day;
}

/** A lower `sortKey` is a better result. */
export type DayResult = Omit<LeagueDay['entries'][number], 'rank' | 'points'> & {
  sortKey: number;
  arrival: number;
};

/** `days[i]` is the day of the month of the result `sortKeys[i]`. */
export interface MemberResults {
  readonly playerId: string;
  readonly name: string;
  readonly tag: number;
  readonly days: number[];
  readonly sortKeys: number[];
}

/** Up to 31 results each. */
const MEMBERS_PER_STANDINGS_QUERY = 25;

/** Orders as (fewest_left, moves, time_ms) does: 6, 13 and 31 bits, which a double holds exactly. */
const SORT_KEY = Prisma.sql`((fewest_left::float8 * 8192 + moves) * 2147483648 + time_ms)`;

/**
 * For a query with a row named `member`. Results count from the day of joining, so that a new member does not change
 * past tables. `OFFSET 0` forces an index lookup for each member: given a join, the planner may scan all players'
 * results.
 */
const selectMemberResults = ({ variant, from, to }: TableRange): Prisma.Sql => Prisma.sql`
  SELECT * FROM (
    SELECT * FROM daily_entries WHERE player_id = member.player_id
      AND day BETWEEN greatest(${from}, to_char(joined_at, 'YYYY-MM-DD')) AND ${to}
    OFFSET 0
  ) AS entry WHERE variant = ${variant} AND listed`;

/** `range` is one day. */
export async function listDayResults(tx: Transaction, range: TableRange): Promise<DayResult[]> {
  const members = await readMemberPages(
    (page) => tx.$queryRaw<(DayResult | { playerId: string; gameId: null })[]>`
      SELECT member.player_id AS "playerId", name, tag, game_id AS "gameId", fewest_left AS "fewestLeft", moves, undos,
        time_ms AS "timeMs", ${SORT_KEY} AS "sortKey", arrival
      FROM (${selectMemberPage(range.id, page)}) AS member
        LEFT JOIN LATERAL (${selectMemberResults(range)} LIMIT 1) AS result ON true
      ORDER BY member.player_id`,
  );
  return members.filter((member) => member.gameId !== null);
}

/** `range` is at most a month. The members are ordered by id, and include those with no result. */
export const listMemberResults = (tx: Transaction, range: TableRange): Promise<MemberResults[]> =>
  readMemberPages(
    (page) => tx.$queryRaw<MemberResults[]>`
      SELECT player_id AS "playerId", name, tag, results.*
      FROM (${selectMemberPage(range.id, page)}) AS member, LATERAL (
        SELECT coalesce(array_agg(right(day, 2)::int), '{}') AS days,
          coalesce(array_agg(${SORT_KEY}), '{}') AS "sortKeys"
        FROM (${selectMemberResults(range)}) AS result
      ) AS results
      ORDER BY player_id`,
    MEMBERS_PER_STANDINGS_QUERY,
  );
