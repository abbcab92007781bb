import { EventEmitter } from 'node:events';
import type { NotificationView } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { listBlockedIds } from '../players/block-store.ts';
import type { PlayerChannel } from '../players/player-channel.ts';
import { lockExistingPlayers } from '../players/player-store.ts';
import { mergeNotifications, type NewNotification } from './notification.ts';
import {
  deleteNotifications,
  findNotifications,
  type InsertedNotification,
  insertNotifications,
  markNotificationsRead,
  type NotificationFilter,
} from './notification-store.ts';

interface NotificationServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly playerChannel: PlayerChannel;
  /** Runs in the transaction that stores the events. Resolves to the number of pushes that it queued. */
  readonly queuePushes: (
    tx: Transaction,
    inserted: readonly InsertedNotification[],
    notification: NewNotification,
    now: number,
  ) => Promise<number>;
}

/** Stores each player's inbox, and sends its changes to their sockets. */
export class NotificationService extends EventEmitter<{ pushesQueued: [] }> {
  readonly #deps: NotificationServiceDependencies;

  constructor(deps: NotificationServiceDependencies) {
    super();
    this.#deps = deps;
  }

  async listNotifications(playerId: string): Promise<NotificationView[]> {
    return mergeNotifications(await findNotifications(this.#deps.prisma, { playerId }));
  }

  /** Skips the actor, deleted players, and players with a block to or from the actor. Call it outside any transaction. */
  async notifyPlayers(playerIds: readonly string[], notification: NewNotification): Promise<void> {
    const { prisma, now, playerChannel, queuePushes } = this.#deps;
    const { kind, actorId, groupKey } = notification;
    if (playerIds.every((playerId) => playerId === actorId)) return;

    const { recipientIds, pushCount } = await prisma.$transaction(async (tx) => {
      const existingIds = await lockExistingPlayers(tx, [actorId, ...playerIds]);
      const otherIds = existingIds.includes(actorId) ? existingIds.filter((id) => id !== actorId) : [];
      const blockedIds = await listBlockedIds(tx, actorId, otherIds);
      const allowedIds = otherIds.filter((id) => !blockedIds.includes(id));
      const inserted = await insertNotifications(tx, allowedIds, notification, now());
      return {
        recipientIds: inserted.map(({ playerId }) => playerId),
        pushCount: await queuePushes(tx, inserted, notification, now()),
      };
    });
    if (pushCount > 0) this.emit('pushesQueued');

    const rows = await findNotifications(prisma, {
      playerId: { in: recipientIds },
      kind,
      groupKey,
      read: false,
    });
    for (const [playerId, group] of Map.groupBy(rows, (row) => row.playerId))
      for (const view of mergeNotifications(group)) playerChannel.sendEvent(playerId, 'notification', view);
  }

  /** Marks the player's events that match `filter`. */
  async markRead(playerId: string, filter: NotificationFilter): Promise<void> {
    const { prisma, playerChannel } = this.#deps;
    if ((await markNotificationsRead(prisma, { ...filter, playerId })) > 0)
      playerChannel.sendEvent(playerId, 'inbox');
  }

  /** Deletes events that no longer apply, with their queued pushes. `filter` must include `playerId` or `actorId`. */
  async withdrawNotifications(filter: NotificationFilter): Promise<void> {
    const { prisma, playerChannel } = this.#deps;
    for (const playerId of await deleteNotifications(prisma, filter))
      playerChannel.sendEvent(playerId, 'inbox');
  }
}
