import type { DailyVariant, NotificationKind, NotificationView, Player } from '@pyramid/core/protocol';

/** An event to put in the inboxes of other players. It has the fields that its kind's page needs. */
export interface NewNotification {
  readonly kind: NotificationKind;
  readonly actorId: string;
  /**
   * Events of one kind with the same key are merged into one item. A second event of the same actor replaces the first.
   * Use `actorId` for a kind that is never merged between players.
   */
  readonly groupKey: string;
  readonly gameId?: string;
  readonly challengeId?: string;
  readonly variant?: DailyVariant;
  readonly expiresAt?: number;
}

export interface NotificationRow {
  readonly id: bigint;
  readonly playerId: string;
  readonly kind: string;
  readonly groupKey: string;
  readonly actor: Player;
  readonly gameId: string | null;
  readonly challengeId: string | null;
  readonly variant: string | null;
  readonly createdAt: Date;
  readonly expiresAt: Date | null;
  readonly read: boolean;
}

/** `rows` are one player's, newest first. Unread events are not merged with read ones, which would count them again. */
export const mergeNotifications = (rows: readonly NotificationRow[]): NotificationView[] =>
  Map.groupBy(rows, ({ kind, groupKey, read }) => `${kind} ${groupKey} ${read}`)
    .values()
    .flatMap((group) => (group[0] ? [buildNotificationView(group[0], group.length)] : []))
    .toArray();

const buildNotificationView = (row: NotificationRow, actorCount: number): NotificationView => ({
  id: String(row.id),
  kind: row.kind as NotificationKind,
  actor: { playerId: row.actor.id, name: row.actor.name, tag: row.actor.tag },
  actorCount,
  createdAt: row.createdAt.getTime(),
  read: row.read,
  gameId: row.gameId ?? undefined,
  challengeId: row.challengeId ?? undefined,
  variant: (row.variant as DailyVariant | null) ?? undefined,
  expiresAt: row.expiresAt?.getTime(),
});
