import type { Player } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import type { NameState, PlayerName } from './names.ts';

/** The fields of a player that any viewer of a game or table may see. */
export const PLAYER_FIELDS = { id: true, name: true, tag: true } as const;

const UPDATE_BATCH_SIZE = 10_000;

/** Serializes the transactions that take this lock, across all servers. It does not block rows that refer to the player. */
export async function lockPlayer(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM players WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** Returns, in order, the ids of the players who are not deleted, and blocks their deletion until the transaction ends. */
export async function lockExistingPlayers(tx: Transaction, ids: readonly string[]): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM players WHERE id = ANY(${ids}::text[]) AND NOT deleted ORDER BY id FOR KEY SHARE`;
  return rows.map(({ id }) => id);
}

export const isPlayerDeleted = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.player.count({ where: { id, deleted: false } })) === 0;

/** Omits hidden and deleted players. */
export const findVisiblePlayers = (tx: Transaction, ids: string[]): Promise<Player[]> =>
  tx.player.findMany({ where: { id: { in: ids }, hidden: false }, select: PLAYER_FIELDS });

export async function insertPlayer(
  tx: Transaction,
  player: Player & { createdAt: Date; expiresAt: Date },
  names: PlayerName[],
): Promise<void> {
  await tx.player.createMany({ data: player });
  await tx.name.createMany({ data: names });
}

export const findNameState = (tx: Transaction, id: string): Promise<NameState | null> =>
  tx.player.findUnique({ where: { id, bot: null, deleted: false }, select: { hidden: true, names: true } });

export async function saveDisplayName(
  tx: Transaction,
  { id, name, tag }: Player,
  hidden: boolean,
): Promise<void> {
  await tx.player.updateMany({ where: { id }, data: { name, tag, hidden } });
}

export async function replaceChosenName(
  tx: Transaction,
  playerId: string,
  chosenName: PlayerName | undefined,
): Promise<void> {
  await tx.name.deleteMany({ where: { playerId, chosen: true } });
  if (chosenName) await tx.name.createMany({ data: chosenName });
}

/** Returns the name with the highest tag. The skeleton stays locked until the transaction ends, so no tag is issued twice. */
export async function lockSkeleton(tx: Transaction, skeleton: string): Promise<PlayerName | null> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${skeleton}, 0))`;
  return tx.name.findFirst({ where: { skeleton }, orderBy: { tag: 'desc' } });
}

/** Sets every display name according to the NAMES setting, which may have changed since the last start. */
export async function updateDisplayNames(tx: Transaction, generatedNamesOnly: boolean): Promise<void> {
  let updatedCount: number;
  do {
    updatedCount = await tx.$executeRaw`
      UPDATE players SET name = due.text, tag = due.tag
      FROM (
        SELECT player_id, text, names.tag FROM names JOIN players ON id = player_id
        WHERE chosen = ${!generatedNamesOnly} AND NOT hidden AND (name, players.tag) <> (text, names.tag)
        LIMIT ${UPDATE_BATCH_SIZE}
      ) AS due
      WHERE id = due.player_id AND NOT hidden`;
  } while (updatedCount > 0);
}
