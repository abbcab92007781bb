import { applyMove, type Board, type BoardMove, unwrapResult } from '@pyramid/core/rules';

/** Returns a key that is equal for equal positions. It omits `pass` if passes are unlimited. */
export const getPositionKey = ({ deck, removedSlots, talon, drawnCount, pass, rules }: Board): string =>
  [deck.join(''), removedSlots, talon.join(), drawnCount, rules.passes < Infinity ? pass : ''].join(' ');

/** Maps the key of each position on a winning line to the remaining moves. */
export type HintPlan = ReadonlyMap<string, BoardMove[]>;

export function buildHintPlan(initialBoard: Board, moves: readonly BoardMove[]): HintPlan {
  const plan = new Map<string, BoardMove[]>();
  let board = initialBoard;
  for (const [index, move] of moves.entries()) {
    plan.set(getPositionKey(board), moves.slice(index));
    board = unwrapResult(applyMove(board, move));
  }
  return plan;
}
