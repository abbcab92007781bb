import { MAX_MOVES_PER_RUN, MAX_SEATS } from '@pyramid/core/protocol';
import { deleteGames } from '../../domain/games/store/game-write-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

/** A seat in a cancelled race does not count. */
export const HAS_PLAYED: Prisma.PlayerWhereInput = {
  runs: { some: { game: { OR: [{ phase: { not: 'over' } }, { startsAt: { not: null } }] } } },
};

export const deleteCancelledGames = (tx: Transaction, players: Prisma.PlayerWhereInput): Promise<void> =>
  deleteGames(tx, { phase: 'over', startsAt: null, runs: { some: { player: players } } });

export async function listPlayedGameIds(tx: Transaction, playerId: string): Promise<string[]> {
  const runs = await tx.run.findMany({
    where: { playerId },
    orderBy: { game: { endsAt: 'asc' } },
    select: { gameId: true },
  });
  return runs.map(({ gameId }) => gameId);
}

/** The player's games in which every other run belongs to a bot or a deleted player. */
export async function listSoleHumanGameIds(tx: Transaction, playerId: string): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id FROM runs AS own
    WHERE player_id = ${playerId} AND NOT EXISTS (
      SELECT FROM runs JOIN players ON id = player_id
      WHERE game_id = own.game_id AND id <> ${playerId} AND bot IS NULL AND NOT deleted
    )`;
  return rows.map(({ id }) => id);
}

export const countDealViews = (tx: Transaction, playerId: string): Promise<number> =>
  tx.sighting.count({ where: { playerId } });

export async function deleteDealViews(tx: Transaction, playerId: string): Promise<void> {
  await tx.sighting.deleteMany({ where: { playerId } });
}

/**
 * Games that a move has decided, whose deadline is the epoch, come first. The rest follow from the latest deadline, so
 * that a race does not wait behind all the open runs of a daily that has just closed.
 */
export async function listDueGameIds(tx: Transaction, now: number, limit: number): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id FROM (
      (SELECT game_id, 'infinity'::timestamp AS priority FROM deadlines WHERE due_at = 'epoch' LIMIT ${limit})
      UNION ALL
      (
        SELECT game_id, due_at FROM deadlines WHERE due_at > 'epoch' AND due_at <= ${new Date(now)}::timestamp
        ORDER BY due_at DESC LIMIT ${limit}
      )
    ) AS due
    ORDER BY priority DESC LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

/** Exceeds the moves of any game, because a new version can hold fewer: a lobby's bot is replaced or removed. */
export const VERSION_WEIGHT = MAX_SEATS * MAX_MOVES_PER_RUN + 1;

/** A game's version times `VERSION_WEIGHT`, plus its stored moves. It increases with every change. */
interface Revision {
  readonly id: string;
  readonly revision: number;
}

/** Returns the stored revision of each game that is ahead of the given one. */
export const findNewerRevisions = (
  tx: Transaction,
  cached: readonly Revision[],
): Promise<Revision[]> => tx.$queryRaw`
  SELECT cached.id, stored.revision
  FROM unnest(${cached.map(({ id }) => id)}::text[], ${cached.map(({ revision }) => revision)}::float8[]) AS cached(id, revision),
    LATERAL (
      -- A lobby whose host does not play may have no run.
      SELECT coalesce(max(game_version), (SELECT version FROM games WHERE id = cached.id)) * ${VERSION_WEIGHT}::float8
        + coalesce(sum(seq), 0) AS revision
      FROM runs WHERE game_id = cached.id
    ) AS stored
  WHERE stored.revision > cached.revision`;
