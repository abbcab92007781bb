import { type Board, getMoveCards, isRemoval, type Move, type Slot } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';

/** A tap target: a card's slot, or 'turn' for the draw and reset button. */
export type Spot = Slot | 'turn';

export type Mark = 'hinted' | 'tutorial' | 'partner' | 'stranded';

/** Returns the spots to tap to play `move`. */
export function getMoveSpots({ deck }: Board, move: Move | undefined): Spot[] {
  if (!move || move === 'undo') return [];
  return isRemoval(move) ? getMoveCards(move).map((card) => deck.indexOf(card)) : ['turn'];
}

const MARK_MESSAGES: Record<Mark, (inputs: { label: string }) => string> = {
  hinted: m.board_hintedLabel,
  tutorial: m.board_tutorialLabel,
  partner: m.board_partnerLabel,
  stranded: m.board_strandedLabel,
};

export const appendMarkLabel = (label: string, mark?: Mark): string =>
  mark ? MARK_MESSAGES[mark]({ label }) : label;
