import {
  type Board,
  getCovers,
  type Deck,
  DECK_SIZE,
  isRemoved,
  type Slot,
  getSlotRange,
  getTableauSize,
  UNSEEN,
  getWastePiles,
} from '@pyramid/core/rules';
import { type Arrangement, type Point, MIN_ROW_STEP } from './geometry.ts';
import { hasCoveringMatch } from './selection.ts';

/**
 * `matchable` is covered, but pairs with its cover. `buried` is hidden inside the stock or the waste.
 * `stockTop` is the face-down top card of the stock.
 */
type CardState = 'available' | 'matchable' | 'covered' | 'stockTop' | 'buried' | 'removed';

export interface PlacedCard extends Point {
  readonly slot: Slot;
  readonly card: Deck[number];
  readonly zone: 'tableau' | 'stock' | 'waste';
  readonly state: CardState;
  readonly faceUp: boolean;
  /** Whether the card stays hidden after any single draw or undo, and so needs no element. */
  readonly isDeeplyBuried: boolean;
  /** The z-index. Rows differ by 2, so that a raised card is above its neighbours but below its covers. */
  readonly layer: number;
}

/** Places all 52 cards, including removed ones, so that a move is a CSS transition of existing elements. */
export function placeCards(board: Board, { tableau, stock }: Arrangement): PlacedCard[] {
  const { rules, deck, talon, drawnCount } = board;
  const waste = getWastePiles(board);

  const upcomingCount = rules.wastePiles + (rules.openStock ? 1 : 0);

  function placeCard(slot: Slot): PlacedCard {
    const card = deck[slot] ?? UNSEEN;
    const isKnown = card !== UNSEEN;
    const removedState = isRemoved(board, slot) ? 'removed' : undefined;

    if (!stock || slot < getTableauSize(rules)) {
      const { x, y } = requirePoint(tableau[slot]);
      const coveredState = hasCoveringMatch(board, slot) ? 'matchable' : 'covered';
      const state = removedState ?? (getCovers(board, slot).length > 0 ? coveredState : 'available');
      const layer = Math.round((2 * y) / MIN_ROW_STEP);
      return { slot, card, x, y, zone: 'tableau', state, faceUp: isKnown, isDeeplyBuried: false, layer };
    }

    const talonIndex = talon.indexOf(slot);
    if (talonIndex < drawnCount) {
      const index = Math.max(talonIndex, 0) % stock.waste.length;
      const { x, y } = requirePoint(stock.waste[index]);
      const pile = waste[index] ?? [];
      const state = removedState ?? (pile.at(-1) === slot ? 'available' : 'buried');
      const isDeeplyBuried = state === 'buried' && pile.at(-2) !== slot;
      // `faceUp` is true even for UNSEEN, so that the flip starts before the server reveals the card.
      return {
        slot,
        card,
        x,
        y,
        zone: 'waste',
        state,
        faceUp: true,
        isDeeplyBuried,
        layer: DECK_SIZE + talonIndex,
      };
    }

    const { x, y } = stock.pile;
    const faceUp = talonIndex === drawnCount && rules.openStock && isKnown;
    const topState = faceUp ? 'available' : 'stockTop';
    const state = removedState ?? (talonIndex === drawnCount ? topState : 'buried');
    // The last cards of the talon keep their elements, because a reset animates them back to the stock.
    const isDeeplyBuried =
      !removedState &&
      talonIndex >= drawnCount + upcomingCount &&
      talonIndex < talon.length - rules.wastePiles;
    return {
      slot,
      card,
      x,
      y,
      zone: 'stock',
      state,
      faceUp,
      isDeeplyBuried,
      layer: 2 * DECK_SIZE - talonIndex,
    };
  }

  return getSlotRange(0, DECK_SIZE).map(placeCard);
}

/** Whether the card's rank and suit are visible. */
export const isFaceVisible = ({ card, state }: PlacedCard): boolean =>
  card !== UNSEEN && (state === 'available' || state === 'matchable' || state === 'covered');

function requirePoint(point: Point | undefined): Point {
  if (!point) throw new Error('Missing position: the arrangement does not match board.rules');
  return point;
}
