import { z } from 'zod';
import type { Card, Move } from '../rules/index.ts';
import { dailyVariantSchema } from './daily.ts';
import type { ErrorDetail } from './errors.ts';
import type { GameView, Progress } from './games.ts';
import { type Reaction, REACTIONS } from './limits.ts';
import { daySchema, idSchema, moveTextSchema } from './notation.ts';
import type { notificationParamsSchema, NotificationView } from './notifications.ts';

export const watchSchema = z.object({
  gameId: idSchema,
  /** For a thumbnail board: counts neither as a spectator nor as the player's presence. */
  glance: z.boolean().default(false),
});
export const unwatchSchema = z.object({ gameId: idSchema });

export const moveSchema = z.object({
  gameId: idSchema,
  seq: z.int().min(1),
  move: moveTextSchema,
  /** The digest of the sender's log before this move. */
  after: z.int().optional(),
});
export type MoveRequest = z.output<typeof moveSchema>;

export const reactSchema = z.object({ gameId: idSchema, reaction: z.enum(REACTIONS) });

export const watchLeaderboardSchema = z.object({ variant: dailyVariantSchema, day: daySchema });

export type ErrorAck = { ok: false } & ErrorDetail;
export type Ack<Fields = unknown> = ({ ok: true } & Fields) | ErrorAck;

export type MoveAck = Ack<{ seq: number; revealed: Card[] }>;

export interface Presence {
  gameId: string;
  /** The ids of the players who have the game open. */
  present: string[];
  spectators: number;
}

/** `viewerId` is the player identified by the socket's cookie. */
export type WatchAck = Ack<{ game: GameView; presence: Presence; viewerId: string | null }>;

export interface MovesEvent {
  gameId: string;
  playerId: string;
  /** The sequence number of `moves[0]`. */
  seq: number;
  moves: Move[];
  revealed: Card[];
}

export interface ProgressEvent extends Progress {
  gameId: string;
  playerId: string;
}

export interface ReactionEvent {
  gameId: string;
  playerId: string;
  reaction: Reaction;
}

type Request<Schema extends z.ZodType, Reply> = (
  payload: z.input<Schema>,
  acknowledge: (reply: Reply) => void,
) => void;

export interface ClientEvents {
  watch: Request<typeof watchSchema, WatchAck>;
  unwatch: Request<typeof unwatchSchema, Ack>;
  move: Request<typeof moveSchema, MoveAck>;
  /** Requires a seat in the race and a `watch` subscription. Limited to one per second. */
  react: Request<typeof reactSchema, Ack>;
  /** A socket subscribes to one leaderboard at a time. */
  watchLeaderboard: Request<typeof watchLeaderboardSchema, Ack>;
  /** A visible page has displayed this notification, so no device needs its push. */
  notificationReceived: Request<typeof notificationParamsSchema, Ack>;
}

export interface ServerEvents {
  /** A full snapshot, sent after any change other than a move. */
  game: (game: GameView) => void;
  /** Sent to viewers who may see the run's board. */
  moves: (event: MovesEvent) => void;
  /** Sent instead of `moves` to viewers who may not see the run's board. */
  progress: (event: ProgressEvent) => void;
  presence: (event: Presence) => void;
  reaction: (event: ReactionEvent) => void;
  /** The leaderboard has changed and must be refetched. */
  leaderboard: () => void;
  /** A new inbox item. It replaces any unread item that it merges. */
  notification: (notification: NotificationView) => void;
  /** Items were read or removed, so the inbox must be refetched. */
  inbox: () => void;
  /** The player's friends, their status or an invitation's state has changed, and must be refetched. */
  friends: () => void;
}
