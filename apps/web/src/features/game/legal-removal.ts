import { type Board, getLegalRemovals, getMoveCards, isAvailable } from '@pyramid/core/rules';

/** Returns `covering` if every legal removal pairs a card with the one that covers it, and undefined if none is legal. */
export function getLegalRemovalKind(board: Board): 'plain' | 'covering' | undefined {
  const removals = getLegalRemovals(board);
  if (removals.length === 0) return undefined;
  const hasPlainRemoval = removals.some((removal) =>
    getMoveCards(removal).every((card) => isAvailable(board, board.deck.indexOf(card))),
  );
  return hasPlainRemoval ? 'plain' : 'covering';
}
