import { type Board, type Card, type Rank, type Slot } from '@pyramid/core/rules';
import { formatRankName, m } from '@pyramid/messages';
import { getPartnerSlots, getSelectableSlots } from './selection.ts';

/** The result of a rank key. `offer` only moves the focus, because several partners have that rank. */
export type RankKeyAction =
  { action: 'tap' | 'select' | 'offer'; slot: Slot } | { action: 'reject'; reason: string };

/** Repeating a rank key cycles through the cards of that rank. */
export function resolveRankKey(
  board: Board,
  rank: Rank,
  { selected, focused }: { selected?: Card; focused?: Slot },
): RankKeyAction {
  const filterByRank = (slots: Slot[]): Slot[] => slots.filter((slot) => board.deck[slot]?.startsWith(rank));
  const getNextSlot = (slot: Slot | undefined, slots: Slot[]) =>
    slots[(slots.indexOf(slot ?? -1) + 1) % slots.length];

  const partners = selected ? filterByRank(getPartnerSlots(board, selected)) : [];
  const partner = getNextSlot(focused, partners);
  if (partner !== undefined) return { action: partners.length === 1 ? 'tap' : 'offer', slot: partner };

  const slot = getNextSlot(selected && board.deck.indexOf(selected), filterByRank(getSelectableSlots(board)));
  if (slot === undefined)
    return { action: 'reject', reason: m.board_rankUnavailable({ rank: formatRankName(`${rank}s`) }) };
  return { action: selected?.startsWith(rank) ? 'select' : 'tap', slot };
}
