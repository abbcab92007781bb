import {
  arePartners,
  type Board,
  type Card,
  CARDS,
  isCard,
  isRemoved,
  isRemovableAlone,
} from '../rules/index.ts';
import { canPairSlots } from './covers.ts';

/** A card that can never be removed, because each of its partners covers it or is covered by it. */
export interface StrandedCard {
  readonly card: Card;
  readonly partners: Card[];
}

/**
 * Finds a visible proof that a board is lost. `null` does not imply that it is winnable. Reads only face-up
 * cards, so the deck may contain unseen cards.
 */
export function findStrandedCard(board: Board): StrandedCard | null {
  const { rules, deck } = board;
  const isInPlay = (card: Card): boolean => !deck.includes(card) || !isRemoved(board, deck.indexOf(card));

  for (const [slot, card] of deck.slice(0, rules.goalSize).entries()) {
    if (!isCard(card) || isRemoved(board, slot) || isRemovableAlone(rules, card)) continue;
    const partners = CARDS.filter((other) => arePartners(rules, card, other) && isInPlay(other));
    if (!partners.some((partner) => canPairSlots(rules, slot, deck.indexOf(partner))))
      return { card, partners };
  }
  return null;
}
