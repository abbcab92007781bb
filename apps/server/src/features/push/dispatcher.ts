import { setImmediate } from 'node:timers/promises';
import type { PushMessage } from '@pyramid/core/protocol';
import { formatNotification, getNotificationPath, m } from '@pyramid/messages';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { claimDueDeliveries, deleteDelivery, type Delivery, postponeDelivery } from './delivery-queries.ts';
import { isPushServiceUrl } from './endpoint.ts';
import { deleteSubscription, findOrCreateKeys } from './subscription-queries.ts';

export interface PushDispatcherDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly notifications: NotificationService;
  readonly fetchPushService: typeof fetch;
  readonly logWarning: (message: string) => void;
}

const BATCH_SIZE = 20;
/** Bounds one dispatch, which a shutdown waits for. */
const MAX_DISPATCH_MS = 5000;
const REQUEST_TIMEOUT_MS = 5000;
const MAX_ATTEMPTS = 8;
const MAX_RETRY_AFTER_S = 3600;

/** Sends queued pushes to the browsers' push services. Any server may send any of them. */
export class PushDispatcher {
  readonly #deps: PushDispatcherDependencies;
  #lastDispatch: Promise<unknown> = Promise.resolve();
  #nextDispatch: Promise<void> | undefined;

  constructor(deps: PushDispatcherDependencies) {
    this.#deps = deps;
  }

  /** Dispatches run one at a time, which bounds the open requests. Calls made during one share the next. */
  dispatchDuePushes(): Promise<void> {
    this.#nextDispatch ??= this.#lastDispatch.then(() => {
      this.#nextDispatch = undefined;
      return this.#sendDueDeliveries();
    });
    this.#lastDispatch = this.#nextDispatch.catch(() => undefined);
    return this.#nextDispatch;
  }

  async #sendDueDeliveries(): Promise<void> {
    const { prisma, now } = this.#deps;
    const deadline = performance.now() + MAX_DISPATCH_MS;
    while (performance.now() < deadline) {
      const deliveries = await claimDueDeliveries(prisma, now(), BATCH_SIZE);
      if (deliveries.length === 0) return;
      const keys = await findOrCreateKeys(prisma);
      await Promise.all(deliveries.map((delivery) => this.#attemptDelivery(delivery, keys)));
    }
  }

  async #attemptDelivery(delivery: Delivery, keys: VapidKeys): Promise<void> {
    const { prisma, now, logWarning } = this.#deps;
    const { id, endpoint, attemptCount, expiresAt } = delivery;
    const isSendable = expiresAt.getTime() > now() && isPushServiceUrl(endpoint);
    const message = isSendable && (await this.#buildMessage(delivery));
    if (!message) return deleteDelivery(prisma, id);

    // Encryption takes about a millisecond, so moves are processed between the deliveries of a batch.
    await setImmediate();
    const response = await this.#sendMessage(delivery, message, keys).catch(() => undefined);
    if (response?.status === 404 || response?.status === 410) return deleteSubscription(prisma, { endpoint });

    const isTransient = !response || response.status === 429 || response.status >= 500;
    if (isTransient && attemptCount < MAX_ATTEMPTS) {
      const retryAfterS = Math.min(Number(response?.headers.get('retry-after')), MAX_RETRY_AFTER_S);
      if (retryAfterS > 0) await postponeDelivery(prisma, id, now() + retryAfterS * 1000);
      return;
    }
    if (!response?.ok)
      logWarning(
        `A push to ${new URL(endpoint).host} was dropped: status=${response?.status ?? 'no response'}.`,
      );
    await deleteDelivery(prisma, id);
  }

  /** Resolves to undefined if the notification has been read, or merged into a newer one, which has its own push. */
  async #buildMessage({ playerId, notificationId }: Delivery): Promise<PushMessage | undefined> {
    const title = m.common_siteName();
    if (notificationId === null)
      return { title, body: m.notification_dailyReminder(), path: '/daily', tag: 'daily-reminder' };
    const inbox = await this.#deps.notifications.listNotifications(playerId);
    const item = inbox.find(({ id, read }) => id === String(notificationId) && !read);
    if (!item) return undefined;
    const path = getNotificationPath(item);
    return { title, body: formatNotification(item), path, tag: `${item.kind} ${path}` };
  }

  async #sendMessage(delivery: Delivery, message: PushMessage, keys: VapidKeys): Promise<Response> {
    const { now, fetchPushService } = this.#deps;
    const { endpoint, p256dh, auth, siteHost, expiresAt, notificationId } = delivery;
    const { method, headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      {
        // web-push prints a warning for the subject https://localhost.
        vapidDetails: { ...keys, subject: `https://${siteHost === 'localhost' ? '127.0.0.1' : siteHost}` },
        TTL: Math.max(0, Math.ceil((expiresAt.getTime() - now()) / 1000)),
        urgency: notificationId === null ? 'normal' : 'high',
      },
    );
    const response = await fetchPushService(endpoint, {
      method,
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response;
  }
}
