import { createInitialBoard, type RuleSet, type KnownDeck } from '../rules/index.ts';
import { solveBoard } from './solve.ts';

/** A few milliseconds of search. The limit is in positions so that every device selects the same deal. */
const POSITIONS_PER_DEAL = 20_000;

/** False also for a deal whose search exceeds `POSITIONS_PER_DEAL`. */
export const isProvenWinnable = (rules: RuleSet, deck: KnownDeck): boolean =>
  solveBoard(createInitialBoard(rules, deck), { goal: 'any', maxPositions: POSITIONS_PER_DEAL }).winnable ===
  true;

/** Calls `nextDeal` until a deal is proven winnable. */
export function findWinnableDeal<Deal extends { deck: KnownDeck }>(
  rules: RuleSet,
  nextDeal: () => Deal,
): Deal {
  for (;;) {
    const deal = nextDeal();
    if (isProvenWinnable(rules, deal.deck)) return deal;
  }
}
