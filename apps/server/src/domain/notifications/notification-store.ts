import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';
import { PLAYER_FIELDS } from '../players/player-store.ts';
import type { NewNotification, NotificationRow } from './notification.ts';

export type NotificationFilter = Prisma.NotificationWhereInput;

export interface InsertedNotification {
  readonly id: bigint;
  readonly playerId: string;
}

const MAX_EVENTS_PER_PLAYER = 200;

/** Newest first. Omits the events of hidden and deleted actors. */
export const findNotifications = (tx: Transaction, filter: NotificationFilter): Promise<NotificationRow[]> =>
  tx.notification.findMany({
    where: { ...filter, actor: { hidden: false } },
    include: { actor: { select: PLAYER_FIELDS } },
    orderBy: { id: 'desc' },
  });

/** Replaces the actor's earlier event in the same group, and deletes each recipient's events beyond the limit. */
export async function insertNotifications(
  tx: Transaction,
  playerIds: string[],
  { expiresAt, ...fields }: NewNotification,
  now: number,
): Promise<InsertedNotification[]> {
  const { kind, actorId, groupKey } = fields;
  await tx.notification.deleteMany({ where: { playerId: { in: playerIds }, kind, actorId, groupKey } });
  const times = { createdAt: new Date(now), expiresAt: expiresAt === undefined ? null : new Date(expiresAt) };
  const inserted = await tx.notification.createManyAndReturn({
    data: playerIds.map((playerId) => ({ ...fields, ...times, playerId })),
    select: { id: true, playerId: true },
    // A concurrent request has inserted the same event.
    skipDuplicates: true,
  });
  await tx.$executeRaw`
    DELETE FROM notifications WHERE id = ANY(ARRAY(
      SELECT oldest.id FROM unnest(${playerIds}::text[]) AS recipient(id), LATERAL (
        SELECT id FROM notifications WHERE player_id = recipient.id ORDER BY id DESC OFFSET ${MAX_EVENTS_PER_PLAYER}
      ) AS oldest))`;
  return inserted;
}

/** Returns the number of events that were unread. */
export const markNotificationsRead = async (tx: Transaction, filter: NotificationFilter): Promise<number> =>
  (await tx.notification.updateMany({ where: { ...filter, read: false }, data: { read: true } })).count;

/** Returns the ids of the players whose inboxes changed. */
export async function deleteNotifications(tx: Transaction, filter: NotificationFilter): Promise<string[]> {
  const rows = await tx.notification.findMany({
    where: filter,
    select: { playerId: true },
    distinct: 'playerId',
  });
  if (rows.length > 0) await tx.notification.deleteMany({ where: filter });
  return rows.map(({ playerId }) => playerId);
}

export async function deleteNotificationsBefore(
  tx: Transaction,
  time: number,
  maxCount: number,
): Promise<void> {
  await tx.notification.deleteMany({ where: { createdAt: { lt: new Date(time) } }, limit: maxCount });
}
