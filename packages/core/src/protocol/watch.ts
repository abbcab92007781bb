import { z } from 'zod';
import { runSchema } from './games.ts';
import { idSchema, timestampSchema } from './notation.ts';

export const gameListSchema = z.object({
  games: z.array(z.object({ id: idSchema, rules: z.string(), names: z.array(z.string()) })),
});
export type GameList = z.infer<typeof gameListSchema>;

export const tvQuerySchema = z.object({
  /** The game that the viewer is currently watching. */
  on: idSchema.optional(),
});
export const tvSchema = z.object({
  /** The game to display. Null when no game qualifies. */
  gameId: idSchema.nullable(),
});

export const replayListSchema = z.object({
  games: z.array(
    z.object({
      id: idSchema,
      rules: z.string(),
      endedAt: timestampSchema,
      durationMs: z.int(),
      /** Best place first. */
      runs: z.array(runSchema.pick({ playerId: true, name: true, tag: true, kind: true, place: true })),
    }),
  ),
  now: timestampSchema,
});
export type ReplayList = z.infer<typeof replayListSchema>;
