import { z } from 'zod';
import { DAILY_VARIANTS, NOTIFICATION_CATEGORIES, type NotificationKind, PUSH_CATEGORIES } from './limits.ts';
import { idSchema, timestampSchema } from './notation.ts';
import { playerRefSchema } from './players.ts';

const notificationIdSchema = z.string().regex(/^\d{1,15}$/, 'A notification id holds only digits.');

/** One inbox item. It merges the similar events of several players, and has the fields of the newest. */
const notificationSchema = z.object({
  /** Increases with time. */
  id: notificationIdSchema,
  kind: z.enum(Object.keys(NOTIFICATION_CATEGORIES) as NotificationKind[]),
  /** The player who caused the newest event. */
  actor: playerRefSchema,
  /** The number of players whose events are merged, including `actor`. */
  actorCount: z.int(),
  createdAt: timestampSchema,
  read: z.boolean(),
  gameId: idSchema.optional(),
  challengeId: idSchema.optional(),
  variant: z.enum(DAILY_VARIANTS).optional(),
  /** When an offer to race lapses. The item stays, as a missed offer. */
  expiresAt: timestampSchema.optional(),
});
export type NotificationView = z.infer<typeof notificationSchema>;

export const notificationListSchema = z.object({
  /** Newest first. */
  notifications: z.array(notificationSchema),
  now: timestampSchema,
});
export type NotificationList = z.infer<typeof notificationListSchema>;

export const notificationParamsSchema = z.object({ id: notificationIdSchema });

export const markReadSchema = z.object({
  /** The id of the newest item to mark. Without it, every item is marked. */
  throughId: notificationIdSchema.optional(),
});

const timeZoneSchema = z.string().regex(/^[A-Za-z][\w+/-]{0,63}$/, 'Write a time zone by its IANA name.');

const pushPreferencesSchema = z.object({
  categories: z.array(z.enum(PUSH_CATEGORIES)).max(PUSH_CATEGORIES.length),
  /** The local hour of the daily reminder, or null for no reminder. */
  reminderHour: z.int().min(0).max(23).nullable(),
  timeZone: timeZoneSchema,
});
export type PushPreferences = z.infer<typeof pushPreferencesSchema>;

/** `endpoint` and `keys` are those of the browser's `PushSubscription.toJSON()`. */
export const pushSubscriptionSchema = pushPreferencesSchema.extend({
  endpoint: z.string().max(2000),
  keys: z.object({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
});
export type PushSubscriptionRequest = z.infer<typeof pushSubscriptionSchema>;

export const pushStatusSchema = z.object({
  /** The `applicationServerKey` of a subscription, in base64url. */
  publicKey: z.string(),
  /** The subscription of the calling session. */
  subscription: pushPreferencesSchema.extend({ endpoint: z.string() }).nullable(),
});
export type PushStatus = z.infer<typeof pushStatusSchema>;

/** The encrypted payload of a push. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** A push replaces the displayed one with the same tag. */
  readonly tag: string;
}
