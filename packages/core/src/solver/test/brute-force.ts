import { applyMove, type Board, type BoardMove, getLegalMoves, unwrapResult } from '../../rules/index.ts';

export const applyMoves = (board: Board, moves: readonly BoardMove[]): Board =>
  moves.reduce((before, move) => unwrapResult(applyMove(before, move)), board);

/** The minimum number of moves that win, or null, by breadth-first search over the rules engine. */
export function computeParByBruteForce(start: Board): number | null {
  const seen = new Set<string>();
  const isNew = ({ removedSlots, talon, drawnCount, pass, rules }: Board): boolean =>
    seen.size < seen.add([removedSlots, talon, drawnCount, rules.passes < Infinity && pass].join(' ')).size;

  for (let boards = [start], moves = 0; boards.length > 0; moves++) {
    if (boards.some((board) => board.cardsLeft === 0)) return moves;
    boards = boards
      .flatMap((board) => getLegalMoves(board).map((move) => applyMoves(board, [move])))
      .filter(isNew);
  }
  return null;
}
