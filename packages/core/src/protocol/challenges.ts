import { z } from 'zod';
import { MAX_MOVES_PER_RUN } from './limits.ts';
import {
  daySchema,
  deckTextSchema,
  idSchema,
  timestampSchema,
  moveTextSchema,
  ruleSetTextSchema,
} from './notation.ts';
import { playerRefSchema } from './players.ts';

const MAX_SOLO_MS = 24 * 3_600_000;

export const soloRunSchema = z.object({
  rules: ruleSetTextSchema,
  deck: deckTextSchema,
  /** Each move with its time in milliseconds from the start. */
  log: z
    .array(
      z.tuple([moveTextSchema, z.number().min(0).max(MAX_SOLO_MS, 'A move time must not exceed 24 hours.')]),
    )
    .max(MAX_MOVES_PER_RUN),
});
export type SoloRun = z.output<typeof soloRunSchema>;

export const newChallengeSchema = z.object({ id: idSchema });
export type NewChallenge = z.infer<typeof newChallengeSchema>;

/** The fewest cards left, with the move count and time of the moment it was first reached. */
const scoreSchema = z.object({ fewestLeft: z.int(), moves: z.int(), timeMs: z.int() });
export type Score = z.infer<typeof scoreSchema>;

const challengeEntrySchema = z.object({
  ...playerRefSchema.shape,
  ...scoreSchema.shape,
  /** Null for a player who had already seen the deal. */
  rank: z.int().nullable(),
  /** Null in the ghost's own row. */
  gameId: idSchema.nullable(),
});
export type ChallengeEntry = z.infer<typeof challengeEntrySchema>;

export const challengeSchema = z.object({
  id: idSchema,
  rules: z.string(),
  /** The recorded run's player and score. */
  ghost: z.object({ ...playerRefSchema.shape, ...scoreSchema.shape }),
  deviceTimed: z.boolean(),
  day: daySchema.nullable(),
  /**
   * The kind of attempt that the viewer can start. `daily`: their one ranked run of that day. `unranked`: they
   * have seen the deal. `closed`: none until that day closes, because it has ended or the run is their own.
   */
  offer: z.enum(['ranked', 'unranked', 'daily', 'closed']),
  /** The viewer's only attempt, if started. */
  attempt: z.object({ gameId: idSchema, ended: z.boolean() }).nullable(),
  /** The top 100, including the ghost, then the unranked. Always includes the viewer's and the ghost's rows. */
  entries: z.array(challengeEntrySchema),
  /** The number of ended attempts. */
  taken: z.int(),
  /** Whether the viewer may open other players' attempts. */
  attemptsOpen: z.boolean(),
});
export type ChallengeView = z.infer<typeof challengeSchema>;

export const challengeListSchema = z.object({
  /** The viewer's challenges, newest first. */
  challenges: z.array(
    scoreSchema.extend({
      id: idSchema,
      rules: z.string(),
      createdAt: timestampSchema,
      taken: z.int(),
      beaten: z.int(),
    }),
  ),
});
export type ChallengeList = z.infer<typeof challengeListSchema>;
