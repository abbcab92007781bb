import type { GameList, ReplayList } from '@pyramid/core/protocol';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

/** Newest first, and lobbies last. */
export async function listGameHeadlines(
  tx: Transaction,
  where: Prisma.GameWhereInput,
  limit: number,
): Promise<GameList> {
  const games = await tx.game.findMany({
    where,
    orderBy: [{ startsAt: { sort: 'desc', nulls: 'last' } }, { id: 'asc' }],
    take: limit,
    select: {
      id: true,
      rules: true,
      runs: { orderBy: { seat: 'asc' }, select: { player: { select: { name: true } } } },
    },
  });
  return {
    games: games.map(({ id, rules, runs }) => ({ id, rules, names: runs.map(({ player }) => player.name) })),
  };
}

export async function listReplaySummaries(tx: Transaction, ids: string[]): Promise<ReplayList['games']> {
  const games = await tx.game.findMany({
    where: { id: { in: ids } },
    orderBy: { endsAt: 'desc' },
    include: {
      runs: {
        orderBy: [{ place: 'asc' }, { seat: 'asc' }],
        select: { place: true, player: { select: { ...PLAYER_FIELDS, bot: true } } },
      },
    },
  });
  return games.map(({ id, rules, startsAt, endsAt, runs }) => ({
    id,
    rules,
    endedAt: endsAt.getTime(),
    durationMs: endsAt.getTime() - (startsAt ?? endsAt).getTime(),
    runs: runs.map(({ place, player: { id: playerId, name, tag, bot } }) => ({
      playerId,
      name,
      tag,
      kind: bot ? 'bot' : 'player',
      place,
    })),
  }));
}
