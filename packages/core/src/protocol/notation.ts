import { z } from 'zod';
import { parseMove, parseRuleSet, parseKnownDeck, type Result } from '../rules/index.ts';
import { describeFailureIssue } from './errors.ts';

/** Text in the game's notation, validated by the rules' own parser. A failure keeps its code and parameters. */
const createNotationSchema = <Value>(parse: (text: string) => Result<Value>, maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .transform((text, context) => {
      const result = parse(text);
      if (result.ok) return result.value;
      context.addIssue({ code: 'custom', ...describeFailureIssue(result) });
      // eslint-disable-next-line @typescript-eslint/no-unsafe-never -- zod's way to end a failed transform
      return z.NEVER;
    });

export const moveTextSchema = createNotationSchema(parseMove, 32);
export const ruleSetTextSchema = createNotationSchema(parseRuleSet, 200);
export const deckTextSchema = createNotationSchema(parseKnownDeck, 2000);

/** An opaque identifier, such as a game id or a player id. */
export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'An id holds only letters, digits, _ and -.');

/** Milliseconds since 1970 on the server's clock. */
export const timestampSchema = z.number();

/** A UTC date, in the years 1000 to 2999. */
export const daySchema = z.iso.date('Write a day as YYYY-MM-DD.').regex(/^[12]/, 'That day is out of range.');
