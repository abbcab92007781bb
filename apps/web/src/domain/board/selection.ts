import {
  applyMove,
  arePartners,
  getAvailableSlots,
  type Board,
  type Card,
  isAvailable,
  isRemovableAlone,
  createPair,
  PYRAMID_SIZE,
  type Removal,
  type Slot,
  getSlotRange,
  getSoleCover,
  UNSEEN,
} from '@pyramid/core/rules';
import { formatFailure } from '../../lib/i18n/failures.ts';

/** The selection after a tap, with the resulting move or rejection, if any. */
export interface TapResult {
  readonly selected?: Card;
  readonly move?: Removal;
  readonly rejectionMessage?: string;
}

/** Whether the card in `slot` forms a legal pair with the card that covers it. */
export function hasCoveringMatch(board: Board, slot: Slot): boolean {
  const [card = UNSEEN, cover = UNSEEN] = [board.deck[slot], board.deck[getSoleCover(board, slot) ?? -1]];
  return card !== UNSEEN && cover !== UNSEEN && arePartners(board.rules, card, cover);
}

/** Returns the covered slot of each covering match. */
export const getMatchableSlots = (board: Board): Slot[] =>
  getSlotRange(0, PYRAMID_SIZE).filter((slot) => hasCoveringMatch(board, slot));

export const getSelectableSlots = (board: Board): Slot[] => [
  ...getAvailableSlots(board),
  ...getMatchableSlots(board),
];

/** Returns the slots of the cards that form a legal pair with `card`. */
export const getPartnerSlots = (board: Board, card: Card): Slot[] =>
  getSelectableSlots(board).filter((slot) => {
    const other = board.deck[slot] ?? UNSEEN;
    return other !== UNSEEN && applyMove(board, createPair(card, other)).ok;
  });

export function resolveCardTap(board: Board, selected: Card | undefined, card: Card): TapResult {
  if (card === selected) return {};

  const isSelectable = getSelectableSlots(board).includes(board.deck.indexOf(card));
  const isSingleRemoval = isRemovableAlone(board.rules, card);
  if (isSelectable && !isSingleRemoval && !selected) return { selected: card };

  const move = selected && isSelectable && !isSingleRemoval ? createPair(selected, card) : card;
  const result = applyMove(board, move);
  if (result.ok) return { move };
  if (!isSelectable) return { selected, rejectionMessage: formatFailure(result) };

  // The tapped card becomes the selection. Starting a covering match is not reported as a rejection.
  const startsCoveringMatch = !isAvailable(board, board.deck.indexOf(card));
  return startsCoveringMatch
    ? { selected: card }
    : { selected: card, rejectionMessage: formatFailure(result) };
}
