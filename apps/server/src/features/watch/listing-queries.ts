// Selects the games that may be shown to a viewer who has no link to them.
//
// The lookups are scalar subqueries and not joins, which forces index lookups: given a join, the planner may scan every
// game that was ever played.
import type { Transaction } from '../../platform/db/database.ts';
import { Prisma } from '../../platform/db/generated/client.ts';
import { MINUTE_MS } from '../../platform/time/clock.ts';
import { getDayAt } from '../../platform/time/day.ts';

/** A daily run stays open all day, but one that began longer ago than this is presumed abandoned. */
const DAILY_LISTING_MS = 20 * MINUTE_MS;

interface ListingFilter {
  /** The dailies whose runs the viewer may watch, each as "variant day". Viewers with the same value see the same lists. */
  readonly visibleDailies: readonly string[];
  readonly now: number;
}

export async function listVisibleDailies(
  tx: Transaction,
  playerId: string | null,
  now: number,
): Promise<string[]> {
  if (playerId === null) return [];
  const clearedEntries = await tx.dailyEntry.findMany({
    where: { playerId, day: { gte: getDayAt(now - DAILY_LISTING_MS) }, fewestLeft: 0 },
    select: { variant: true, day: true },
  });
  return clearedEntries.map(({ variant, day }) => `${variant} ${day}`).sort();
}

/** A condition on the game `g`. It never holds for an attempt at a challenge. */
const buildListingCondition = ({ visibleDailies, now }: ListingFilter): Prisma.Sql => Prisma.sql`
  ((SELECT NOT private FROM races WHERE game_id = g.id)
    OR (g.starts_at > ${new Date(now - DAILY_LISTING_MS)}::timestamp
      AND (SELECT variant || ' ' || day FROM daily_entries WHERE game_id = g.id) = ANY(${visibleDailies}::text[])))
  AND NOT (SELECT bool_or((SELECT hidden FROM players WHERE id = player_id)) FROM runs WHERE game_id = g.id)`;

/** Expressions on the game `g`, sorted in descending order. */
const SORT_KEYS = {
  newest: Prisma.sql`g.starts_at`,
  // Two or more humans, then the lower rating, which only a quick match has, then the newest.
  featured: Prisma.sql`(
    SELECT ARRAY[least(2, count(*)), coalesce(min(rating), 0), extract(epoch FROM g.starts_at)::bigint]
    FROM runs WHERE game_id = g.id AND (SELECT bot IS NULL FROM players WHERE id = player_id))`,
};

const queryIds = async (tx: Transaction, query: Prisma.Sql): Promise<string[]> =>
  (await tx.$queryRaw<{ id: string }[]>(query)).map(({ id }) => id);

/** Only open games have a deadline. They are sorted before they are filtered, so that filtering stops at `limit`. */
export const listLiveGameIds = (
  tx: Transaction,
  filter: ListingFilter,
  order: keyof typeof SORT_KEYS,
  limit: number,
): Promise<string[]> =>
  queryIds(
    tx,
    Prisma.sql`
      SELECT id FROM (
        SELECT id, starts_at, ${SORT_KEYS[order]} AS sort_key
        FROM deadlines, LATERAL (SELECT id, phase, starts_at, ends_at FROM games WHERE id = game_id OFFSET 0) g
        WHERE phase = 'playing' AND ends_at > ${new Date(filter.now)}::timestamp
        ORDER BY sort_key DESC, id OFFSET 0
      ) g
      WHERE ${buildListingCondition(filter)}
      ORDER BY sort_key DESC, id LIMIT ${limit}`,
  );

/** The races that ended most recently. */
export const listReplayIds = (tx: Transaction, now: number, limit: number): Promise<string[]> =>
  queryIds(
    tx,
    Prisma.sql`
      SELECT id FROM (
        SELECT game_id AS id, listed_at, NULL::timestamp AS starts_at FROM races
        WHERE listed_at IS NOT NULL ORDER BY listed_at DESC OFFSET 0
      ) g
      WHERE ${buildListingCondition({ visibleDailies: [], now })}
      ORDER BY listed_at DESC LIMIT ${limit}`,
  );

/** Ignores the game's phase. */
export async function isGameListable(
  tx: Transaction,
  filter: ListingFilter,
  gameId: string,
): Promise<boolean> {
  const query = Prisma.sql`SELECT id FROM games g WHERE id = ${gameId} AND ${buildListingCondition(filter)}`;
  return (await queryIds(tx, query)).length > 0;
}
