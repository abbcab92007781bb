import {
  type Board,
  type BoardMove,
  MAX_DEAL_NUMBER,
  type Move,
  createNumberedDeck,
  getRuleSet,
  type KnownDeck,
} from '@pyramid/core/rules';
import {
  findWinnableDeal,
  type SearchLimits,
  type Mistake,
  type Review,
  reviewRun,
  type Solution,
  solveBoard,
  findStrandedCard,
} from '@pyramid/core/solver';
import { type SerializedBoard, deserializeBoard } from './serialized-board.ts';

/** After this timeout the result is undecided. */
const SEARCH_TIMEOUT_MS = 8000;
/** The time spent on shortening the first win found, which may have unnecessary moves. */
const SHORTENING_BUDGET_MS = 15;

/** A `Review` without `board`, for `postMessage`. */
export type SerializedReview = Exclude<Review, Mistake> | Omit<Mistake, 'board'>;

interface ReviewRequest {
  readonly rules: string;
  readonly deck: KnownDeck;
  readonly moves: readonly Move[];
}

function createTimeLimit(budgetMs: number): SearchLimits {
  const deadline = performance.now() + budgetMs;
  return { shouldStop: () => performance.now() > deadline };
}

function shortenWin(board: Board, win: BoardMove[]): BoardMove[] {
  const { moves } = solveBoard(board, { goal: 'shortest', ...createTimeLimit(SHORTENING_BUDGET_MS) });
  return moves && moves.length < win.length ? moves : win;
}

/** The worker's methods. Requests and responses must be structured-cloneable. */
const handlers = {
  /** Returns the first deal number at or after `from` that is proven winnable. */
  winnableDeal({ rules, from }: { rules: string; from: number }): number {
    let number = from - 1;
    return findWinnableDeal(getRuleSet(rules), () => {
      number = (number % MAX_DEAL_NUMBER) + 1;
      return { number, deck: createNumberedDeck(number) };
    }).number;
  },

  findShortestWin: (serializedBoard: SerializedBoard): Solution =>
    solveBoard(deserializeBoard(serializedBoard), {
      goal: 'shortest',
      ...createTimeLimit(SEARCH_TIMEOUT_MS),
    }),

  findQuickWin(serializedBoard: SerializedBoard): Solution {
    const board = deserializeBoard(serializedBoard);
    const solution = solveBoard(board, { goal: 'any', ...createTimeLimit(SEARCH_TIMEOUT_MS) });
    return solution.moves && !solution.shortest
      ? { ...solution, moves: shortenWin(board, solution.moves) }
      : solution;
  },

  findStranded: (serializedBoard: SerializedBoard) => findStrandedCard(deserializeBoard(serializedBoard)),

  reviewGame({ rules, deck, moves }: ReviewRequest): SerializedReview {
    const review = reviewRun(getRuleSet(rules), deck, moves, createTimeLimit(SEARCH_TIMEOUT_MS));
    if (review.verdict !== 'lost') return review;
    const { board, ...mistake } = review;
    return { ...mistake, instead: shortenWin(board, mistake.instead) };
  },
};

export type SolverMethod = keyof typeof handlers;
export type SolverRequest<T extends SolverMethod> = Parameters<(typeof handlers)[T]>[0];
export type SolverResponse<T extends SolverMethod> = ReturnType<(typeof handlers)[T]>;

export interface SolverMessage {
  readonly method: SolverMethod;
  readonly request: unknown;
}

type UntypedHandlers = Record<SolverMethod, (request: unknown) => unknown>;

addEventListener('message', ({ data }: MessageEvent<SolverMessage>) => {
  postMessage((handlers as UntypedHandlers)[data.method](data.request));
});
