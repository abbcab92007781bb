import { createInitialBoard, parseKnownDeck, parseRuleSet } from '@pyramid/core/rules';
import { type GameResult, setPar } from '../../domain/saved-games/results.ts';
import { requestShortestWin } from '../../domain/solver/requests.ts';

/** Computes and stores the par of each result that still has a `deck`, newest first. */
export async function computeMissingPars(results: readonly GameResult[], signal: AbortSignal): Promise<void> {
  for (const result of results.filter(({ deck }) => deck).reverse()) {
    const [rules, deck] = [parseRuleSet(result.rules), parseKnownDeck(result.deck ?? '')];
    if (!rules.ok || !deck.ok) continue;
    const solution = await requestShortestWin(createInitialBoard(rules.value, deck.value), signal);
    if (signal.aborted) return;
    setPar(result.id, solution);
  }
}
