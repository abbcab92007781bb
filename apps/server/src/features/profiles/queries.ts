import type { PastGame, Player } from '@pyramid/core/protocol';
import { getRuleSet, startRun } from '@pyramid/core/rules';
import { decodeDeck } from '../../domain/games/model/encoding.ts';
import { getScore } from '../../domain/games/model/game.ts';
import { replayLog } from '../../domain/games/model/replay.ts';
import { createLogLoader } from '../../domain/games/store/log-store.ts';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Day } from '../../platform/time/day.ts';

/** Hidden players and bots have no profile. */
export async function requireProfileOwner(
  tx: Transaction,
  id: string,
): Promise<Player & { createdAt: Date }> {
  const owner = await tx.player.findUnique({
    where: { id, hidden: false, bot: null },
    select: { ...PLAYER_FIELDS, createdAt: true },
  });
  if (!owner) throw createRequestError('player-not-found');
  return owner;
}

interface PastGameFilter {
  readonly playerId: string;
  readonly viewerId: string | null;
  /** Dailies of this day and later are listed only if the viewer is the player. */
  readonly firstOpenDay: Day;
  readonly offset: number;
  readonly limit: number;
}

export async function listPastGameIds(
  tx: Transaction,
  { playerId, viewerId, firstOpenDay, offset, limit }: PastGameFilter,
): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id, listed_at AS ended_at FROM runs
    WHERE player_id = ${playerId} AND listed_at IS NOT NULL
    UNION ALL
    SELECT id, ends_at FROM daily_entries JOIN games ON id = game_id
    WHERE player_id = ${playerId} AND listed AND (day < ${firstOpenDay} OR player_id = ${viewerId})
    ORDER BY ended_at DESC, id LIMIT ${limit} OFFSET ${offset}`;
  return rows.map(({ id }) => id);
}

export async function listGameSummaries(
  tx: Transaction,
  playerId: string,
  ids: string[],
): Promise<PastGame[]> {
  const opponent = { place: true, player: { select: { ...PLAYER_FIELDS, hidden: true, bot: true } } };
  const runs = await tx.run.findMany({
    where: { playerId, gameId: { in: ids } },
    omit: { log: true },
    include: {
      game: {
        include: {
          dailyEntry: { select: { day: true } },
          runs: { where: { playerId: { not: playerId } }, orderBy: { seat: 'asc' }, select: opponent },
        },
      },
    },
  });
  const loadLog = createLogLoader(tx);
  const logs = await Promise.all(
    runs.map(({ gameId, seq }) => loadLog({ gameId, playerId, skipCount: 0, seq })),
  );
  const summaries: PastGame[] = [];
  for (const [index, { game, place, ratingChange }] of runs.entries()) {
    const log = logs[index];
    if (!log) continue;
    const state = await replayLog(startRun(getRuleSet(game.rules), decodeDeck(game.deck)), log);
    const { fewestLeft, timeMs } = getScore({ state, log });
    summaries.push({
      id: game.id,
      rules: game.rules,
      endedAt: game.endsAt.getTime(),
      day: game.dailyEntry?.day ?? null,
      place: game.dailyEntry ? null : place,
      fewestLeft,
      timeMs,
      ratingChange,
      opponents: game.runs.map(({ place, player: { id, name, tag, hidden, bot } }) => ({
        playerId: id,
        name,
        tag,
        place,
        hasProfile: !hidden && !bot,
      })),
    });
  }
  return summaries;
}
