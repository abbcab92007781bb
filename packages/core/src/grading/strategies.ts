// How the simulated players choose. Each strategy reads only face-up cards, and which cards have been removed.
import { isHarmfulPair } from '../bots/card-counting.ts';
import {
  type Board,
  getMoveCards,
  getValue,
  isAvailable,
  isKnownDeck,
  isRemoved,
  type Removal,
} from '../rules/index.ts';
import { countCoveredSlots } from '../solver/covers.ts';

/** A player takes the choice with the highest `score` after adding noise in [0, SCORE_NOISE). */
export interface Choice {
  readonly removal: Removal;
  readonly score: number;
}

export const SCORE_NOISE = 3;

/** Returns those of the legal `removals` that a player would consider. If there is none, the player draws. */
export type Strategy = (board: Board, removals: readonly Removal[]) => Choice[];

const toEqualChoices = (removals: readonly Removal[]): Choice[] =>
  removals.map((removal) => ({ removal, score: 0 }));

/** Takes any legal removal. */
export const playRandomly: Strategy = (_, removals) => toEqualChoices(removals);

/** Passes over a pair that would leave another card without a partner. */
export const countCards: Strategy = (board, removals) =>
  toEqualChoices(removals.filter((removal) => !isHarmfulPair(board, removal)));

/** For a game with every card face up. Takes a removal that risks nothing, or else prefers one that lies on many cards. */
export const uncoverCards: Strategy = (board, removals) => {
  const safeRemoval = removals.find((removal) => isSafeRemoval(board, removal));
  if (safeRemoval) return toEqualChoices([safeRemoval]);
  return countCards(board, removals).map(({ removal }) => ({
    removal,
    score: getMoveCards(removal).reduce(
      (sum, card) => sum + countCoveredSlots(board.rules, board.deck.indexOf(card)),
      0,
    ),
  }));
};

/** Whether `removal` takes a single card, or no card of its values is still covered. */
function isSafeRemoval(board: Board, removal: Removal): boolean {
  const { deck } = board;
  const values = getMoveCards(removal).map(getValue);
  if (values.length === 1) return true;
  return (
    isKnownDeck(deck) &&
    deck.every(
      (card, slot) => !values.includes(getValue(card)) || isRemoved(board, slot) || isAvailable(board, slot),
    )
  );
}
