import { type Board, getRuleSet } from '@pyramid/core/rules';

/** A board for `postMessage`. `rules` is an id, because the solver caches its tables per `RuleSet` instance. */
export type SerializedBoard = Omit<Board, 'rules'> & { readonly rules: string };

// The deck is copied because a reactive proxy cannot be cloned.
export const serializeBoard = (board: Board): SerializedBoard => ({
  ...board,
  rules: board.rules.id,
  deck: [...board.deck],
});

export const deserializeBoard = (serializedBoard: SerializedBoard): Board => ({
  ...serializedBoard,
  rules: getRuleSet(serializedBoard.rules),
});
