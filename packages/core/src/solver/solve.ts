import { type Board, type BoardMove, hasStock, type RuleSet } from '../rules/index.ts';
import { Budget, type SearchLimits, type Outcome } from './budget.ts';
import { searchReserves } from './reserves/search.ts';
import { createStockGame } from './stock/game.ts';
import { type SearchOrder, StockSearch } from './stock/search.ts';

export type Goal = 'any' | 'shortest';

export interface SolveOptions extends SearchLimits {
  readonly goal: Goal;
}

export interface Solution {
  /** `null` when the budget ran out first. */
  readonly winnable: boolean | null;
  /** The best winning line found. */
  readonly moves: BoardMove[] | null;
  /** Whether it is proven that no win takes fewer moves. */
  readonly shortest: boolean;
}

/** The position limit of the depth-first search. Beyond it, another search order is faster. */
const DEPTH_FIRST_POSITIONS = 2000;

/** Solves any position whose deck is fully known. */
export function solveBoard(board: Board, options: SolveOptions): Solution {
  if (board.cardsLeft === 0) return toSolution([], true);
  const budget = new Budget(options);
  if (!hasStock(board.rules)) return toSolution(searchReserves(board, budget), true);

  const game = createStockGame(board);
  let best: Outcome<BoardMove[]> = 'unknown';
  for (const order of getSearchOrders(board.rules, options.goal)) {
    const searchBudget = order === 'depth-first' ? budget.limitPositions(DEPTH_FIRST_POSITIONS) : budget;
    const outcome = new StockSearch(game, order).run(searchBudget);
    if (outcome === 'unknown') continue;
    if (outcome === 'unwinnable' || order === 'shortest' || options.goal === 'any') {
      return toSolution(outcome, order === 'shortest');
    }
    if (best === 'unknown' || outcome.length < best.length) best = outcome;
  }
  return toSolution(best, false);
}

/**
 * Fast searches run first, so that a line is available if the budget runs out.
 *
 * With unlimited passes, solving again after each move must not cycle through the stock indefinitely. Each cycle
 * contains a position with the minimum distance to a win, and there both `depth-first` and `shortest` begin with
 * a removal. `greedy` does not guarantee this.
 */
function getSearchOrders(rules: RuleSet, goal: Goal): SearchOrder[] {
  if (rules.passes < Infinity) return goal === 'any' ? ['greedy'] : ['greedy', 'shortest'];
  return goal === 'any' ? ['depth-first', 'shortest'] : ['depth-first', 'greedy', 'shortest'];
}

function toSolution(outcome: Outcome<BoardMove[]>, shortest: boolean): Solution {
  if (typeof outcome !== 'string') return { winnable: true, moves: outcome, shortest };
  return { winnable: outcome === 'unwinnable' ? false : null, moves: null, shortest: false };
}
