import { ECDH } from 'node:crypto';
import type { PushCategory, PushStatus, PushSubscriptionRequest } from '@pyramid/core/protocol';
import type { ExportSection } from '../../domain/players/player-data.ts';
import type { Sha256 } from '../../platform/crypto/hash.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { getDayAt } from '../../platform/time/day.ts';
import { queueReminders } from './delivery-queries.ts';
import { isPushServiceUrl } from './endpoint.ts';
import { getNextReminderTime } from './reminder-time.ts';
import {
  deleteSubscription,
  findOrCreateKeys,
  findSubscription,
  listSubscriptions,
  lockDueReminders,
  replaceSubscription,
  saveReminderTimes,
} from './subscription-queries.ts';

export interface PushServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly publicOrigin: string | undefined;
}

interface Subscriber {
  readonly playerId: string;
  readonly sessionHash: Sha256;
  /** The request's Host header. */
  readonly host: string;
}

const REMINDER_BATCH_SIZE = 200;

export class PushService {
  readonly #deps: PushServiceDependencies;

  constructor(deps: PushServiceDependencies) {
    this.#deps = deps;
  }

  async getStatus(sessionHash: Sha256): Promise<PushStatus> {
    const { prisma } = this.#deps;
    const { publicKey } = await findOrCreateKeys(prisma);
    const row = await findSubscription(prisma, sessionHash);
    return { publicKey, subscription: row && { ...row, categories: row.categories as PushCategory[] } };
  }

  /** Replaces the session's subscription, and any other session's with the same endpoint. */
  async subscribe(
    { playerId, sessionHash, host }: Subscriber,
    { endpoint, keys, categories, reminderHour, timeZone }: PushSubscriptionRequest,
  ): Promise<PushStatus> {
    const { prisma, now, publicOrigin } = this.#deps;
    if (!isPushServiceUrl(endpoint)) throw createRequestError('push-service-unknown');
    let nextReminderAt: number;
    try {
      ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
      nextReminderAt = getNextReminderTime(reminderHour ?? 0, timeZone, now());
    } catch {
      throw createRequestError('push-subscription-invalid');
    }
    await prisma.$transaction((tx) =>
      replaceSubscription(tx, {
        sessionHash,
        playerId,
        endpoint,
        ...keys,
        siteHost: URL.parse(publicOrigin ?? `https://${host}`)?.hostname ?? 'localhost',
        categories,
        reminderHour,
        timeZone,
        reminderAt: reminderHour === null ? null : new Date(nextReminderAt),
      }),
    );
    return this.getStatus(sessionHash);
  }

  async unsubscribe(sessionHash: Sha256): Promise<PushStatus> {
    await deleteSubscription(this.#deps.prisma, { sessionHash });
    return this.getStatus(sessionHash);
  }

  /** Omits the endpoint's path and the keys, which let their holder send pushes. */
  async exportSubscriptions(playerId: string): Promise<ExportSection> {
    const rows = await listSubscriptions(this.#deps.prisma, playerId);
    return {
      pushSubscriptions: rows.map(({ endpoint, ...preferences }) => ({
        service: new URL(endpoint).host,
        ...preferences,
      })),
    };
  }

  async queueDueReminders(): Promise<void> {
    const { prisma } = this.#deps;
    const now = this.#deps.now();
    let dueCount: number;
    do {
      dueCount = await prisma.$transaction(async (tx) => {
        const due = await lockDueReminders(tx, now, REMINDER_BATCH_SIZE);
        if (due.length === 0) return 0;
        const sessionHashes = due.map(({ sessionHash }) => sessionHash);
        await queueReminders(tx, sessionHashes, getDayAt(now));
        const nextTimes = due.map(({ hour, timeZone }) => getNextReminderTime(hour, timeZone, now));
        await saveReminderTimes(tx, sessionHashes, nextTimes);
        return due.length;
      });
    } while (dueCount === REMINDER_BATCH_SIZE);
  }
}
