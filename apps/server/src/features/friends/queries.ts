import { MAX_FRIENDS, type Player, type PlayerRef, type Relation } from '@pyramid/core/protocol';
import { hasBlocked } from '../../domain/players/block-store.ts';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';

export interface RelatedPlayer extends PlayerRef {
  readonly relation: Exclude<Relation, 'none'>;
  readonly since: Date;
}

/** Bots and hidden players are never friends. A deleted player is also hidden. */
export const isEligiblePlayer = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.player.count({ where: { id, hidden: false, bot: null } })) > 0;

export async function getRelation(tx: Transaction, playerId: string, otherId: string): Promise<Relation> {
  if (await hasBlocked(tx, playerId, otherId)) return 'blocked';
  const [friendship] = await tx.friendship.findMany({ where: buildPairFilter(playerId, otherId) });
  if (!friendship) return 'none';
  if (friendship.accepted) return 'friend';
  return friendship.playerId === playerId ? 'sent' : 'received';
}

/** Newest first. Omits hidden players, and the requests of players whom `playerId` has blocked. */
export const listRelatedPlayers = (
  tx: Transaction,
  playerId: string,
): Promise<RelatedPlayer[]> => tx.$queryRaw`
  SELECT other_id AS "playerId", name, tag, relation, since FROM (
    SELECT friend_id AS other_id, CASE WHEN accepted THEN 'friend' ELSE 'sent' END AS relation, created_at AS since
    FROM friendships WHERE player_id = ${playerId}
    UNION ALL
    SELECT blocked_id, 'blocked', created_at FROM blocks WHERE player_id = ${playerId}
    UNION ALL (
      SELECT player_id, 'received', created_at FROM friendships
      WHERE friend_id = ${playerId} AND NOT accepted
        AND player_id NOT IN (SELECT blocked_id FROM blocks WHERE player_id = ${playerId})
      ORDER BY created_at DESC LIMIT ${MAX_FRIENDS})
  ) AS related, LATERAL (SELECT name, tag FROM players WHERE id = other_id AND NOT hidden LIMIT 1) AS player
  ORDER BY since DESC, other_id`;

/** Counts the player's friends and sent requests, except `exceptId` and hidden players, whom they cannot remove. */
export const countFriendships = (tx: Transaction, playerId: string, exceptId: string): Promise<number> =>
  tx.friendship.count({ where: { playerId, friendId: { not: exceptId }, friend: { hidden: false } } });

export async function insertFriendRequest(
  tx: Transaction,
  playerId: string,
  friendId: string,
  now: number,
): Promise<void> {
  await tx.friendship.createMany({ data: { playerId, friendId, accepted: false, createdAt: new Date(now) } });
}

/** Replaces any request between the two players. */
export async function saveFriendship(
  tx: Transaction,
  playerId: string,
  friendId: string,
  now: number,
): Promise<void> {
  await deleteFriendship(tx, playerId, friendId);
  await tx.friendship.createMany({
    data: buildPairFilter(playerId, friendId).OR.map((key) => ({
      ...key,
      accepted: true,
      createdAt: new Date(now),
    })),
  });
}

/** Deletes the friendship, or a request in either direction. Returns false if there was none. */
export const deleteFriendship = async (
  tx: Transaction,
  playerId: string,
  otherId: string,
): Promise<boolean> =>
  (await tx.friendship.deleteMany({ where: buildPairFilter(playerId, otherId) })).count > 0;

const buildPairFilter = (
  playerId: string,
  friendId: string,
): { OR: { playerId: string; friendId: string }[] } => ({
  OR: [
    { playerId, friendId },
    { playerId: friendId, friendId: playerId },
  ],
});

export const isPresenceHidden = async (tx: Transaction, playerId: string): Promise<boolean> =>
  (await tx.friendSettings.count({ where: { playerId, presenceHidden: true } })) > 0;

export async function insertSettingsIfAbsent(tx: Transaction, playerId: string): Promise<void> {
  await tx.friendSettings.createMany({ data: { playerId, linkToken: createId() }, skipDuplicates: true });
}

export async function updateSettings(
  tx: Transaction,
  playerId: string,
  data: { presenceHidden: boolean } | { linkToken: string },
): Promise<void> {
  await tx.friendSettings.updateMany({ where: { playerId }, data });
}

export const findLinkToken = async (tx: Transaction, playerId: string): Promise<string | undefined> =>
  (await tx.friendSettings.findUnique({ where: { playerId } }))?.linkToken;

export async function findLinkOwner(tx: Transaction, linkToken: string): Promise<Player | undefined> {
  const settings = await tx.friendSettings.findUnique({
    where: { linkToken, player: { hidden: false } },
    select: { player: { select: PLAYER_FIELDS } },
  });
  return settings?.player;
}

/** Returns the ids of the players who had a friendship or a request with the player. */
export async function deleteFriendData(tx: Transaction, playerId: string): Promise<string[]> {
  await tx.friendSettings.deleteMany({ where: { playerId } });
  const rows = await tx.$queryRaw<{ id: string }[]>`
    DELETE FROM friendships WHERE player_id = ${playerId} OR friend_id = ${playerId}
    RETURNING CASE player_id WHEN ${playerId} THEN friend_id ELSE player_id END AS id`;
  return [...new Set(rows.map(({ id }) => id))];
}
