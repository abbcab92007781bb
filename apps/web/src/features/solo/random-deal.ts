import { createNumberedDeck, type RuleSet } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import { callSolver } from '../../domain/solver/worker-client.ts';
import { showToast } from '../../lib/ui/toast.svelte.ts';
import { winnableOnly } from './preferences.ts';
import type { StartPosition } from '../../domain/saved-games/record.ts';

const SOLVER_TIMEOUT_MS = 5000;
/** Keeps deal numbers to six digits, so that they are easy to share. */
const MAX_RANDOM_DEAL_NUMBER = 999_000;

export async function createRandomDeal(rules: RuleSet): Promise<StartPosition> {
  const randomNumber = 1 + Math.floor(Math.random() * MAX_RANDOM_DEAL_NUMBER);
  const dealNumber = winnableOnly.current ? await findWinnableDealNumber(rules, randomNumber) : randomNumber;
  return { rules, dealNumber, deck: createNumberedDeck(dealNumber) };
}

/**
 * Returns the first winnable deal number at or after `from`, or `from` itself if the solver fails or times
 * out.
 */
async function findWinnableDealNumber(rules: RuleSet, from: number): Promise<number> {
  try {
    return await callSolver(
      'winnableDeal',
      { rules: rules.id, from },
      AbortSignal.timeout(SOLVER_TIMEOUT_MS),
    );
  } catch {
    showToast(m.solo_dealCheckFailed());
    return from;
  }
}
