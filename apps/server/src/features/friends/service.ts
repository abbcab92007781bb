import {
  type FriendLink,
  type FriendLinkView,
  MAX_BLOCKED_PLAYERS,
  MAX_FRIENDS,
  type Relation,
  type RelationResult,
} from '@pyramid/core/protocol';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import {
  countBlocks,
  deleteBlock,
  deletePlayerBlocks,
  hasBlocked,
  insertBlock,
} from '../../domain/players/block-store.ts';
import type { PlayerChannel } from '../../domain/players/player-channel.ts';
import type { ExportSection } from '../../domain/players/player-data.ts';
import { lockPlayer } from '../../domain/players/player-store.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { RateLimiter } from '../../platform/rate-limit/rate-limiter.ts';
import { type Clock, HOUR_MS } from '../../platform/time/clock.ts';
import { deleteInvitationsBetween } from './invitation-queries.ts';
import {
  countFriendships,
  deleteFriendData,
  deleteFriendship,
  findLinkOwner,
  findLinkToken,
  getRelation,
  insertFriendRequest,
  insertSettingsIfAbsent,
  isEligiblePlayer,
  isPresenceHidden,
  listRelatedPlayers,
  saveFriendship,
  updateSettings,
} from './queries.ts';

export interface FriendServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly limits: LimitFactory;
  readonly notifications: NotificationService;
  readonly playerChannel: PlayerChannel;
}

const MAX_HOURLY_REQUESTS = 60;
const MAX_HOURLY_REQUESTS_PER_RECIPIENT = 3;

/** Friend requests, personal links and blocks. Every update is idempotent, except the replacement of a link. */
export class FriendService {
  readonly #deps: FriendServiceDependencies;
  readonly #requestsByPlayer: RateLimiter;
  readonly #requestsByPair: RateLimiter;

  constructor(deps: FriendServiceDependencies) {
    this.#deps = deps;
    this.#requestsByPlayer = deps.limits.createRateLimiter(MAX_HOURLY_REQUESTS, HOUR_MS);
    this.#requestsByPair = deps.limits.createRateLimiter(MAX_HOURLY_REQUESTS_PER_RECIPIENT, HOUR_MS);
  }

