import {
  createInitialBoard,
  createNumberedDeck,
  applyMove,
  type Board,
  type BoardMove,
  hasStock,
  type RuleSet,
  unwrapResult,
} from '@pyramid/core/rules';
import { describeLessonStep, type LessonStep, listLessonMoves, TOPICS } from './steps.ts';

/** Numbered deals on which every topic of Pyramid or of Giza arises in order. */
const STOCK_DEAL_NUMBER = 563;
const RESERVES_DEAL_NUMBER = 55;

export interface LessonPosition {
  readonly board: Board;
  readonly step: LessonStep;
}

/** Returns each position of the guided lesson of `rules`. The last one's step has no move. */
export function buildTeachingLine(rules: RuleSet): LessonPosition[] {
  const positions: LessonPosition[] = [];
  const log: BoardMove[] = [];
  let board = createInitialBoard(
    rules,
    createNumberedDeck(hasStock(rules) ? STOCK_DEAL_NUMBER : RESERVES_DEAL_NUMBER),
  );
  for (;;) {
    const [move] = listLessonMoves(board, log, TOPICS);
    positions.push({ board, step: describeLessonStep(board, log, move) });
    if (!move) return positions;
    log.push(move);
    board = unwrapResult(applyMove(board, move));
  }
}
