import {
  ALONE,
  type Board,
  type Card,
  isCard,
  isRemoved,
  createPair,
  type Removal,
  type Slot,
  getValue,
} from '../rules/index.ts';

export function getCard(board: Board, slot: Slot): Card {
  const card = board.deck[slot] ?? '';
  if (!isCard(card)) throw new Error(`The solver requires a fully known deck, but slot ${slot} is unseen.`);
  return card;
}

/** The value of the card in each slot. The solver ignores suits. */
export const getSlotValues = (board: Board): number[] =>
  board.deck.map((_, slot) => getValue(getCard(board, slot)));

/**
 * A family is a value and its partner value, such as 6 and 7, identified by the lower of the two. No move
 * involves two families. Cards that are removed alone form the family `ALONE`.
 */
export const getFamily = ({ rules }: Board, value: number): number =>
  Math.min(value, rules.partnerByValue[value] ?? ALONE);

/** The remaining slots, grouped by family. */
export function groupSlotsByFamily(board: Board): Slot[][] {
  const families = board.rules.partnerByValue.map((): Slot[] => []);
  getSlotValues(board).forEach((value, slot) => {
    if (!isRemoved(board, slot)) families[getFamily(board, value)]?.push(slot);
  });
  return families;
}

/** The move that removes slots `a` and `b`, or the single card if `a === b`. */
export function createRemoval(board: Board, a: Slot, b: Slot): Removal {
  return a === b ? getCard(board, a) : createPair(getCard(board, a), getCard(board, b));
}
