import type { Player } from '@pyramid/core/protocol';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import { toRatingPoints } from '../../domain/ratings/rating-model.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

export interface Seeker {
  readonly player: Player;
  readonly rating: number;
  readonly since: Date;
}

const MAX_CANDIDATES = 200;

/** Extends the player's seek. An unpaired one that has expired, or is for another variant, is replaced. */
export async function upsertSeek(
  tx: Transaction,
  seek: Omit<Prisma.SeekModel, 'gameId'>,
): Promise<Prisma.SeekModel> {
  const { playerId, variant, since, until } = seek;
  await tx.seek.deleteMany({
    where: { playerId, gameId: null, OR: [{ variant: { not: variant } }, { until: { lte: since } }] },
  });
  return tx.seek.upsert({ where: { playerId }, create: seek, update: { until } });
}

export const findMatchId = async (tx: Transaction, playerId: string): Promise<string | null> =>
  (await tx.seek.findUnique({ where: { playerId } }))?.gameId ?? null;

/** Deletes the player's seek only if its match is `gameId`. */
export async function deleteSeek(tx: Transaction, playerId: string, gameId: string | null): Promise<void> {
  await tx.seek.deleteMany({ where: { playerId, gameId } });
}

export async function deleteExpiredSeeks(tx: Transaction, expiredBefore: number): Promise<void> {
  await tx.seek.deleteMany({ where: { until: { lt: new Date(expiredBefore) } } });
}

/** Omits players with a block to or from `playerId`. */
export const listOtherSeekers = (
  tx: Transaction,
  playerId: string,
  variant: string,
  now: number,
): Promise<Seeker[]> =>
  tx.seek.findMany({
    where: {
      variant,
      gameId: null,
      until: { gt: new Date(now) },
      playerId: { not: playerId },
      player: { blocks: { none: { blockedId: playerId } }, incomingBlocks: { none: { playerId } } },
    },
    orderBy: { since: 'asc' },
    take: MAX_CANDIDATES,
    include: { player: { select: PLAYER_FIELDS } },
  });

/** Returns how many of the players still have an unpaired seek. */
export const lockOpenSeeks = (
  tx: Transaction,
  playerIds: readonly string[],
  variant: string,
): Promise<number> => tx.$executeRaw`
  SELECT FROM seeks WHERE player_id = ANY(${playerIds}::text[]) AND variant = ${variant} AND game_id IS NULL
  ORDER BY player_id FOR UPDATE`;

export async function assignMatch(tx: Transaction, playerIds: string[], gameId: string): Promise<void> {
  await tx.seek.updateMany({ where: { playerId: { in: playerIds } }, data: { gameId } });
}

export async function listRatings(tx: Transaction, playerId: string): Promise<object[]> {
  const ratings = await tx.rating.findMany({ where: { playerId }, omit: { playerId: true } });
  return ratings.map((row) => ({ ...row, rating: toRatingPoints(row) }));
}

/** Also clears the ratings shown on the runs that remain in other players' races. */
export async function deleteMatchmakingData(tx: Transaction, playerId: string): Promise<void> {
  await tx.seek.deleteMany({ where: { playerId } });
  await tx.rating.deleteMany({ where: { playerId } });
  await tx.run.updateMany({
    where: { playerId, rating: { not: null } },
    data: { rating: null, ratingChange: null },
  });
}
