import { NOTIFICATION_CATEGORIES } from '@pyramid/core/protocol';
import type { NewNotification } from '../../domain/notifications/notification.ts';
import type { InsertedNotification } from '../../domain/notifications/notification-store.ts';
import type { Sha256 } from '../../platform/crypto/hash.ts';
import type { Transaction } from '../../platform/db/database.ts';
import { DAY_MS } from '../../platform/time/clock.ts';
import type { Day } from '../../platform/time/day.ts';

/** The time that a visible page has to cancel a push with `notificationReceived`. */
export const PUSH_DELAY_MS = 1500;

export interface Delivery {
  readonly id: bigint;
  /** Null for a daily reminder. */
  readonly notificationId: bigint | null;
  /** Includes the current attempt. */
  readonly attemptCount: number;
  readonly expiresAt: Date;
  readonly playerId: string;
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly siteHost: string;
}

/** Queues a push for each of the recipients' subscriptions that has the notification's category. Returns their number. */
export const queuePushes = (
  tx: Transaction,
  inserted: readonly InsertedNotification[],
  { kind, expiresAt }: NewNotification,
  now: number,
): Promise<number> => tx.$executeRaw`
  INSERT INTO push_deliveries (session_hash, notification_id, due_at, expires_at)
  SELECT session_hash, notifications.id, ${new Date(now + PUSH_DELAY_MS)}, ${new Date(expiresAt ?? now + DAY_MS)}
  FROM notifications JOIN push_subscriptions USING (player_id)
  WHERE notifications.id = ANY(${inserted.map(({ id }) => id)}::bigint[])
    AND ${NOTIFICATION_CATEGORIES[kind]} = ANY(categories)
  FOR KEY SHARE OF push_subscriptions`;

/** Skips the players who have started a daily of `day`. A reminder that is two hours late is not sent. */
export async function queueReminders(tx: Transaction, sessionHashes: Sha256[], day: Day): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO push_deliveries (session_hash, due_at, expires_at)
    SELECT session_hash, reminder_at, reminder_at + interval '2 hours' FROM push_subscriptions AS subscription
    WHERE session_hash = ANY(${sessionHashes}::bytea[])
      AND NOT EXISTS (SELECT FROM daily_entries WHERE player_id = subscription.player_id AND day = ${day})`;
}

/**
 * Returns the most recently due deliveries, so that a backlog of reminders delays no invitation, and
 * makes each due again after a delay that doubles with
 * every attempt. So a failed attempt needs no write, and one that a stopped server began is retried.
 */
export const claimDueDeliveries = (
  tx: Transaction,
  now: number,
  maxCount: number,
): Promise<Delivery[]> => tx.$queryRaw`
  UPDATE push_deliveries AS delivery
  SET attempt_count = attempt_count + 1, due_at = ${new Date(now)}::timestamp + interval '20 seconds' * 2 ^ attempt_count
  FROM push_subscriptions AS subscription
  WHERE subscription.session_hash = delivery.session_hash AND id = ANY(ARRAY(
    SELECT id FROM push_deliveries WHERE due_at <= ${new Date(now)}
    ORDER BY due_at DESC LIMIT ${maxCount} FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING id, notification_id AS "notificationId", attempt_count AS "attemptCount", expires_at AS "expiresAt",
    player_id AS "playerId", endpoint, p256dh, auth, site_host AS "siteHost"`;

export async function deleteDelivery(tx: Transaction, id: bigint): Promise<void> {
  await tx.pushDelivery.deleteMany({ where: { id } });
}

export async function postponeDelivery(tx: Transaction, id: bigint, time: number): Promise<void> {
  const dueAt = new Date(time);
  await tx.pushDelivery.updateMany({ where: { id, dueAt: { lt: dueAt } }, data: { dueAt } });
}

export async function cancelDeliveries(
  tx: Transaction,
  playerId: string,
  notificationId: bigint,
): Promise<void> {
  await tx.pushDelivery.deleteMany({ where: { notificationId, subscription: { playerId } } });
}
