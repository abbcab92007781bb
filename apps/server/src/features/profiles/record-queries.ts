import type { Profile } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import { ENTRY_BYTES, getLastMoveTime } from '../../domain/games/model/encoding.ts';

type RaceRecord = Pick<Profile, 'races' | 'firsts' | 'rivals' | 'againstYou'>;

const MAX_RIVALS = 5;
/** Joining a race to its other runs is the costly part, so rivals come from this many races. The viewer's record covers all. */
const RIVAL_RACE_LIMIT = 500;

/** Totals of a player's public races. Their runs are read once, and only the rivals who are shown are looked up. */
export async function getRaceRecord(
  tx: Transaction,
  playerId: string,
  viewerId: string | null,
): Promise<RaceRecord> {
  const otherId = viewerId === playerId ? '' : (viewerId ?? '');
  const [{ races, firsts, rivals }] = await tx.$queryRaw<[Omit<RaceRecord, 'againstYou'>]>`
    WITH own AS (
      SELECT game_id, place, listed_at FROM runs WHERE player_id = ${playerId} AND listed_at IS NOT NULL
    ), pairings AS (
      SELECT player_id, own.place - other.place AS place_difference
      FROM (SELECT * FROM own ORDER BY listed_at DESC LIMIT ${RIVAL_RACE_LIMIT}) AS own JOIN runs AS other USING (game_id)
      WHERE player_id NOT IN (${playerId}, ${otherId})
      UNION ALL
      SELECT player_id, own.place - other.place FROM own JOIN runs AS other USING (game_id) WHERE player_id = ${otherId}
    ), totals AS (
      SELECT player_id, count(*) AS games,
        count(*) FILTER (WHERE place_difference < 0) AS wins, count(*) FILTER (WHERE place_difference > 0) AS losses
      FROM pairings GROUP BY player_id
    ), rivals AS NOT MATERIALIZED (
      SELECT player_id AS "playerId", name, tag, games, wins, losses, games - wins - losses AS draws
      FROM (SELECT * FROM totals ORDER BY games DESC, player_id) AS totals,
        LATERAL (SELECT name, tag FROM players WHERE id = player_id AND NOT hidden AND bot IS NULL LIMIT 1) AS player
    ), shown AS (
      (SELECT * FROM rivals ORDER BY games DESC, "playerId" LIMIT ${MAX_RIVALS})
      UNION SELECT * FROM rivals WHERE "playerId" = ${otherId}
    )
    SELECT count(*)::int AS races, (count(*) FILTER (WHERE place = 1))::int AS firsts,
      (SELECT coalesce(json_agg(shown ORDER BY games DESC, "playerId"), '[]') FROM shown) AS rivals
    FROM own`;
  const againstYou = rivals.find((rival) => rival.playerId === viewerId) ?? null;
  return { races, firsts, rivals: rivals.slice(0, MAX_RIVALS), againstYou };
}

/**
 * The times of the player's clears that have the rules of the game `gameId` and ended no later than it. A deal that the
 * player may have known, and a struck run, set no record. A clear's time is that of the last entry in its log.
 */
export async function listClearTimes(
  tx: Transaction,
  playerId: string,
  gameId: string,
): Promise<{ gameId: string; timeMs: number }[]> {
  const rows = await tx.$queryRaw<{ gameId: string; lastEntry: Uint8Array }[]>`
    SELECT games.id AS "gameId", substring(log FROM length(log) - ${ENTRY_BYTES}::int + 1) AS "lastEntry"
    FROM runs JOIN games ON games.id = runs.game_id, games AS target
    WHERE target.id = ${gameId} AND runs.player_id = ${playerId} AND runs."end" = 'cleared'
      AND games.rules = target.rules AND games.ends_at <= target.ends_at
      AND NOT EXISTS (SELECT FROM races WHERE game_id = games.id AND deal = 'known')
      AND NOT EXISTS (SELECT FROM daily_entries WHERE game_id = games.id AND struck)
      AND NOT EXISTS (SELECT FROM attempts WHERE game_id = games.id AND NOT ranked)`;
  return rows.map((row) => ({ gameId: row.gameId, timeMs: getLastMoveTime(Buffer.from(row.lastEntry)) }));
}
