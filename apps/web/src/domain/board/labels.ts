import {
  type Board,
  type Card,
  getCovers,
  type Deck,
  PYRAMID_COORDINATES,
  getRank,
  countResetsLeft,
  type Slot,
  getStock,
  UNSEEN,
  getValue,
  getWastePiles,
} from '@pyramid/core/rules';
import { formatCardName, m } from '@pyramid/messages';
import { hasCoveringMatch } from './selection.ts';

/** Whether the rank is A, J, Q or K, whose face does not show its numeric value. */
export const hasLetterRank = (card: Card): boolean => 'AJQK'.includes(getRank(card));

/** Example: "K 13, king of hearts". Voice control requires a label to start with the card's visible text. */
export const prependCardValue = (label: string, card: Deck[number]): string =>
  card !== UNSEEN && hasLetterRank(card)
    ? m.board_valueLabel({ rank: getRank(card), value: getValue(card), label })
    : label;

/** Example: "7 of hearts, row 6, card 2, covered by 4 of clubs". */
export function formatCardLabel(board: Board, slot: Slot): string {
  const covers = getCovers(board, slot).map((cover) => formatSlotCardName(board, cover));
  const label = formatLocatedCard(board, slot);
  if (covers.length === 0) return label;
  const formatMessage = hasCoveringMatch(board, slot) ? m.board_matchableLabel : m.board_coveredLabel;
  return formatMessage({ label, covers: covers.join(m.board_conjunctionSeparator()) });
}

export function formatSlotCardName(board: Board, slot: Slot): string {
  const card = board.deck[slot] ?? UNSEEN;
  return card === UNSEEN ? m.board_unseenCard() : formatCardName(card);
}

function formatLocatedCard(board: Board, slot: Slot): string {
  const card = formatSlotCardName(board, slot);
  const cell = PYRAMID_COORDINATES[slot];
  if (cell) return m.board_pyramidCardLabel({ card, row: cell.row + 1, column: cell.column + 1 });
  const reserveIndex = board.rules.reserves.findIndex((pile) => pile.includes(slot));
  if (reserveIndex >= 0) return m.board_reserveCardLabel({ card, pile: reserveIndex + 1 });
  const wasteIndex = getWastePiles(board).findIndex((pile) => pile.includes(slot));
  if (wasteIndex < 0) return m.board_stockCardLabel({ card });
  return board.rules.wastePiles > 1
    ? m.board_numberedWasteCardLabel({ card, pile: wasteIndex + 1 })
    : m.board_wasteCardLabel({ card });
}

export interface StockView {
  readonly move: 'draw' | 'reset';
  readonly count: number;
  /** Whether neither a draw nor a reset is legal. */
  readonly isExhausted: boolean;
  /** Defined only if the rules limit passes. */
  readonly passesLabel?: string;
  readonly label: string;
}

export function buildStockView(board: Board): StockView {
  const count = getStock(board).length;
  const resetsLeft = countResetsLeft(board);
  const isExhausted = count === 0 && (resetsLeft === 0 || getWastePiles(board).flat().length === 0);
  const passesLeft = resetsLeft === 0 ? m.board_lastPass() : m.board_passesLeft({ count: resetsLeft });
  const passesLabel = resetsLeft === Infinity || isExhausted ? undefined : passesLeft;

  const emptyLabel = isExhausted ? m.board_exhaustedLabel() : m.board_resetLabel();
  const actionLabel = count > 0 ? m.board_drawLabel({ count }) : emptyLabel;
  return {
    move: count > 0 ? 'draw' : 'reset',
    count,
    isExhausted,
    passesLabel,
    label: passesLabel
      ? m.board_stockLabelWithPasses({ label: actionLabel, passes: passesLabel })
      : actionLabel,
  };
}
