import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Sha256 } from '../../platform/crypto/hash.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

const PREFERENCE_FIELDS = { endpoint: true, categories: true, reminderHour: true, timeZone: true } as const;

type SubscriptionRow = Prisma.PushSubscriptionGetPayload<{ select: typeof PREFERENCE_FIELDS }>;

/** The key pair that identifies this site to push services. The first server to need it creates it. */
export async function findOrCreateKeys(tx: Transaction): Promise<VapidKeys> {
  const stored = await tx.pushKey.findFirst();
  if (stored) return stored;
  await tx.pushKey.createMany({ data: generateVAPIDKeys(), skipDuplicates: true });
  return tx.pushKey.findFirstOrThrow();
}

export const findSubscription = (tx: Transaction, sessionHash: Sha256): Promise<SubscriptionRow | null> =>
  tx.pushSubscription.findUnique({ where: { sessionHash }, select: PREFERENCE_FIELDS });

export const listSubscriptions = (tx: Transaction, playerId: string): Promise<SubscriptionRow[]> =>
  tx.pushSubscription.findMany({ where: { playerId }, select: PREFERENCE_FIELDS });

export async function replaceSubscription(
  tx: Transaction,
  data: Prisma.PushSubscriptionCreateManyInput,
): Promise<void> {
  const { sessionHash, endpoint } = data;
  await tx.pushSubscription.deleteMany({ where: { OR: [{ sessionHash }, { endpoint }] } });
  // A duplicate is the row of a concurrent request.
  await tx.pushSubscription.createMany({ data, skipDuplicates: true });
}

export async function deleteSubscription(
  tx: Transaction,
  where: { sessionHash: Sha256 } | { endpoint: string },
): Promise<void> {
  await tx.pushSubscription.deleteMany({ where });
}

/** Skips the rows that another server has locked. */
export const lockDueReminders = (
  tx: Transaction,
  now: number,
  maxCount: number,
): Promise<{ sessionHash: Sha256; hour: number; timeZone: string }[]> => tx.$queryRaw`
  SELECT session_hash AS "sessionHash", reminder_hour AS hour, time_zone AS "timeZone" FROM push_subscriptions
  WHERE reminder_at <= ${new Date(now)} LIMIT ${maxCount} FOR NO KEY UPDATE SKIP LOCKED`;

export async function saveReminderTimes(
  tx: Transaction,
  sessionHashes: Sha256[],
  times: number[],
): Promise<void> {
  await tx.$executeRaw`
    UPDATE push_subscriptions SET reminder_at = next.time
    FROM unnest(${sessionHashes}::bytea[], ${times.map((time) => new Date(time))}::timestamp[]) AS next(hash, time)
    WHERE session_hash = next.hash`;
}
