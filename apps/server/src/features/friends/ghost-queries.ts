import type { PlayerRef } from '@pyramid/core/protocol';
import { lockExistingPlayers } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';

/** Skips deleted players. */
export async function insertGhostRecipients(
  tx: Transaction,
  gameId: string,
  playerIds: readonly string[],
): Promise<void> {
  const existingIds = await lockExistingPlayers(tx, playerIds);
  await tx.ghostRecipient.createMany({ data: existingIds.map((playerId) => ({ gameId, playerId })) });
}

/** Empty unless `senderId` has the run in the game. */
export const listGhostRecipients = (
  tx: Transaction,
  gameId: string,
  senderId: string,
): Promise<PlayerRef[]> => tx.$queryRaw`
  SELECT id AS "playerId", name, tag FROM ghost_recipients JOIN players ON id = player_id
  WHERE game_id = ${gameId} AND NOT hidden
    AND EXISTS (SELECT FROM runs WHERE game_id = ${gameId} AND player_id = ${senderId})
  ORDER BY name, tag`;

export const listPendingRecipientIds = async (tx: Transaction, gameId: string): Promise<string[]> =>
  (await tx.ghostRecipient.findMany({ where: { gameId, pending: true } })).map(({ playerId }) => playerId);

/** The games that are over, and whose ghost has not been sent. */
export async function listUnsentGhostGameIds(tx: Transaction, limit: number): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT game_id AS id FROM ghost_recipients
    WHERE pending AND (SELECT phase FROM games WHERE id = game_id) = 'over' LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

export async function clearPendingRecipients(tx: Transaction, gameId: string): Promise<void> {
  await tx.ghostRecipient.updateMany({ where: { gameId }, data: { pending: false } });
}

/** The rows of the player's own runs are deleted with their games. */
export async function deleteGhostRecipient(tx: Transaction, playerId: string): Promise<void> {
  await tx.ghostRecipient.deleteMany({ where: { playerId } });
}
