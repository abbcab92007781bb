import type { Player } from '@pyramid/core/protocol';
import { lockExistingPlayers, PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

/** Replaces the inviter's earlier invitations of these players to the game. Skips deleted players. */
export async function saveInvitations(
  tx: Transaction,
  { gameId, inviterId, expiresAt }: { gameId: string; inviterId: string; expiresAt: number },
  playerIds: readonly string[],
): Promise<void> {
  const existingIds = await lockExistingPlayers(tx, [inviterId, ...playerIds]);
  if (!existingIds.includes(inviterId)) return;
  await tx.$executeRaw`
    INSERT INTO invitations (game_id, player_id, inviter_id, expires_at)
    SELECT ${gameId}, id, ${inviterId}, ${new Date(expiresAt)}::timestamp
    FROM unnest(${existingIds}::text[]) AS invitee(id) WHERE id <> ${inviterId}
    ON CONFLICT (game_id, player_id, inviter_id) DO UPDATE SET expires_at = excluded.expires_at, declined = false`;
}

export const listSentInvitations = (
  tx: Transaction,
  gameId: string,
  inviterId: string,
): Promise<(Prisma.InvitationModel & { player: Player })[]> =>
  tx.invitation.findMany({
    where: { gameId, inviterId, player: { hidden: false } },
    include: { player: { select: PLAYER_FIELDS } },
    orderBy: { expiresAt: 'asc' },
  });

const buildOpenFilter = (gameId: string, playerId: string, now: number): Prisma.InvitationWhereInput => ({
  gameId,
  playerId,
  declined: false,
  expiresAt: { gt: new Date(now) },
});

export const hasOpenInvitation = async (
  tx: Transaction,
  gameId: string,
  playerId: string,
  now: number,
): Promise<boolean> => (await tx.invitation.count({ where: buildOpenFilter(gameId, playerId, now) })) > 0;

/** Returns the ids of the inviters whose invitations were open. */
export async function markInvitationsDeclined(
  tx: Transaction,
  gameId: string,
  playerId: string,
  now: number,
): Promise<string[]> {
  const invitations = await tx.invitation.updateManyAndReturn({
    where: buildOpenFilter(gameId, playerId, now),
    data: { declined: true },
  });
  return invitations.map(({ inviterId }) => inviterId);
}

export const listInviteeIds = async (tx: Transaction, gameId: string): Promise<string[]> =>
  (await tx.invitation.findMany({ where: { gameId } })).map(({ playerId }) => playerId);

/** The games that still have invitations, although they have left their lobby. */
export async function listClosedLobbyIds(tx: Transaction, limit: number): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT game_id AS id FROM invitations
    WHERE (SELECT phase FROM games WHERE id = game_id) <> 'waiting' LIMIT ${limit}`;
  return rows.map(({ id }) => id);
}

export async function deleteGameInvitations(tx: Transaction, gameId: string): Promise<void> {
  await tx.invitation.deleteMany({ where: { gameId } });
}

export async function deleteInvitationsBetween(
  tx: Transaction,
  playerId: string,
  otherId: string,
): Promise<void> {
  const pairIds = [playerId, otherId];
  await tx.invitation.deleteMany({ where: { playerId: { in: pairIds }, inviterId: { in: pairIds } } });
}

export async function deletePlayerInvitations(tx: Transaction, playerId: string): Promise<void> {
  await tx.invitation.deleteMany({ where: { OR: [{ playerId }, { inviterId: playerId }] } });
}

export const listPlayerInvitations = (tx: Transaction, inviterId: string): Promise<object[]> =>
  tx.invitation.findMany({ where: { inviterId }, omit: { inviterId: true } });
