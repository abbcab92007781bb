import { z } from 'zod';
import { dailyVariantSchema } from './daily.ts';
import { idSchema } from './notation.ts';

export const newSeekSchema = z.object({ variant: dailyVariantSchema });

export const matchSchema = z.object({
  /** The matched game, already in its countdown. Null until a match is found. */
  gameId: idSchema.nullable(),
});
export type Match = z.infer<typeof matchSchema>;

export const seekSchema = matchSchema.extend({
  waitedMs: z.int(),
  rating: z.int(),
  /** The current maximum rating difference to an opponent. Null when unlimited. */
  window: z.int().nullable(),
});
export type Seek = z.infer<typeof seekSchema>;
