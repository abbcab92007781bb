import type { Board } from './board.ts';
import { isKnownDeck } from './deck.ts';
import { applyMove, getLegalRemovals } from './play.ts';

export type Status = 'playing' | 'won' | 'stuck';

/** Never returns `stuck` while the deck contains an unseen card, which might allow a removal. */
export function getStatus(board: Board): Status {
  if (board.cardsLeft === 0) return 'won';
  return isKnownDeck(board.deck) && !canEverRemove(board) ? 'stuck' : 'playing';
}

function canEverRemove(start: Board): boolean {
  // With several waste piles a reset reorders the stock, so passes are simulated until an order repeats.
  const visitedOrders = new Set<string>();
  let board = start;
  while (getLegalRemovals(board).length === 0) {
    const next = applyMove(board, board.drawnCount < board.talon.length ? 'draw' : 'reset');
    if (!next.ok) return false;
    board = next.value;
    if (board.drawnCount > 0) continue;
    const order = board.talon.join();
    if (visitedOrders.has(order)) return false;
    visitedOrders.add(order);
  }
  return true;
}
