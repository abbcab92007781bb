import { z } from 'zod';
import { DAILY_VARIANTS } from './limits.ts';
import { daySchema, idSchema, timestampSchema } from './notation.ts';
import { playerRefSchema } from './players.ts';

export const dailyVariantSchema = z.string().toLowerCase().pipe(z.enum(DAILY_VARIANTS));
export type DailyVariant = z.infer<typeof dailyVariantSchema>;

export const dailyParamsSchema = z.object({ variant: dailyVariantSchema });

export const leaderboardQuerySchema = z.object({
  day: daySchema.optional(),
  /** `score` ranks everyone by cards left, moves, then time; `time` ranks those who cleared by time. */
  order: z.enum(['score', 'time']).default('score'),
  page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number<number>().int().min(1).max(100).default(100),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;

export const leaderboardEntrySchema = playerRefSchema.extend({
  rank: z.int(),
  gameId: idSchema,
  fewestLeft: z.int(),
  moves: z.int(),
  undos: z.int(),
  timeMs: z.int(),
});
export type LeaderboardEntry = z.infer<typeof leaderboardEntrySchema>;

export const leaderboardSchema = z.object({
  day: daySchema,
  entries: z.array(leaderboardEntrySchema),
  total: z.int(),
  /** The viewer's own row, on whichever page it is. */
  you: leaderboardEntrySchema.nullable(),
  /** The nearest earlier and later days that have a leaderboard. */
  previousDay: daySchema.nullable(),
  nextDay: daySchema.nullable(),
  /** Whether the viewer may open other players' runs. */
  runsOpen: z.boolean(),
  /** The fewest moves that win, in a game with a stock. */
  par: z.int().nullable(),
  /** When the day closes, an hour after its end. Null once it has closed. */
  closesAt: timestampSchema.nullable(),
  /** The deal, once the day has closed. */
  deck: z.string().nullable(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

export const dailyStatusSchema = z.object({
  now: timestampSchema,
  day: daySchema,
  nextDayAt: timestampSchema,
  /** The number of consecutive days, up to today or yesterday, on which the viewer cleared a daily. Struck runs do not count. */
  streak: z.int(),
  /** The viewer's runs of today, and any still open from yesterday. */
  runs: z.array(
    z.object({
      variant: z.enum(DAILY_VARIANTS),
      day: daySchema,
      gameId: idSchema,
      /** Null while the run is open. */
      fewestLeft: z.int().nullable(),
      /** The current rank by score, and the number of entries. Null while the run is not on the leaderboard. */
      standing: z.object({ rank: z.int(), total: z.int() }).nullable(),
      /** Whether the operator has removed the run from the leaderboard. It then does not count for `streak`. */
      struck: z.boolean(),
    }),
  ),
});
export type DailyStatus = z.infer<typeof dailyStatusSchema>;

export const dayQuerySchema = leaderboardQuerySchema.pick({ day: true });

export const distributionSchema = z.object({
  /** From best to worst: cleared runs grouped by time, then the other runs by cards left. */
  groups: z.array(
    z.object({
      measure: z.enum(['timeMs', 'fewestLeft']),
      from: z.int(),
      /** Null in the last group of each measure. */
      below: z.int().nullable(),
      players: z.int(),
      you: z.boolean(),
    }),
  ),
});
export type Distribution = z.infer<typeof distributionSchema>;

export const calendarQuerySchema = z.object({
  month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Write a month as YYYY-MM.'),
});

export const calendarSchema = z.object({
  /** Every deal of the month, with the viewer's outcome. */
  deals: z.array(
    z.object({
      day: daySchema,
      variant: z.string(),
      outcome: z.enum(['cleared', 'played']).nullable(),
    }),
  ),
});
export type Calendar = z.infer<typeof calendarSchema>;
