import type { Player } from '@pyramid/core/protocol';
import { DELETED_NAME } from '../../domain/players/names.ts';
import type { ExportSection } from '../../domain/players/player-data.ts';
import { GUEST_TTL_MS } from '../../domain/players/player-service.ts';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import type { Sha256 } from '../../platform/crypto/hash.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

interface AccountRow extends Player {
  hidden: boolean;
  recoveryHash: Sha256 | null;
  pendingRecoveryHashes: Sha256[];
  /** Most recently used first. */
  sessions: Prisma.SessionModel[];
}

export const findAccount = (tx: Transaction, playerId: string): Promise<AccountRow> =>
  tx.player.findUniqueOrThrow({
    where: { id: playerId },
    select: {
      ...PLAYER_FIELDS,
      hidden: true,
      recoveryHash: true,
      pendingRecoveryHashes: true,
      sessions: { orderBy: { seenAt: 'desc' } },
    },
  });

export async function findPlayerExport(tx: Transaction, playerId: string): Promise<ExportSection> {
  const { createdAt, names } = await tx.player.findUniqueOrThrow({
    where: { id: playerId },
    select: { createdAt: true, names: { select: { text: true, tag: true, chosen: true } } },
  });
  return { joinedAt: createdAt.getTime(), names };
}

export const hasMadeMove = async (tx: Transaction, playerId: string): Promise<boolean> =>
  (await tx.run.findFirst({ where: { playerId, seq: { gt: 0 } }, select: { seq: true } })) !== null;

/** Whether `id` has been deleted, has expired or never existed. */
export const isPlayerDeleted = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.player.count({ where: { id, deleted: false } })) === 0;

export async function deleteSessions(tx: Transaction, secretHashes: Sha256[]): Promise<void> {
  await tx.session.deleteMany({ where: { secretHash: { in: secretHashes } } });
}

export async function saveDeviceLabel(tx: Transaction, secretHash: Sha256, device: string): Promise<void> {
  await tx.session.updateMany({ where: { secretHash }, data: { device } });
}

export async function saveSignInCode(
  tx: Transaction,
  secretHash: Sha256,
  codeHash: Sha256,
  expiresAt: number,
): Promise<void> {
  await tx.session.updateMany({ where: { secretHash }, data: { codeHash, codeUntil: new Date(expiresAt) } });
}

export async function findSignInCodeOwner(
  tx: Transaction,
  codeHash: Sha256,
  now: number,
): Promise<Player | null> {
  const session = await tx.session.findUnique({
    where: { codeHash, codeUntil: { gt: new Date(now) } },
    select: { player: { select: PLAYER_FIELDS } },
  });
  return session?.player ?? null;
}

/** Returns false if the code has already been consumed. */
export const consumeSignInCode = async (tx: Transaction, codeHash: Sha256): Promise<boolean> =>
  (await tx.session.updateMany({ where: { codeHash }, data: { codeHash: null, codeUntil: null } })).count > 0;

/** Appends `hash` to the player's pending keys, and keeps the newest `maxCount` of them. */
export async function savePendingRecoveryHash(
  tx: Transaction,
  playerId: string,
  hash: Sha256,
  maxCount: number,
): Promise<void> {
  await tx.$executeRaw`
    UPDATE players SET pending_recovery_hashes =
      array_append(pending_recovery_hashes[cardinality(pending_recovery_hashes) + 2 - ${maxCount}::int :], ${hash}::bytea)
    WHERE id = ${playerId} AND NOT deleted`;
}

/** Makes `hash` the player's only key, if it is a pending one. */
export async function promoteRecoveryHash(tx: Transaction, playerId: string, hash: Sha256): Promise<void> {
  await tx.player.updateMany({
    where: { id: playerId, pendingRecoveryHashes: { has: hash } },
    data: { recoveryHash: hash, pendingRecoveryHashes: [] },
  });
}

export const findRecoveryKeyOwner = (tx: Transaction, hash: Sha256): Promise<Player | null> =>
  tx.player.findFirst({
    where: { OR: [{ recoveryHash: hash }, { pendingRecoveryHashes: { has: hash } }] },
    select: PLAYER_FIELDS,
  });

/** Returns null if the player matches no retention filter. */
export async function findRetainedPlayerAccess(
  tx: Transaction,
  id: string,
  retentionFilters: Prisma.PlayerWhereInput[],
): Promise<{ hasRecoveryKey: boolean; sessionCount: number } | null> {
  const player = await tx.player.findUnique({
    where: { id, OR: retentionFilters },
    select: { recoveryHash: true, _count: { select: { sessions: true } } },
  });
  return player && { hasRecoveryKey: player.recoveryHash !== null, sessionCount: player._count.sessions };
}

/**
 * The lock waits for transactions that have inserted a reference to the player. After the commit, the trigger
 * `reject_deleted_players` rejects new references. `expiresAt` is when an interrupted deletion is resumed.
 */
export async function markPlayerDeleted(tx: Transaction, playerId: string, expiresAt: Date): Promise<void> {
  await tx.$executeRaw`SELECT FROM players WHERE id = ${playerId} FOR UPDATE`;
  await tx.name.deleteMany({ where: { playerId } });
  await tx.session.deleteMany({ where: { playerId } });
  await tx.player.updateMany({
    where: { id: playerId },
    data: {
      name: DELETED_NAME,
      tag: 0,
      hidden: true,
      deleted: true,
      recoveryHash: null,
      pendingRecoveryHashes: [],
      expiresAt,
    },
  });
}

/** The anonymous row remains only if runs in other players' races refer to it. */
export async function deletePlayerRow(tx: Transaction, id: string): Promise<void> {
  await tx.player.deleteMany({ where: { id, runs: { none: {} } } });
  await tx.player.updateMany({ where: { id }, data: { expiresAt: null } });
}

export async function listExpiredPlayerIds(
  tx: Transaction,
  where: { deleted: boolean },
  now: Date,
  limit: number,
): Promise<string[]> {
  const players = await tx.player.findMany({
    where: { ...where, expiresAt: { lte: now } },
    orderBy: { expiresAt: 'asc' },
    select: { id: true },
    take: limit,
  });
  return players.map(({ id }) => id);
}

/** Locks the guests, clears the expiry of those who are retained, and moves the others' to follow their last visit. */
export async function updateGuestExpiry(
  tx: Transaction,
  ids: string[],
  retentionFilters: Prisma.PlayerWhereInput[],
): Promise<void> {
  await tx.$executeRaw`SELECT FROM players WHERE id = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`;
  await tx.player.updateMany({
    where: {
      id: { in: ids },
      deleted: false,
      OR: [
        ...retentionFilters,
        { recoveryHash: { not: null } },
        { pendingRecoveryHashes: { isEmpty: false } },
      ],
    },
    data: { expiresAt: null },
  });
  await tx.$executeRaw`
    UPDATE players SET expires_at = seen_at + ${GUEST_TTL_MS} * interval '1 millisecond'
    FROM (SELECT player_id, max(seen_at) AS seen_at FROM sessions WHERE player_id = ANY(${ids}::text[]) GROUP BY 1) AS seen
    WHERE id = player_id AND expires_at IS NOT NULL`;
}

export async function deleteGuests(tx: Transaction, guests: Prisma.PlayerWhereInput): Promise<void> {
  await tx.player.deleteMany({ where: guests });
}
