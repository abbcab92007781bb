// Reads what friends and opponents have played, from the tables of games.
import type { DailyVariant, Friend, Opponent } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/time/clock.ts';
import type { Day } from '../../platform/time/day.ts';

export interface ActiveRun {
  readonly playerId: string;
  readonly gameId: string;
  readonly isPublicRace: boolean;
  readonly variant: string;
  /** Null unless the game is a daily. */
  readonly day: Day | null;
}

type DailyResult = Friend['dailies'][number] & { playerId: string };

const RECENT_OPPONENT_MS = 30 * DAY_MS;
const MAX_RECENT_OPPONENTS = 10;
/** A run outside a race can stay open for hours. One that began longer ago than this is presumed abandoned. */
const SINGLE_RUN_ACTIVE_MS = 20 * MINUTE_MS;

/** Each player's latest run that has started and has not ended. Only open games have a deadline. */
export const listActiveRuns = (
  tx: Transaction,
  playerIds: readonly string[],
  now: number,
): Promise<ActiveRun[]> => tx.$queryRaw`
  SELECT DISTINCT ON (player_id) player_id AS "playerId", id AS "gameId", rules AS variant,
    coalesce(NOT private, false) AS "isPublicRace", (SELECT day FROM daily_entries WHERE game_id = id)
  FROM deadlines JOIN runs USING (game_id),
    LATERAL (
      SELECT id, rules, starts_at, (SELECT private FROM races WHERE races.game_id = games.id)
      FROM games WHERE id = runs.game_id OFFSET 0
    ) AS game
  WHERE player_id = ANY(${playerIds}::text[]) AND "end" IS NULL AND starts_at IS NOT NULL
    AND (private IS NOT NULL OR starts_at > ${new Date(now - SINGLE_RUN_ACTIVE_MS)}::timestamp)
  ORDER BY player_id, starts_at DESC`;

/** Only results that the day's public leaderboard shows. */
export const listDailyResults = (
  tx: Transaction,
  playerIds: readonly string[],
  day: Day,
): Promise<DailyResult[]> => tx.$queryRaw`
  SELECT player_id AS "playerId", variant, fewest_left AS "fewestLeft", moves, time_ms AS "timeMs"
  FROM unnest(${playerIds}::text[]) AS friend(id),
    LATERAL (SELECT * FROM daily_entries WHERE player_id = friend.id AND day = ${day} OFFSET 0) AS entry
  WHERE listed ORDER BY variant DESC`;

/** The friends of the game's player who had an earlier and worse result on its daily, in the leaderboard's order. */
export const listPassedFriends = (
  tx: Transaction,
  gameId: string,
): Promise<{ playerId: string; variant: DailyVariant }[]> => tx.$queryRaw`
  SELECT friend_id AS "playerId", own.variant
  FROM daily_entries AS own JOIN friendships ON friendships.player_id = own.player_id AND accepted,
    LATERAL (SELECT * FROM daily_entries WHERE player_id = friend_id AND day = own.day OFFSET 0) AS other
  WHERE own.game_id = ${gameId} AND own.listed AND other.variant = own.variant AND other.listed
    AND other.arrival < own.arrival
    AND (own.fewest_left, own.moves, own.time_ms) < (other.fewest_left, other.moves, other.time_ms)`;

/** The player's record against each friend whom they have raced, and against their latest other opponents. */
export async function listOpponents(
  tx: Transaction,
  playerId: string,
  now: number,
): Promise<(Opponent & { isFriend: boolean })[]> {
  const rows = await tx.$queryRaw<
    (Omit<Opponent, 'lastRacedAt'> & { isFriend: boolean; lastRacedAt: Date })[]
  >`
    WITH totals AS (
      SELECT other.player_id AS id, max((SELECT ends_at FROM games WHERE id = own.game_id)) AS last_raced_at,
        count(*) FILTER (WHERE own.place < other.place)::int AS wins,
        count(*) FILTER (WHERE own.place > other.place)::int AS losses,
        count(*) FILTER (WHERE own.place = other.place)::int AS draws
      FROM runs AS own, LATERAL (SELECT player_id, place FROM runs WHERE game_id = own.game_id OFFSET 0) AS other
      WHERE own.player_id = ${playerId} AND own.place IS NOT NULL
        AND other.player_id <> ${playerId} AND other.place IS NOT NULL
      GROUP BY other.player_id
    ), opponents AS NOT MATERIALIZED (
      SELECT id AS "playerId", name, tag, wins, losses, draws, last_raced_at AS "lastRacedAt",
        id IN (SELECT friend_id FROM friendships WHERE player_id = ${playerId} AND accepted) AS "isFriend"
      FROM (SELECT * FROM totals ORDER BY last_raced_at DESC) AS totals,
        LATERAL (SELECT name, tag FROM players WHERE id = totals.id AND NOT hidden AND bot IS NULL LIMIT 1) AS player
    )
    SELECT * FROM opponents WHERE "isFriend"
    UNION ALL (
      SELECT * FROM opponents
      WHERE NOT "isFriend" AND "lastRacedAt" > ${new Date(now - RECENT_OPPONENT_MS)}::timestamp
        AND "playerId" NOT IN (SELECT blocked_id FROM blocks WHERE player_id = ${playerId})
      ORDER BY "lastRacedAt" DESC LIMIT ${MAX_RECENT_OPPONENTS})
    ORDER BY "lastRacedAt" DESC, "playerId"`;
  return rows.map((row) => ({ ...row, lastRacedAt: row.lastRacedAt.getTime() }));
}

/**
 * Those of `candidateIds` who are friends or recent opponents of the player, and whom the player has not blocked.
 * A candidate's own block is ignored, so that the result does not reveal it.
 */
export async function listInvitableIds(
  tx: Transaction,
  playerId: string,
  candidateIds: readonly string[],
  now: number,
): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM players
    WHERE id = ANY(${candidateIds}::text[]) AND id <> ${playerId} AND NOT hidden AND bot IS NULL
      AND id NOT IN (SELECT blocked_id FROM blocks WHERE player_id = ${playerId})
      AND (id IN (SELECT friend_id FROM friendships WHERE player_id = ${playerId} AND accepted) OR EXISTS (
        SELECT FROM runs AS own JOIN runs AS other USING (game_id)
        WHERE own.player_id = ${playerId} AND other.player_id = players.id AND other.place IS NOT NULL
          AND (SELECT ends_at FROM games WHERE games.id = own.game_id) > ${new Date(now - RECENT_OPPONENT_MS)}::timestamp))`;
  return rows.map(({ id }) => id);
}

/** The most recently active room in which the two players, and nobody else, can race again. */
export async function findPairRoomId(
  tx: Transaction,
  playerId: string,
  otherId: string,
): Promise<string | null> {
  const pairIds = [playerId, otherId];
  const room = await tx.room.findFirst({
    where: {
      quickMatch: false,
      hostPlays: true,
      NOT: { removed: { hasSome: pairIds } },
      members: { every: { playerId: { in: pairIds } } },
      AND: pairIds.map((id) => ({ members: { some: { playerId: id } } })),
    },
    orderBy: { activeAt: 'desc' },
    select: { id: true },
  });
  return room?.id ?? null;
}
