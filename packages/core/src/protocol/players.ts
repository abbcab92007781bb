import { z } from 'zod';
import { describeIssue } from './errors.ts';
import { MAX_NAME_LENGTH } from './limits.ts';
import { idSchema } from './notation.ts';

/** Control characters, bidi controls and line separators. Joiners are allowed: some scripts require them. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** Characters that render as whitespace. */
const BLANKS = /[\s\u2800\u3164\uffa0]+/g;
/** Invisible characters with no orthographic use, such as the soft hyphen, zero-width space and word joiner. */
const ZERO_WIDTH = /[\u00ad\u200b\u2060-\u2064\u206a-\u206f\ufeff\ufff9-\ufffb]/g;
const INVISIBLE = /[\s\p{M}\p{Default_Ignorable_Code_Point}]/gu;
/** Also matches marks separated by format characters, which still stack. */
const STACKED_MARKS = /(?:\p{M}\p{Cf}*){5}/u;

const countGraphemes = (name: string): number => [...new Intl.Segmenter().segment(name)].length;

const TOO_LONG = describeIssue('name-too-long', { maxLength: MAX_NAME_LENGTH });

export const nameSchema = z
  .string()
  // Bounds the cost of normalization. The real limit counts graphemes.
  .refine((name) => name.length <= MAX_NAME_LENGTH * 8, { ...TOO_LONG, abort: true })
  .refine((name) => !CONTROL.test(name), describeIssue('name-control-characters'))
  .overwrite((name) => name.replace(ZERO_WIDTH, '').normalize().replace(BLANKS, ' ').trim())
  .refine((name) => name.replace(INVISIBLE, '') !== '', describeIssue('name-invisible'))
  .refine((name) => !STACKED_MARKS.test(name), describeIssue('name-stacked-marks'))
  .refine((name) => countGraphemes(name) <= MAX_NAME_LENGTH, TOO_LONG);

export const newPlayerSchema = z.object({ name: nameSchema.optional() });

/** Names are not unique. `tag` distinguishes equal names; it is 0, and not displayed, for the first. */
export const playerSchema = z.object({ id: idSchema, name: z.string(), tag: z.int() });

/** A player reference, as embedded in runs and leaderboard rows. */
export const playerRefSchema = playerSchema.omit({ id: true }).extend({ playerId: idSchema });
export type PlayerRef = z.infer<typeof playerRefSchema>;

export type Player = z.infer<typeof playerSchema>;

export const meSchema = z.object({
  /** Present if the player `previousId` has been deleted or has expired. */
  previousDeleted: z.literal(true).optional(),
  player: playerSchema.nullable(),
  /** Present if the request has a cookie whose session has ended. */
  signedOut: z.literal(true).optional(),
  /** Present if the player has made a move in any online game. */
  hasPlayed: z.literal(true).optional(),
  /** Present if the server disallows custom names. */
  generatedNamesOnly: z.literal(true).optional(),
});

/** `previousId` is the last player of a device that has lost its session. */
export const meQuerySchema = z.object({ previousId: idSchema.optional() });
