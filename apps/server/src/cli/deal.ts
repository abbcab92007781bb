import { setImmediate } from 'node:timers/promises';
import { findGradedDeal } from '@pyramid/core/grading';
import { describeFailure, DIFFICULTIES, type Difficulty } from '@pyramid/core/protocol';
import { formatDeck, type KnownDeck, parseRuleSet } from '@pyramid/core/rules';
import { findWinnableDeal } from '@pyramid/core/solver';
import { createRandomDeck } from '../domain/deals/random-deck.ts';
import { UserError } from '../platform/errors/user-error.ts';

export interface DealFlags {
  readonly rules: string;
  readonly difficulty?: string;
  readonly count: string;
}

const createRandomDeal = (): { deck: KnownDeck } => ({ deck: createRandomDeck() });

export async function runDealCommand(flags: DealFlags): Promise<void> {
  const rules = parseRuleSet(flags.rules);
  if (!rules.ok) throw new UserError(`--rules: ${describeFailure(rules).message}`);
  const difficulty = flags.difficulty === undefined ? undefined : parseDifficulty(flags.difficulty);
  const count = Number(flags.count);
  if (!Number.isSafeInteger(count) || count < 1)
    throw new UserError(`--count: ${JSON.stringify(flags.count)} is not a whole number above 0.`);

  for (let index = 0; index < count; index += 1) {
    const deal = difficulty
      ? findGradedDeal(rules.value, difficulty, createRandomDeal)
      : findWinnableDeal(rules.value, createRandomDeal);
    if (!deal)
      throw new UserError(`--difficulty: ${difficulty} deals of ${rules.value.id} are too rare to find.`);
    console.log(formatDeck(deal.deck));
    // Yields to the event loop, so that a closed pipe is detected.
    await setImmediate();
  }
}

function parseDifficulty(text: string): Difficulty {
  const difficulty = DIFFICULTIES.find((name) => name === text.trim().toLowerCase());
  if (difficulty) return difficulty;
  throw new UserError(`--difficulty: ${JSON.stringify(text)} is not one of ${DIFFICULTIES.join(', ')}.`);
}
