import { z } from 'zod';
import { dealChoiceSchema, phaseSchema, seatCountSchema, timeLimitSchema } from './games.ts';
import { MAX_HEAD_START_S, MAX_SEATS } from './limits.ts';
import { idSchema, ruleSetTextSchema, timestampSchema } from './notation.ts';
import { playerRefSchema } from './players.ts';

const headStartListSchema = z
  .array(z.object({ playerId: idSchema, headStartS: z.int().min(0).max(MAX_HEAD_START_S) }))
  .max(MAX_SEATS);
export type HeadStartList = z.infer<typeof headStartListSchema>;

/** An omitted field keeps its value. Only `locked` can change outside a lobby. */
export const roomSettingsSchema = z
  .object({
    rules: ruleSetTextSchema,
    seats: seatCountSchema,
    timeLimitS: timeLimitSchema,
    deal: dealChoiceSchema,
    private: z.boolean(),
    locked: z.boolean(),
    hostPlays: z.boolean(),
    /** For seated players. */
    headStarts: headStartListSchema,
  })
  .partial();
export type RoomSettingsInput = z.input<typeof roomSettingsSchema>;
export type RoomSettings = z.output<typeof roomSettingsSchema>;

/** It lists the seated players who have recent times, and is empty unless two do. */
export const suggestedHeadStartsSchema = z.object({ headStarts: headStartListSchema });

export const roomSchema = z.object({
  id: idSchema,
  code: z.string(),
  hostId: idSchema,
  rules: z.string(),
  locked: z.boolean(),
  expiresAt: timestampSchema,
  /** The latest round that was not cancelled. If every round was, the latest. */
  current: z.object({ gameId: idSchema, round: z.int(), phase: phaseSchema, cancelled: z.boolean() }),
  /** Most wins first. */
  members: z.array(
    playerRefSchema.extend({ kind: z.enum(['player', 'bot']), wins: z.int(), headStartS: z.int() }),
  ),
});
export type RoomView = z.infer<typeof roomSchema>;

export const roomListSchema = z.object({ rooms: z.array(roomSchema) });
