// Card counting: checks, from the face-up cards, whether each card still has a possible partner.
import {
  arePartners,
  type Board,
  type Card,
  CARDS,
  getMoveCards,
  isRemoved,
  getRank,
  type Removal,
} from '../rules/index.ts';
import { canPairSlots } from '../solver/covers.ts';

/** Whether `removal` increases the number of cards of its ranks that cannot be paired. */
export function isHarmfulPair(board: Board, removal: Removal): boolean {
  const pair = getMoveCards(removal);
  if (pair.length === 1) return false;
  const ranks = pair.map(getRank);
  const inPlay = CARDS.filter((card) => ranks.includes(getRank(card)) && !isCardRemoved(board, card));
  const others = inPlay.filter((card) => !pair.includes(card));
  return countMinUnpaired(board, others) > countMinUnpaired(board, inPlay);
}

const isCardRemoved = (board: Board, card: Card): boolean =>
  board.deck.includes(card) && isRemoved(board, board.deck.indexOf(card));

/** The number of goal cards left unpaired by an optimal pairing of `cards` (at most eight). */
function countMinUnpaired(board: Board, cards: readonly Card[]): number {
  const { rules, deck } = board;
  // An unseen card is in the stock, and all stock slots are equivalent here.
  const findSlot = (card: Card): number => (deck.includes(card) ? deck.indexOf(card) : deck.length - 1);
  const [card, ...rest] = cards.filter((each) => findSlot(each) < rules.goalSize);
  if (!card) return 0;

  const others = cards.filter((other) => other !== card);
  let fewest = rest.length + 1;
  for (const partner of others) {
    if (!arePartners(rules, card, partner) || !canPairSlots(rules, findSlot(card), findSlot(partner)))
      continue;
    const remaining = others.filter((other) => other !== partner);
    fewest = Math.min(fewest, countMinUnpaired(board, remaining));
    if (fewest === 0) return 0;
  }
  return Math.min(fewest, 1 + countMinUnpaired(board, others));
}
