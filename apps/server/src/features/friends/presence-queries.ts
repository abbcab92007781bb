import { lockExistingPlayers } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import { Prisma } from '../../platform/db/generated/client.ts';

/** Returns false if the lease does not exist, and so neither do the server's connections. */
export const renewLease = async (tx: Transaction, id: string, expiresAt: number): Promise<boolean> =>
  (await tx.serverLease.updateMany({ where: { id }, data: { expiresAt: new Date(expiresAt) } })).count > 0;

export async function insertLease(tx: Transaction, id: string, expiresAt: number): Promise<void> {
  await tx.serverLease.createMany({ data: { id, expiresAt: new Date(expiresAt) } });
}

/** Also deletes their connections. */
export async function deleteExpiredLeases(tx: Transaction, now: number): Promise<void> {
  await tx.serverLease.deleteMany({ where: { expiresAt: { lte: new Date(now) } } });
}

/** Skips deleted players. */
export async function insertConnections(
  tx: Transaction,
  serverId: string,
  playerIds: readonly string[],
): Promise<void> {
  if (playerIds.length === 0) return;
  const existingIds = await lockExistingPlayers(tx, playerIds);
  await tx.$executeRaw`
    INSERT INTO connections (player_id, server_id) SELECT unnest(${existingIds}::text[]), ${serverId}
    ON CONFLICT DO NOTHING`;
}

export async function deleteConnections(
  tx: Transaction,
  serverId: string,
  playerIds: readonly string[],
): Promise<void> {
  if (playerIds.length === 0) return;
  await tx.$executeRaw`
    DELETE FROM connections WHERE server_id = ${serverId} AND player_id = ANY(${playerIds}::text[])`;
}

export async function deletePlayerConnections(tx: Transaction, playerId: string): Promise<void> {
  await tx.connection.deleteMany({ where: { playerId } });
}

const buildConnectedCondition = (playerId: Prisma.Sql, now: number): Prisma.Sql => Prisma.sql`EXISTS (
  SELECT FROM connections JOIN server_leases ON server_leases.id = server_id
  WHERE connections.player_id = ${playerId} AND expires_at > ${new Date(now)}::timestamp)`;

const buildVisibleCondition = (playerId: Prisma.Sql): Prisma.Sql => Prisma.sql`NOT EXISTS (
  SELECT FROM friend_settings WHERE friend_settings.player_id = ${playerId} AND presence_hidden)`;

/** Those of `playerIds` who show their presence, and are in `localIds` or connected to a server with a valid lease. */
export async function listOnlineIds(
  tx: Transaction,
  playerIds: readonly string[],
  localIds: readonly string[],
  now: number,
): Promise<string[]> {
  const id = Prisma.sql`candidate.id`;
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM unnest(${playerIds}::text[]) AS candidate(id)
    WHERE (id = ANY(${localIds}::text[]) OR ${buildConnectedCondition(id, now)}) AND ${buildVisibleCondition(id)}`;
  return rows.map((row) => row.id);
}

/** The connected friends of `playerIds`. A player who hides their presence is skipped, unless in `includedHiddenIds`. */
export async function listConnectedFriendIds(
  tx: Transaction,
  playerIds: readonly string[],
  includedHiddenIds: readonly string[],
  now: number,
): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT friend_id AS id FROM friendships
    WHERE player_id = ANY(${playerIds}::text[]) AND accepted
      AND (player_id = ANY(${includedHiddenIds}::text[]) OR ${buildVisibleCondition(Prisma.sql`friendships.player_id`)})
      AND ${buildConnectedCondition(Prisma.sql`friend_id`, now)}`;
  return rows.map(({ id }) => id);
}
