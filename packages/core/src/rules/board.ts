import { DECK_SIZE } from './cards.ts';
import type { Deck } from './deck.ts';
import { hasStock, type RuleSet } from './rule-set.ts';
import { hasSlot, type Slot, type SlotSet, getSlotRange } from './slots.ts';

/** An immutable position. It is compact because the undo stack holds one per move. */
export interface Board {
  readonly rules: RuleSet;
  readonly deck: Deck;
  readonly removedSlots: SlotSet;
  /** The number of cards that must still be removed to win. */
  readonly cardsLeft: number;
  /** The stock at the start of this pass, in draw order. */
  readonly talon: readonly Slot[];
  /** The number of `talon` entries that have left the stock. */
  readonly drawnCount: number;
  /** 1-based. */
  readonly pass: number;
}

export const createInitialBoard = (rules: RuleSet, deck: Deck): Board => ({
  rules,
  deck,
  removedSlots: 0,
  cardsLeft: rules.goalSize,
  talon: getSlotRange(getTableauSize(rules), DECK_SIZE),
  drawnCount: 0,
  pass: 1,
});

/** The number of cards dealt face up: the pyramid and any reserves. */
export const getTableauSize = (rules: RuleSet): number => rules.coveredBy.length;

export const isRemoved = (board: Board, slot: Slot): boolean => hasSlot(board.removedSlots, slot);

/** The remaining slots that directly cover `slot`. */
export const getCovers = (board: Board, slot: Slot): Slot[] =>
  board.rules.coveredBy[slot]?.filter((cover) => !isRemoved(board, cover)) ?? [];

/** The next card to be drawn comes first. */
export const getStock = (board: Board): Slot[] => board.talon.slice(board.drawnCount);

/** Each waste pile, from bottom to top. */
export function getWastePiles(board: Board): Slot[][] {
  const piles = Array.from({ length: board.rules.wastePiles }, (): Slot[] => []);
  board.talon.slice(0, board.drawnCount).forEach((slot, talonIndex) => {
    if (!isRemoved(board, slot)) piles[talonIndex % piles.length]?.push(slot);
  });
  return piles;
}

export function isAvailable(board: Board, slot: Slot): boolean {
  if (isRemoved(board, slot)) return false;
  if (slot < getTableauSize(board.rules))
    return board.rules.coveredBy[slot]?.every((cover) => isRemoved(board, cover)) ?? true;
  if (board.rules.openStock && board.talon[board.drawnCount] === slot) return true;
  return isOnTopOfWaste(board, slot);
}

/** Draws are dealt round-robin, so the cards above `slot` are a multiple of `wastePiles` later in `talon`. */
function isOnTopOfWaste(board: Board, slot: Slot): boolean {
  const { talon, drawnCount, rules } = board;
  const talonIndex = talon.indexOf(slot);
  if (talonIndex < 0 || talonIndex >= drawnCount) return false;
  for (
    let laterIndex = talonIndex + rules.wastePiles;
    laterIndex < drawnCount;
    laterIndex += rules.wastePiles
  )
    if (!isRemoved(board, talon[laterIndex] ?? slot)) return false;
  return true;
}

export function getAvailableSlots(board: Board): Slot[] {
  const slots: Slot[] = [];
  for (let slot = 0; slot < getTableauSize(board.rules); slot += 1)
    if (isAvailable(board, slot)) slots.push(slot);
  for (const pile of getWastePiles(board)) slots.push(...pile.slice(-1));
  if (board.rules.openStock) slots.push(...getStock(board).slice(0, 1));
  return slots;
}

/** The only card with which the covered `slot` can be removed under the covering match. */
export function getSoleCover(board: Board, slot: Slot): Slot | undefined {
  if (!board.rules.coveringMatch || isRemoved(board, slot)) return undefined;
  const [cover, other] = getCovers(board, slot);
  return cover !== undefined && other === undefined && isAvailable(board, cover) ? cover : undefined;
}

/** The resets still allowed, which may be `Infinity`. */
export const countResetsLeft = (board: Board): number => board.rules.passes - board.pass;

/** The number of cards of the deck revealed up to this position. */
export function countShownCards(board: Board): number {
  if (!hasStock(board.rules) || board.pass > 1) return DECK_SIZE;
  return Math.min(
    DECK_SIZE,
    getTableauSize(board.rules) + board.drawnCount + (board.rules.openStock ? 1 : 0),
  );
}
