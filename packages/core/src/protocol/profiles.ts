import { z } from 'zod';
import { daySchema, idSchema, timestampSchema } from './notation.ts';
import { playerRefSchema } from './players.ts';

export const profileParamsSchema = z.object({ id: idSchema });

/** The head-to-head record in public two-player races, from the perspective of the profile's owner. */
const rivalSchema = playerRefSchema.extend({ wins: z.int(), losses: z.int(), draws: z.int() });

const ratingHistorySchema = z.object({
  variant: z.string(),
  rating: z.int(),
  games: z.int(),
  /** The rating before the first of the recent rated races, then the rating after each. */
  history: z.array(z.object({ at: timestampSchema, rating: z.int() })),
});
export type RatingHistory = z.infer<typeof ratingHistorySchema>;

export const profileSchema = playerRefSchema.extend({
  joinedAt: timestampSchema,
  streak: z.int(),
  /** The number of completed public races, and of first places in them. */
  races: z.int(),
  firsts: z.int(),
  ratings: z.array(ratingHistorySchema),
  /** Ordered by race count, descending. */
  rivals: z.array(rivalSchema),
  againstYou: rivalSchema.nullable(),
});
export type Profile = z.infer<typeof profileSchema>;

export const pastGamesQuerySchema = z.object({
  page: z.coerce.number<number>().int().min(1).max(100_000).default(1),
});

const pastGameSchema = z.object({
  id: idSchema,
  rules: z.string(),
  endedAt: timestampSchema,
  /** Null in a race. */
  day: daySchema.nullable(),
  place: z.int().nullable(),
  fewestLeft: z.int(),
  timeMs: z.int(),
  ratingChange: z.int().nullable(),
  opponents: z.array(playerRefSchema.extend({ place: z.int().nullable(), hasProfile: z.boolean() })),
});
export type PastGame = z.infer<typeof pastGameSchema>;

export const pastGamesSchema = z.object({ games: z.array(pastGameSchema), hasMore: z.boolean() });
export type PastGames = z.infer<typeof pastGamesSchema>;

export const personalBestSchema = z.object({
  /** The viewer's fastest clear under the same rules before this game. Null if there is none, or this game sets no record. */
  previousBestMs: z.int().nullable(),
});
export type PersonalBest = z.infer<typeof personalBestSchema>;
