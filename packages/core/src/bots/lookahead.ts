import { applyMove, type Board, getMoveCards, hasStock, type Removal, unwrapResult } from '../rules/index.ts';
import { solveBoard } from '../solver/index.ts';

/** A loss whose proof needs more positions than this is not detected. */
const MAX_POSITIONS_PER_SEARCH = 150;
const MAX_SEARCHES_PER_RUN = 80;

/** A bounded solver search, used only in rule sets without a stock and at most `MAX_SEARCHES_PER_RUN` times. */
export class Lookahead {
  #searchesLeft = MAX_SEARCHES_PER_RUN;

  detectLoss(board: Board, removal: Removal): boolean {
    if (hasStock(board.rules) || getMoveCards(removal).length === 1 || this.#searchesLeft === 0) return false;
    this.#searchesLeft -= 1;
    const after = unwrapResult(applyMove(board, removal));
    return solveBoard(after, { goal: 'any', maxPositions: MAX_POSITIONS_PER_SEARCH }).winnable === false;
  }
}
