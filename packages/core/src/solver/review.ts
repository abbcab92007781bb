import {
  type Board,
  type BoardMove,
  type Move,
  createInitialBoard,
  applyMove,
  type RuleSet,
  unwrapResult,
  type KnownDeck,
} from '../rules/index.ts';
import type { SearchLimits } from './budget.ts';
import { solveBoard } from './solve.ts';

/** The point at which a run that could have been won stopped being winnable. */
export interface Mistake {
  readonly verdict: 'lost';
  /** The last position that was still winnable. */
  readonly board: Board;
  /** The move played from it, and that move's index in the log. */
  readonly move: BoardMove;
  readonly at: number;
  /** The number of undos from the end of the log back to `board`. */
  readonly undos: number;
  /** A winning line from `board`. */
  readonly instead: BoardMove[];
}

/** `winnable` includes a run that is won. `unknown` means that the budget ran out. */
export type Review = Mistake | { readonly verdict: 'winnable' | 'never-winnable' | 'unknown' };

type PlayedMove = Pick<Mistake, 'board' | 'move' | 'at'>;

/** Finds the move of a legal log that made the position unwinnable. Undone moves are ignored. */
export function reviewRun(
  rules: RuleSet,
  deck: KnownDeck,
  log: readonly Move[],
  limits: SearchLimits = {},
): Review {
  const { effectiveMoves, end } = getEffectiveMoves(createInitialBoard(rules, deck), log);
  const finalSolution = solveBoard(end, { ...limits, goal: 'any' });
  if (finalSolution.winnable !== false) return { verdict: finalSolution.winnable ? 'winnable' : 'unknown' };

  // Every successor of a lost position is lost, so binary search finds the last winnable one.
  let review: Review = { verdict: 'never-winnable' };
  for (let candidates = effectiveMoves; ;) {
    const middle = candidates.length >> 1;
    const played = candidates[middle];
    if (!played) return review;

    const { winnable, moves } = solveBoard(played.board, { ...limits, goal: 'any' });
    if (winnable === null) return { verdict: 'unknown' };
    if (moves) {
      review = {
        verdict: 'lost',
        ...played,
        undos: effectiveMoves.length - effectiveMoves.indexOf(played),
        instead: moves,
      };
    }
    candidates = moves ? candidates.slice(middle + 1) : candidates.slice(0, middle);
  }
}

/** The moves that were not undone, each with the board before it, and the final board. */
function getEffectiveMoves(
  initialBoard: Board,
  log: readonly Move[],
): { effectiveMoves: PlayedMove[]; end: Board } {
  const effectiveMoves: PlayedMove[] = [];
  let board = initialBoard;
  for (const [at, move] of log.entries()) {
    if (move === 'undo') {
      board = effectiveMoves.pop()?.board ?? board;
    } else {
      effectiveMoves.push({ board, move, at });
      board = unwrapResult(applyMove(board, move));
    }
  }
  return { effectiveMoves, end: board };
}
