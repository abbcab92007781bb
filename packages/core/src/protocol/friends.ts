import { z } from 'zod';
import { timeLimitSchema } from './games.ts';
import { DAILY_VARIANTS, MAX_SEATS } from './limits.ts';
import { idSchema, ruleSetTextSchema, timestampSchema } from './notation.ts';
import { playerRefSchema } from './players.ts';

/** Counts friends and sent requests. */
export const MAX_FRIENDS = 250;
export const MAX_BLOCKED_PLAYERS = 500;
/** Longer than a race's default, because a single run displays no remaining time. */
const GHOST_RUN_TIME_LIMIT_S = 900;

export const friendParamsSchema = z.object({ playerId: idSchema });
export const friendLinkParamsSchema = z.object({ token: idSchema });

/** The viewer's relation to another player. `sent` and `received` are open friend requests. */
const relationSchema = z.enum(['none', 'sent', 'received', 'friend', 'blocked']);
export type Relation = z.infer<typeof relationSchema>;

export const relationResultSchema = z.object({ relation: relationSchema });
export type RelationResult = z.infer<typeof relationResultSchema>;

const friendSchema = playerRefSchema.extend({
  /** `online`, `playing` and `watchGameId` are false or null for a friend who hides their presence. */
  online: z.boolean(),
  playing: z.boolean(),
  /** The game that the friend is playing, if it is not private and the viewer may open it. */
  watchGameId: idSchema.nullable(),
  /** The friend's results on today's leaderboards. */
  dailies: z.array(
    z.object({ variant: z.enum(DAILY_VARIANTS), fewestLeft: z.int(), moves: z.int(), timeMs: z.int() }),
  ),
});
export type Friend = z.infer<typeof friendSchema>;

export const friendListSchema = z.object({
  /** Online friends first, then by name. */
  friends: z.array(friendSchema),
  /** Open friend requests, newest first. */
  received: z.array(playerRefSchema),
  sent: z.array(playerRefSchema),
  blocked: z.array(playerRefSchema),
  presenceHidden: z.boolean(),
});
export type FriendList = z.infer<typeof friendListSchema>;

/** The viewer's record against one player, in public and private races. */
const opponentSchema = playerRefSchema.extend({
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  lastRacedAt: timestampSchema,
});
export type Opponent = z.infer<typeof opponentSchema>;

export const opponentListSchema = z.object({
  /** The friends whom the viewer has raced. */
  friends: z.array(opponentSchema),
  /** The latest opponents who are neither friends nor blocked, newest first. */
  recent: z.array(opponentSchema),
});
export type OpponentList = z.infer<typeof opponentListSchema>;

/** The most recently active room whose only members are the viewer and one other player. */
export const pairRoomSchema = z.object({ roomId: idSchema.nullable() });
export type PairRoom = z.infer<typeof pairRoomSchema>;

export const presenceSettingSchema = z.object({ hidden: z.boolean() });
export type PresenceSetting = z.infer<typeof presenceSettingSchema>;

export const friendLinkRequestSchema = z.object({
  /** Invalidates the current link, and creates another. */
  replace: z.boolean().default(false),
});

/** The personal link is `/f/<token>`. */
export const friendLinkSchema = z.object({ token: idSchema });
export type FriendLink = z.infer<typeof friendLinkSchema>;

export const friendLinkViewSchema = z.object({ owner: playerRefSchema, relation: relationSchema });
export type FriendLinkView = z.infer<typeof friendLinkViewSchema>;

/** Each must be a friend or a recent opponent of the caller. */
export const recipientsSchema = z.object({
  playerIds: z
    .array(idSchema)
    .min(1)
    .max(MAX_SEATS - 1),
});

export const invitationListSchema = z.object({
  /** The viewer's invitations to one lobby, except to players who are seated or removed. */
  invitations: z.array(playerRefSchema.extend({ state: z.enum(['open', 'declined', 'expired']) })),
});
export type InvitationList = z.infer<typeof invitationListSchema>;

export const newGhostRunSchema = recipientsSchema.extend({
  rules: ruleSetTextSchema,
  timeLimitS: timeLimitSchema.default(GHOST_RUN_TIME_LIMIT_S),
});
export type GhostRunRequest = z.output<typeof newGhostRunSchema>;

export const ghostRecipientsSchema = z.object({ recipients: z.array(playerRefSchema) });
export type GhostRecipients = z.infer<typeof ghostRecipientsSchema>;
