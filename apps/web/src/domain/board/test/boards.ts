import {
  type Board,
  type Card,
  CARDS,
  type Move,
  replayMoves,
  getRuleSet,
  unwrapResult,
} from '@pyramid/core/rules';

/** Returns the board after `moves`, on a deck with `cardsBySlot` and the remaining cards in order. */
export function createBoard(
  rules: string,
  cardsBySlot: Record<number, Card> = {},
  moves: Move[] = [],
): Board {
  const remainingCards = CARDS.filter((card) => !Object.values(cardsBySlot).includes(card));
  const deck = CARDS.map((_, slot) => cardsBySlot[slot] ?? (remainingCards.shift() as Card));
  return unwrapResult(replayMoves(getRuleSet(rules), deck, moves)).board;
}
