import { z } from 'zod';
import { MAX_DEAL_NUMBER, type Move } from '../rules/index.ts';
import { BOT_LEVELS, DEFAULT_TIME_LIMIT_S, MAX_SEATS } from './limits.ts';
import { daySchema, deckTextSchema, idSchema, timestampSchema, ruleSetTextSchema } from './notation.ts';
import { playerRefSchema } from './players.ts';

export const phaseSchema = z.enum(['waiting', 'countdown', 'playing', 'over']);
export type Phase = z.infer<typeof phaseSchema>;

/**
 * `decided`: ended early, because no place could change.
 * `void`: a quick match in which a player made no move. It has no places and changes no rating.
 */
const runEndSchema = z.enum(['cleared', 'finished', 'time', 'decided', 'void']);
export type RunEnd = z.infer<typeof runEndSchema>;

/** The fields of a run that are visible to every viewer of the game. */
const progressSchema = z.object({
  cardsLeft: z.int(),
  fewestLeft: z.int(),
  /** Bit n is set when the face-up card in slot n is removed. */
  cleared: z.int(),
});
export type Progress = z.infer<typeof progressSchema>;

export const runSchema = progressSchema.extend({
  ...playerRefSchema.shape,
  /** A ghost has the name and id of the recorded player, who has no seat. If that is the viewer, the id is `ghost`. */
  kind: z.enum(['player', 'bot', 'ghost']),
  /** In a rated race: the rating before the race and, once it is over, the change. */
  rating: z.object({ before: z.int(), change: z.int().nullable() }).optional(),
  place: z.int().nullable(),
  end: runEndSchema.nullable(),
  ready: z.boolean(),
  /** Rounds won in the room, this one included once it is over. */
  wins: z.int(),
  headStartS: z.int(),
  /** From `startsAt` to this run's own start: the longest head start minus its own. Until then it has no board. */
  delayMs: z.int(),
  // Present only if the viewer may see this run's board:
  deck: z.string().optional(),
  moves: z.array(z.string() as z.ZodType<Move>).optional(),
  /** The move count, and the time from `startsAt`, at which the score was first reached. */
  scored: z.object({ moves: z.int(), timeMs: z.int() }).optional(),
  /** Once the game is over: when each move was made, in milliseconds from the start. */
  times: z.array(z.int()).optional(),
});
export type RunView = z.infer<typeof runSchema>;

const raceSchema = z.object({
  hostId: idSchema,
  seats: z.int(),
  timeLimitS: z.int(),
  private: z.boolean(),
  /** `known`: the host chose it, and may have played it before. */
  deal: z.enum(['winnable', 'any', 'known']),
  /** Only the room's members and invited players can take a seat. */
  locked: z.boolean(),
  hostPlays: z.boolean(),
  /** In a lobby: the host does not have it open, so any player who is ready can start. */
  hostAway: z.boolean(),
  /** Null, like `code`, once the room has expired, and in a quick match until its rematch. */
  roomId: idSchema.nullable(),
  /** The room's invite code. */
  code: z.string().nullable(),
  /** Starts at 1 and increases with each rematch. */
  round: z.int(),
  rematchId: idSchema.nullable(),
  /** True for a quick match. */
  rated: z.boolean(),
  /** The ids of the players whom the host has removed. They may watch. */
  removed: z.array(idSchema),
  /** The ids of the players queued for a seat in the next round. */
  queued: z.array(idSchema),
  /** In a lobby: the ids of the players for whom a seat is kept until they accept or decline. */
  reserved: z.array(idSchema),
  /** The ids of the players who declined this round. */
  declined: z.array(idSchema),
});
export type RaceView = z.infer<typeof raceSchema>;

/** Set when the last of `runs` is a ghost. */
const ghostSchema = z.object({ id: idSchema, deviceTimed: z.boolean(), ranked: z.boolean() }).nullable();

const raceFieldsSchema = z.object({
  kind: z.literal('race'),
  race: raceSchema,
  day: z.null(),
  challenge: z.null(),
});
const dailyFieldsSchema = z.object({
  kind: z.literal('daily'),
  race: z.null(),
  day: daySchema,
  challenge: ghostSchema,
});
const challengeFieldsSchema = z.object({
  kind: z.literal('challenge'),
  race: z.null(),
  day: z.null(),
  challenge: ghostSchema,
});
/** The fields of a game that depend on its kind. */
export type GameKindView = z.infer<
  typeof raceFieldsSchema | typeof dailyFieldsSchema | typeof challengeFieldsSchema
>;

const commonFieldsSchema = z.object({
  id: idSchema,
  rules: z.string(),
  phase: phaseSchema,
  /** Incremented by every change other than a move. */
  version: z.int(),
  /** The server's time, so that timers do not depend on the device's clock. */
  now: timestampSchema,
  /** Null in a game that is over if it was cancelled in the lobby. */
  startsAt: timestampSchema.nullable(),
  /** The deadline or, once the game is over, the actual end time. */
  endsAt: timestampSchema,
  /** Whether the deal is public: decks are unmasked, and it may be solved and played solo. */
  dealOpen: z.boolean(),
  runs: z.array(runSchema),
});

export const gameSchema = z.discriminatedUnion('kind', [
  commonFieldsSchema.extend(raceFieldsSchema.shape),
  commonFieldsSchema.extend(dailyFieldsSchema.shape),
  commonFieldsSchema.extend(challengeFieldsSchema.shape),
]);
export type GameView = z.infer<typeof gameSchema>;

export const gameParamsSchema = z.object({ id: idSchema });

export const seatCountSchema = z.int().min(2).max(MAX_SEATS);
export const timeLimitSchema = z.int().min(5).max(3600);
export const dealChoiceSchema = z.enum(['winnable', 'any']);

export const newRaceSchema = z
  .object({
    rules: ruleSetTextSchema,
    seats: seatCountSchema.default(2),
    timeLimitS: timeLimitSchema.default(DEFAULT_TIME_LIMIT_S),
    private: z.boolean().default(false),
    locked: z.boolean().default(false),
    /** If false, the host takes no seat. */
    hostPlays: z.boolean().default(true),
    deal: dealChoiceSchema.default('winnable'),
    /** `dealNumber` or `deck` makes the deal `known`. */
    dealNumber: z.int().min(1).max(MAX_DEAL_NUMBER).optional(),
    deck: deckTextSchema.optional(),
    /** The bot occupies one seat and is always ready. */
    bot: z.enum(BOT_LEVELS).optional(),
    /** Players to invite. One who is neither a friend nor a recent opponent is skipped. */
    invite: z.array(idSchema).max(MAX_SEATS).default([]),
  })
  .refine(({ dealNumber, deck }) => !(dealNumber && deck), 'dealNumber and deck are mutually exclusive.');
export type NewRace = z.input<typeof newRaceSchema>;
export type RaceRequest = z.output<typeof newRaceSchema>;

export const readySchema = z.object({ ready: z.boolean().default(true) });

export const removeSchema = z.object({ playerId: idSchema });

/** Joins or leaves the queue for a seat in the next round. */
export const queueSchema = z.object({ queued: z.boolean().default(true) });

export const inviteQuerySchema = z.object({ code: z.string().max(200) });
export const inviteSchema = z.object({ gameId: idSchema, roomId: idSchema });
export type Invite = z.infer<typeof inviteSchema>;

export const siteSchema = z.object({
  /** The origin at which other devices reach this server, if it may differ from the page's origin. */
  sharedOrigin: z.string().nullable(),
});
