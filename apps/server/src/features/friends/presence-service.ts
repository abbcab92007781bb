import type { PresenceSetting } from '@pyramid/core/protocol';
import type { PlayerChannel } from '../../domain/players/player-channel.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import {
  deleteConnections,
  insertConnections,
  insertLease,
  listConnectedFriendIds,
  listOnlineIds,
  renewLease,
} from './presence-queries.ts';
import { insertSettingsIfAbsent, updateSettings } from './queries.ts';

export interface PresenceServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly playerChannel: PlayerChannel;
}

/** The players of a server that has died appear offline after this long. */
const LEASE_TTL_MS = 30_000;
const LEASE_RENEWAL_MS = 10_000;
/** Bounds the duration of one transaction, which on the embedded database delays moves. */
const FLUSH_BATCH_SIZE = 200;

/**
 * Records which players are connected to this server. A connection is one row, written when it opens and when it closes.
 * It is valid while the server renews its lease, so the periodic write is one row however many players there are.
 */
export class PresenceService {
  readonly #deps: PresenceServiceDependencies;
  readonly #serverId = createId();
  readonly #connectedIds = new Set<string>();
  /** The players whose row in `connections` may differ from `#connectedIds`. */
  readonly #unsavedIds = new Set<string>();
  /** The players whose friends have not been sent the event `friends` since their status changed. */
  readonly #changedIds = new Set<string>();
  #renewedAt = -Infinity;
  #lastFlush: Promise<unknown> = Promise.resolve();

  constructor(deps: PresenceServiceDependencies) {
    this.#deps = deps;
  }

  setConnected(playerId: string, isConnected: boolean): void {
    if (isConnected) this.#connectedIds.add(playerId);
    else this.#connectedIds.delete(playerId);
    this.#unsavedIds.add(playerId);
  }

  markStatusChanged(playerId: string): void {
    this.#changedIds.add(playerId);
  }

  /** Omits the players who hide their presence. */
  listOnlineIds(playerIds: readonly string[]): Promise<string[]> {
    const { prisma, now } = this.#deps;
    const localIds = playerIds.filter((id) => this.#connectedIds.has(id));
    return listOnlineIds(prisma, playerIds, localIds, now());
  }

  async setHidden(playerId: string, hidden: boolean): Promise<PresenceSetting> {
    const { prisma, playerChannel } = this.#deps;
    await insertSettingsIfAbsent(prisma, playerId);
    await updateSettings(prisma, playerId, { presenceHidden: hidden });
    playerChannel.sendEvent(playerId, 'friends');
    await this.#invalidateFriendLists([playerId], [playerId]);
    return { hidden };
  }

  /** Stores the changes since the last call, and sends `friends` to the affected players. Calls run in sequence. */
  flushChanges(): Promise<void> {
    const flush = this.#lastFlush.then(async () => {
      await this.#renewLeaseIfDue();
      await drainInBatches(this.#unsavedIds, (playerIds) => this.#saveConnections(playerIds));
      await drainInBatches(this.#changedIds, (playerIds) => this.#invalidateFriendLists(playerIds, []));
    });
    this.#lastFlush = flush.catch(() => undefined);
    return flush;
  }

  async #renewLeaseIfDue(): Promise<void> {
    const { prisma } = this.#deps;
    const now = this.#deps.now();
    if (this.#connectedIds.size === 0 || Math.abs(now - this.#renewedAt) < LEASE_RENEWAL_MS) return;
    if (!(await renewLease(prisma, this.#serverId, now + LEASE_TTL_MS))) {
      for (const playerId of this.#connectedIds) this.#unsavedIds.add(playerId);
      await insertLease(prisma, this.#serverId, now + LEASE_TTL_MS);
    }
    this.#renewedAt = now;
  }

  async #saveConnections(playerIds: string[]): Promise<void> {
    const connectedIds = playerIds.filter((id) => this.#connectedIds.has(id));
    const disconnectedIds = playerIds.filter((id) => !this.#connectedIds.has(id));
    // The server's first player may have connected since the previous check.
    await this.#renewLeaseIfDue();
    await this.#deps.prisma.$transaction(async (tx) => {
      await insertConnections(tx, this.#serverId, connectedIds);
      await deleteConnections(tx, this.#serverId, disconnectedIds);
    });
    for (const playerId of playerIds) this.#changedIds.add(playerId);
  }

  async #invalidateFriendLists(playerIds: string[], includedHiddenIds: string[]): Promise<void> {
    const { prisma, now, playerChannel } = this.#deps;
    for (const friendId of await listConnectedFriendIds(prisma, playerIds, includedHiddenIds, now()))
      playerChannel.sendEvent(friendId, 'friends');
  }
}

/** Removes the current members of `ids` and passes them to `processBatch`. A batch that fails is added again. */
async function drainInBatches(
  ids: Set<string>,
  processBatch: (batch: string[]) => Promise<void>,
): Promise<void> {
  for (const pendingIds = [...ids]; pendingIds.length > 0;) {
    const batch = pendingIds.splice(0, FLUSH_BATCH_SIZE);
    for (const id of batch) ids.delete(id);
    try {
      await processBatch(batch);
    } catch (error) {
      for (const id of batch) ids.add(id);
      throw error;
    }
  }
}
