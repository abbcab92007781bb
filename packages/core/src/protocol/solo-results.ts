import { z } from 'zod';
import { MAX_SOLO_RESULT_VALUE, SOLO_RESULTS_PER_REQUEST } from './limits.ts';
import { idSchema, ruleSetTextSchema } from './notation.ts';

const countSchema = z.int().min(0).max(MAX_SOLO_RESULT_VALUE);

/** A solo game's result as its device reports it. The server cannot verify it, so it is never ranked. */
const soloResultSchema = z.object({
  /** The game's id, which is unique among one player's results. */
  id: idSchema,
  /** When the game ended, in milliseconds since 1970 on the device's clock. */
  at: z.int().min(0),
  rules: z.string(),
  won: z.boolean(),
  hinted: z.boolean(),
  moves: countSchema,
  timeMs: countSchema,
  /** Set until a device has computed `par` from it. */
  deck: z
    .string()
    .regex(/^([2-9ATJQK][cdhs] ){51}[2-9ATJQK][cdhs]$/, 'deck must be 52 cards separated by spaces.')
    .optional(),
  par: countSchema.optional(),
});
export type SoloResult = z.infer<typeof soloResultSchema>;

export const soloSyncRequestSchema = z.object({
  /** Must match the cookie, so that a stale tab cannot add results to a player who signed in later. */
  playerId: idSchema,
  /** The `cursor` of the previous response, or 0 to receive every result. */
  cursor: countSchema.default(0),
  results: z
    .array(soloResultSchema.extend({ rules: ruleSetTextSchema.transform(({ id }) => id) }))
    .max(SOLO_RESULTS_PER_REQUEST)
    .default([]),
});
export type SoloSyncRequest = z.output<typeof soloSyncRequestSchema>;

export const soloSyncResponseSchema = z.object({
  /** The results that were stored or replaced after the request's `cursor`. */
  results: z.array(soloResultSchema),
  cursor: z.int(),
  hasMore: z.boolean(),
  /** The number of results that the server holds for the player. */
  totalCount: z.int(),
});
export type SoloSyncResponse = z.infer<typeof soloSyncResponseSchema>;