  /** Sends a request, or accepts that of `otherId`. A request to a blocker is stored too, and never shown to them. */
  addFriend(playerId: string, otherId: string): Promise<RelationResult> {
    return this.#updateFriendship(playerId, otherId, async (tx, relation) => {
      if (relation === 'received') return this.#createFriendship(tx, playerId, otherId);
      if (relation !== 'none') return relation;
      await this.#assertFriendLimit(tx, playerId, otherId, 'friend-limit');
      this.#requestsByPair.consumeOrThrow(`${playerId} ${otherId}`, 'player');
      this.#requestsByPlayer.consumeOrThrow(playerId, 'player');
      await insertFriendRequest(tx, playerId, otherId, this.#deps.now());
      return 'sent';
    });
  }

  /** Declines or cancels a request, or ends a friendship. The other player gets no notification. */
  async removeFriend(playerId: string, otherId: string): Promise<RelationResult> {
    const { prisma } = this.#deps;
    if (await this.#runPairTransaction(playerId, otherId, (tx) => deleteFriendship(tx, playerId, otherId))) {
      await this.#withdrawBetween(playerId, otherId, ['friend-request', 'friend-accepted']);
      this.#invalidateLists([playerId, otherId]);
    }
    return { relation: await getRelation(prisma, playerId, otherId) };
  }

  async blockPlayer(playerId: string, blockedId: string): Promise<RelationResult> {
    const { notifications, now } = this.#deps;
    const hadFriendship = await this.#runPairTransaction(playerId, blockedId, async (tx) => {
      await assertEligible(tx, blockedId);
      if (await hasBlocked(tx, playerId, blockedId)) return false;
      if ((await countBlocks(tx, playerId)) >= MAX_BLOCKED_PLAYERS)
        throw createRequestError('block-limit', { maxBlockCount: MAX_BLOCKED_PLAYERS });
      await insertBlock(tx, playerId, blockedId, now());
      await deleteInvitationsBetween(tx, playerId, blockedId);
      return deleteFriendship(tx, playerId, blockedId);
    });
    await notifications.withdrawNotifications({ playerId, actorId: blockedId });
    await this.#withdrawBetween(playerId, blockedId, ['friend-request', 'friend-accepted', 'invitation']);
    this.#invalidateLists(hadFriendship ? [playerId, blockedId] : [playerId]);
    return { relation: 'blocked' };
  }

  /** Discards a request that was sent during the block. The friendship is not restored. */
  async unblockPlayer(playerId: string, blockedId: string): Promise<RelationResult> {
    const relation = await this.#runPairTransaction(playerId, blockedId, async (tx) => {
      if (await deleteBlock(tx, playerId, blockedId)) await deleteFriendship(tx, playerId, blockedId);
      return getRelation(tx, playerId, blockedId);
    });
    this.#invalidateLists([playerId]);
    return { relation };
  }

  async getOrCreateLink(playerId: string, shouldReplace: boolean): Promise<FriendLink> {
    const { prisma } = this.#deps;
    await insertSettingsIfAbsent(prisma, playerId);
    if (shouldReplace) await updateSettings(prisma, playerId, { linkToken: createId() });
    const token = await findLinkToken(prisma, playerId);
    // The player has been deleted since the insert.
    if (!token) throw createRequestError('player-required');
    return { token };
  }

  /** A viewer whom the owner has blocked gets the same error as for a replaced link. */
  async getLinkView(token: string, viewerId: string | null): Promise<FriendLinkView> {
    const { prisma } = this.#deps;
    const owner = await findLinkOwner(prisma, token);
    if (!owner || (viewerId !== null && (await hasBlocked(prisma, owner.id, viewerId))))
      throw createRequestError('friend-link-not-found');
    return {
      owner: { playerId: owner.id, name: owner.name, tag: owner.tag },
      relation: viewerId === null ? 'none' : await getRelation(prisma, viewerId, owner.id),
    };
  }

  /** Creates the friendship at once, because the owner has consented by sharing the link. */
  async acceptLink(token: string, playerId: string): Promise<RelationResult> {
    const ownerId = (await this.getLinkView(token, playerId)).owner.playerId;
    return this.#updateFriendship(playerId, ownerId, async (tx, relation) => {
      if (relation === 'friend') return relation;
      if (await hasBlocked(tx, ownerId, playerId)) throw createRequestError('friend-link-not-found');
      this.#requestsByPair.consumeOrThrow(`${playerId} ${ownerId}`, 'player');
      return this.#createFriendship(tx, playerId, ownerId);
    });
  }

  async exportFriends(playerId: string): Promise<ExportSection> {
    const { prisma } = this.#deps;
    const relatedPlayers = await listRelatedPlayers(prisma, playerId);
    return {
      friends: relatedPlayers.map((row) => ({ ...row, since: row.since.getTime() })),
      presenceHidden: await isPresenceHidden(prisma, playerId),
    };
  }

  async deleteData(playerId: string): Promise<void> {
    const { prisma } = this.#deps;
    // Friendships first: deleting a block earlier would show the requests that it hides.
    this.#invalidateLists(await deleteFriendData(prisma, playerId));
    await deletePlayerBlocks(prisma, playerId);
  }

  /** Applies `update`, and notifies `otherId` if the relation changes. */
  async #updateFriendship(
    playerId: string,
    otherId: string,
    update: (tx: Transaction, relation: Relation) => Promise<Relation>,
  ): Promise<RelationResult> {
    const { previous, relation } = await this.#runPairTransaction(playerId, otherId, async (tx) => {
      await assertEligible(tx, otherId);
      const previous = await getRelation(tx, playerId, otherId);
      if (previous === 'blocked') throw createRequestError('player-blocked');
      return { previous, relation: await update(tx, previous) };
    });
    if (relation === previous) return { relation };

    if (relation === 'friend') await this.#withdrawBetween(playerId, otherId, ['friend-request']);
    await this.#deps.notifications.notifyPlayers([otherId], {
      kind: relation === 'friend' ? 'friend-accepted' : 'friend-request',
      actorId: playerId,
      groupKey: '',
    });
    this.#invalidateLists([playerId, otherId]);
    return { relation };
  }

  /** Locks both players in the order of their ids, so that two opposite requests neither deadlock nor miss each other. */
  #runPairTransaction<Result>(
    playerId: string,
    otherId: string,
    work: (tx: Transaction) => Promise<Result>,
  ): Promise<Result> {
    if (playerId === otherId) throw createRequestError('cannot-target-self');
    return this.#deps.prisma.$transaction(async (tx) => {
      for (const id of [playerId, otherId].sort()) await lockPlayer(tx, id);
      return work(tx);
    });
  }

  async #createFriendship(tx: Transaction, playerId: string, otherId: string): Promise<Relation> {
    await this.#assertFriendLimit(tx, playerId, otherId, 'friend-limit');
    await this.#assertFriendLimit(tx, otherId, playerId, 'other-friend-limit');
    await saveFriendship(tx, playerId, otherId, this.#deps.now());
    return 'friend';
  }

  async #assertFriendLimit(
    tx: Transaction,
    playerId: string,
    friendId: string,
    reason: 'friend-limit' | 'other-friend-limit',
  ): Promise<void> {
    if ((await countFriendships(tx, playerId, friendId)) >= MAX_FRIENDS)
      throw createRequestError(reason, { maxFriendCount: MAX_FRIENDS });
  }

  #withdrawBetween(playerId: string, otherId: string, kinds: string[]): Promise<void> {
    return this.#deps.notifications.withdrawNotifications({
      kind: { in: kinds },
      OR: [
        { playerId, actorId: otherId },
        { playerId: otherId, actorId: playerId },
      ],
    });
  }

  #invalidateLists(playerIds: readonly string[]): void {
    for (const playerId of playerIds) this.#deps.playerChannel.sendEvent(playerId, 'friends');
  }
}

async function assertEligible(tx: Transaction, playerId: string): Promise<void> {
  if (!(await isEligiblePlayer(tx, playerId))) throw createRequestError('player-not-found');
}
