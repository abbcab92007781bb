import { z } from 'zod';
import { idSchema, timestampSchema } from './notation.ts';
import { nameSchema, playerSchema } from './players.ts';

const deviceSchema = z.object({
  id: idSchema,
  /** The name that the player gave it, or a label such as "Firefox on Android". Null for a script. */
  label: z.string().nullable(),
  signedInAt: timestampSchema,
  /** Accurate to one hour. */
  seenAt: timestampSchema,
  current: z.boolean(),
});
export type Device = z.infer<typeof deviceSchema>;

export const accountSchema = z.object({
  player: playerSchema,
  hidden: z.boolean(),
  /** Whether a recovery key has been confirmed or used. */
  hasRecoveryKey: z.boolean(),
  /** Whether a recovery key has been issued since the last one was confirmed or first used. */
  hasUnconfirmedKey: z.boolean(),
  /** The requesting device first, then by most recent use. */
  devices: z.array(deviceSchema),
});
export type Account = z.infer<typeof accountSchema>;

export const signInCodeSchema = z.object({
  code: z.string(),
  expiresAt: timestampSchema,
  now: timestampSchema,
});
export type SignInCode = z.infer<typeof signInCodeSchema>;

export const recoveryKeySchema = z.object({ key: z.string() });
export type RecoveryKey = z.infer<typeof recoveryKeySchema>;

export const signOutSchema = z.object({ deviceId: idSchema });

export const renameDeviceSchema = signOutSchema.extend({ name: nameSchema });

/** `playerId` must match the cookie, so that a stale tab cannot delete a player who signed in later. */
export const deleteAccountSchema = z.object({ playerId: idSchema });

export const emptySchema = z.object({});

/** A sign-in code or a recovery key, in any case and spacing. */
export const secretSchema = z.object({
  secret: z.string().max(200, 'secret is too long for a sign-in code or a recovery key.'),
});

export const signInSchema = secretSchema.extend({
  /** Required if the browser is signed in as another player who has data. */
  replace: z.boolean().default(false),
});

export const signInCheckSchema = z.object({
  player: playerSchema,
  /** The player that signing in would replace, if that player has data. */
  replaces: playerSchema.extend({ hasWayBack: z.boolean() }).nullable(),
});
export type SignInCheck = z.infer<typeof signInCheckSchema>;
