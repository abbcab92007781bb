import type { Transaction } from '../../platform/db/database.ts';

/** Returns those of `otherIds` who have blocked the player, or whom the player has blocked. */
export async function listBlockedIds(
  tx: Transaction,
  playerId: string,
  otherIds: readonly string[],
): Promise<string[]> {
  if (otherIds.length === 0) return [];
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT blocked_id AS id FROM blocks WHERE player_id = ${playerId} AND blocked_id = ANY(${otherIds}::text[])
    UNION SELECT player_id FROM blocks WHERE blocked_id = ${playerId} AND player_id = ANY(${otherIds}::text[])`;
  return rows.map(({ id }) => id);
}

/** Whether `playerId` has blocked `blockedId`. The opposite direction is not checked. */
export const hasBlocked = async (tx: Transaction, playerId: string, blockedId: string): Promise<boolean> =>
  (await tx.block.count({ where: { playerId, blockedId } })) > 0;

/** The players who have blocked `blockedId`. */
export async function listBlockerIds(tx: Transaction, blockedId: string): Promise<string[]> {
  const blocks = await tx.block.findMany({ where: { blockedId }, select: { playerId: true } });
  return blocks.map(({ playerId }) => playerId);
}

export const countBlocks = (tx: Transaction, playerId: string): Promise<number> =>
  tx.block.count({ where: { playerId } });

export async function insertBlock(
  tx: Transaction,
  playerId: string,
  blockedId: string,
  now: number,
): Promise<void> {
  await tx.block.createMany({ data: { playerId, blockedId, createdAt: new Date(now) } });
}

/** Returns false if there was no such block. */
export const deleteBlock = async (tx: Transaction, playerId: string, blockedId: string): Promise<boolean> =>
  (await tx.block.deleteMany({ where: { playerId, blockedId } })).count > 0;

export async function deletePlayerBlocks(tx: Transaction, playerId: string): Promise<void> {
  await tx.block.deleteMany({ where: { OR: [{ playerId }, { blockedId: playerId }] } });
}
