import type { Player } from '@pyramid/core/protocol';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';

export interface PlayerSummary extends Player {
  hidden: boolean;
}

/** A run of the daily, or an attempt at a challenge. The score is null until it ends. */
export interface ResultSummary {
  gameId: string;
  rules: string;
  day: string | null;
  counts: boolean;
  fewestLeft: number | null;
  moves: number | null;
  timeMs: number | null;
}

/** A run that counts in the daily, a challenge or a rating. `deck` and `log` are the stored bytes, in hex. */
export interface RankedRun {
  gameId: string;
  playerId: string;
  name: string;
  tag: number;
  kind: 'daily' | 'challenge' | 'rated';
  rules: string;
  deck: string;
  log: string;
  par: number | null;
  endedAt: number;
}

export interface RankedRunPage {
  runs: RankedRun[];
  /** Null after the last game. */
  lastGameId: string | null;
}

export const MAX_SEARCH_RESULTS = 50;
const MAX_RESULTS = 50;
const PLAYER_PAGE_SIZE = 1000;
/** Small enough that the embedded database's one session is soon free for moves again. */
const GAME_PAGE_SIZE = 250;

const escapeLikePattern = (text: string): string => text.replace(/[\\%_]/g, '\\$&');

/** Matches the id, or part of any name that a player holds, shown or not. Shorter names, which match best, come first. */
export const searchPlayers = (
  tx: Transaction,
  { id, name, tag }: { id: string; name: string; tag: string | null },
): Promise<PlayerSummary[]> => tx.$queryRaw`
  SELECT id, matches.text AS name, matches.tag, hidden FROM (
    SELECT DISTINCT ON (player_id) player_id, text, tag FROM names
    WHERE player_id = ${id}
      OR text ILIKE ${tag === null ? `%${escapeLikePattern(name)}%` : escapeLikePattern(name)} AND tag = coalesce(${tag}::int, tag)
    ORDER BY player_id, chosen DESC
  ) AS matches JOIN players ON id = player_id
  ORDER BY id = ${id} DESC, length(matches.text), matches.tag, id LIMIT ${MAX_SEARCH_RESULTS}`;

/** The next page of visible players, in the order of their ids. */
export const listPlayerPage = (tx: Transaction, afterId: string): Promise<PlayerSummary[]> =>
  tx.player.findMany({
    where: { id: { gt: afterId }, hidden: false, bot: null },
    select: { ...PLAYER_FIELDS, hidden: true },
    orderBy: { id: 'asc' },
    take: PLAYER_PAGE_SIZE,
  });

export const listLatestResults = (
  tx: Transaction,
  playerId: string,
): Promise<ResultSummary[]> => tx.$queryRaw`
  SELECT game_id AS "gameId", rules, day, counts, fewest_left AS "fewestLeft", moves, time_ms AS "timeMs"
  FROM (
    SELECT game_id, day, NOT struck AS counts, fewest_left, moves, time_ms FROM daily_entries WHERE player_id = ${playerId}
    UNION ALL
    SELECT game_id, NULL, ranked, fewest_left, moves, time_ms FROM attempts
    WHERE player_id = ${playerId} AND NOT EXISTS (SELECT FROM daily_entries WHERE game_id = attempts.game_id)
  ) AS results JOIN games ON games.id = game_id
  ORDER BY starts_at DESC LIMIT ${MAX_RESULTS}`;

/** The ranked runs that ended after `since` in the next page of games, in the order of their ids. */
export async function listRankedRunPage(
  tx: Transaction,
  afterGameId: string,
  since: number,
): Promise<RankedRunPage> {
  const page = await tx.$queryRaw<{ id: string; isRecent: boolean }[]>`
    SELECT id, phase = 'over' AND ends_at >= ${new Date(since)} AS "isRecent"
    FROM games WHERE id > ${afterGameId} ORDER BY id LIMIT ${GAME_PAGE_SIZE}`;
  const recentIds = page.filter(({ isRecent }) => isRecent).map(({ id }) => id);
  const runs = await tx.$queryRaw<RankedRun[]>`
    SELECT games.id AS "gameId", players.id AS "playerId", name, tag, rules, par,
      encode(games.deck, 'hex') AS deck, encode(log, 'hex') AS log,
      extract(epoch FROM ends_at)::float8 * 1000 AS "endedAt",
      CASE WHEN listed THEN 'daily' WHEN rating_change IS NULL THEN 'challenge' ELSE 'rated' END AS kind
    FROM games
      JOIN runs ON runs.game_id = games.id
      JOIN players ON players.id = runs.player_id
      LEFT JOIN daily_entries ON daily_entries.game_id = games.id
      LEFT JOIN daily_deals USING (variant, day)
    WHERE games.id = ANY(${recentIds}::text[]) AND bot IS NULL AND NOT hidden AND (
      listed OR rating_change IS NOT NULL OR (SELECT bool_or(ranked) FROM attempts WHERE game_id = games.id)
    )`;
  return { runs, lastGameId: page.at(-1)?.id ?? null };
}
