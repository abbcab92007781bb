// These functions never reject: a worker that fails to load gives the same result as a timeout.
import type { Board } from '@pyramid/core/rules';
import type { Solution, StrandedCard } from '@pyramid/core/solver';
import type { LinkedGame } from '../deal/link.ts';
import { callSolver } from './worker-client.ts';
import { serializeBoard } from './serialized-board.ts';
import type { SerializedReview } from './solver.worker.ts';

const createUndecidedSolution = (): Solution => ({ winnable: null, moves: null, shortest: false });

export const requestShortestWin = (board: Board, signal: AbortSignal): Promise<Solution> =>
  callSolver('findShortestWin', serializeBoard(board), signal).catch(createUndecidedSolution);

/** Finds a short win without proving that it is the shortest. */
export const requestQuickWin = (board: Board, signal: AbortSignal): Promise<Solution> =>
  callSolver('findQuickWin', serializeBoard(board), signal).catch(createUndecidedSolution);

export const requestStrandedCard = (board: Board, signal: AbortSignal): Promise<StrandedCard | null> =>
  callSolver('findStranded', serializeBoard(board), signal).catch(() => null);

export const requestReview = (
  { rules, deck, moves = [] }: LinkedGame,
  signal: AbortSignal,
): Promise<SerializedReview> =>
  callSolver('reviewGame', { rules: rules.id, deck, moves }, signal).catch(() => ({ verdict: 'unknown' }));
