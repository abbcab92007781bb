import {
  getAvailableSlots,
  type Board,
  isRemoved,
  type Slot,
  getSlotRange,
  DECK_SIZE,
} from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import type { Cue } from '../../lib/ui/cues.ts';
import { formatCardLabel, formatSlotCardName } from './labels.ts';
import { getMatchableSlots, hasCoveringMatch } from './selection.ts';

export const getRemovedSlots = (before: Board, after: Board): Slot[] =>
  getSlotRange(0, DECK_SIZE).filter((slot) => isRemoved(after, slot) && !isRemoved(before, slot));

/** Returns the sound and vibration cue for the transition between two boards of one deal. */
export function getTransitionCue(before: Board, after: Board): Cue {
  if (after.cardsLeft === 0) return 'win';
  if (after.removedSlots !== before.removedSlots)
    return after.removedSlots > before.removedSlots ? 'remove' : 'undo';
  return (after.pass - before.pass || after.drawnCount - before.drawnCount) > 0 ? 'draw' : 'undo';
}

const describeCoveringMatch = (board: Board, slot: Slot): string =>
  m.board_announceCoveringMatch({ card: formatSlotCardName(board, slot) });

/** Builds the announcement after a move: removed cards, newly available cards and `cardsLeft`. */
export function describeChange(before: Board, after: Board): string {
  const removedNames = getRemovedSlots(before, after).map((slot) => formatSlotCardName(after, slot));
  const previouslyAvailable = getAvailableSlots(before);
  const newlyAvailable = getAvailableSlots(after).filter((slot) => !previouslyAvailable.includes(slot));
  return [
    removedNames.length > 0 &&
      m.board_announceRemoved({ cards: removedNames.join(m.board_conjunctionSeparator()) }),
    after.pass > before.pass && m.board_announceReset(),
    newlyAvailable.length > 0 &&
      m.board_announceNewlyAvailable({
        cards: newlyAvailable.map((slot) => formatCardLabel(after, slot)).join(m.board_cardLabelSeparator()),
      }),
    ...getMatchableSlots(after)
      .filter((slot) => !hasCoveringMatch(before, slot))
      .map((slot) => describeCoveringMatch(after, slot)),
    m.board_announceCardsLeft({ count: after.cardsLeft }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Lists the available cards, then each covering match. */
export function describeAvailableCards(board: Board): string {
  const names = getAvailableSlots(board).map((slot) => formatSlotCardName(board, slot));
  return [
    m.board_announceAvailable({ cards: names.join(m.common_listSeparator()) }),
    ...getMatchableSlots(board).map((slot) => describeCoveringMatch(board, slot)),
  ].join(m.board_cardLabelSeparator());
}
