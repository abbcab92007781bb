import type { NotificationList } from '@pyramid/core/protocol';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import { findNotifications, type NotificationFilter } from '../../domain/notifications/notification-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';

export interface InboxServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly notifications: NotificationService;
}

/** Each update is idempotent, and returns the inbox. */
export class InboxService {
  readonly #deps: InboxServiceDependencies;

  constructor(deps: InboxServiceDependencies) {
    this.#deps = deps;
  }

  async getInbox(playerId: string | null): Promise<NotificationList> {
    const { notifications, now } = this.#deps;
    return {
      notifications: playerId === null ? [] : await notifications.listNotifications(playerId),
      now: now(),
    };
  }

  /** An event that arrives after the item `throughId` was displayed stays unread. */
  async markReadThrough(playerId: string, throughId: string | undefined): Promise<NotificationList> {
    await this.#deps.notifications.markRead(playerId, throughId ? { id: { lte: BigInt(throughId) } } : {});
    return this.getInbox(playerId);
  }

  async markItemRead(playerId: string, id: string): Promise<NotificationList> {
    const filter = await this.#findItemFilter(playerId, id);
    if (filter) await this.#deps.notifications.markRead(playerId, filter);
    return this.getInbox(playerId);
  }

  async dismissItem(playerId: string, id: string): Promise<NotificationList> {
    const filter = await this.#findItemFilter(playerId, id);
    if (filter) await this.#deps.notifications.withdrawNotifications(filter);
    return this.getInbox(playerId);
  }

  /** Matches the player's event `id` and the earlier events that are merged with it. */
  async #findItemFilter(playerId: string, id: string): Promise<NotificationFilter | undefined> {
    const [row] = await findNotifications(this.#deps.prisma, { playerId, id: BigInt(id) });
    return row && { playerId, kind: row.kind, groupKey: row.groupKey, id: { lte: row.id } };
  }
}
