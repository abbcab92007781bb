import { type Board, countShownCards, createInitialBoard, getTableauSize } from './board.ts';
import { DECK_SIZE } from './cards.ts';
import type { Deck } from './deck.ts';
import { updateDigest, type Move } from './moves.ts';
import { ALREADY_WON, applyMove } from './play.ts';
import { createSuccess, type Failure, createFailure, type MoveFailureCode, type Result } from './result.ts';
import type { RuleSet } from './rule-set.ts';
import { type Slot, maskSlotsBelow } from './slots.ts';
import { type Status, getStatus } from './status.ts';

/** The state derived from one player's move log. */
export interface Run {
  readonly board: Board;
  /** The positions that undo returns to, latest first. */
  readonly undoStack: UndoStack | null;
  /** Includes undos and undone moves. */
  readonly moveCount: number;
  /** Distinguishes this log from another of the same length. */
  readonly digest: number;
  /** The number of cards of the deck that the player has seen. Undo does not decrease it. */
  readonly seenCount: number;
  /** For each card revealed after the deal, the 1-based number of the move that first revealed it. */
  readonly seenAtMove: readonly number[];
  /** The score: the fewest cards left at any moment. */
  readonly fewestLeft: number;
  /** The move count when the score was first reached. */
  readonly scoredAtMove: number;
}

interface UndoStack {
  readonly board: Board;
  readonly undoStack: UndoStack | null;
}

export function startRun(rules: RuleSet, deck: Deck): Run {
  const board = createInitialBoard(rules, deck);
  return {
    board,
    undoStack: null,
    moveCount: 0,
    digest: 0,
    seenCount: countShownCards(board),
    seenAtMove: [],
    fewestLeft: board.cardsLeft,
    scoredAtMove: 0,
  };
}

export function playMove(run: Run, move: Move): Result<Run, MoveFailureCode> {
  if (move === 'undo') {
    if (run.board.cardsLeft === 0) return ALREADY_WON;
    return run.undoStack
      ? createSuccess(advanceRun(run, move, run.undoStack))
      : createFailure('nothing-to-undo');
  }
  const next = applyMove(run.board, move);
  if (!next.ok) return next;
  return createSuccess(
    advanceRun(run, move, { board: next.value, undoStack: { board: run.board, undoStack: run.undoStack } }),
  );
}

function advanceRun(run: Run, move: Move, { board, undoStack }: UndoStack): Run {
  const moveCount = run.moveCount + 1;
  const seenCount = Math.max(run.seenCount, countShownCards(board));
  return {
    board,
    undoStack,
    moveCount,
    digest: updateDigest(run.digest, move),
    seenCount,
    seenAtMove:
      seenCount === run.seenCount
        ? run.seenAtMove
        : run.seenAtMove.concat(Array<number>(seenCount - run.seenCount).fill(moveCount)),
    fewestLeft: Math.min(run.fewestLeft, board.cardsLeft),
    scoredAtMove: board.cardsLeft < run.fewestLeft ? moveCount : run.scoredAtMove,
  };
}

/** On failure, `at` is the index of the first illegal move. */
export type ReplayResult =
  { readonly ok: true; readonly value: Run } | (Failure<MoveFailureCode> & { readonly at: number });

export function replayMoves(rules: RuleSet, deck: Deck, moves: readonly Move[]): ReplayResult {
  let run = startRun(rules, deck);
  for (const [at, move] of moves.entries()) {
    const next = playMove(run, move);
    if (!next.ok) return { ...next, at };
    run = next.value;
  }
  return { ok: true, value: run };
}

/** The half-open range of slots first revealed by the 1-based `moveNumber`. */
export function getRevealedSlotRange(
  { seenCount, seenAtMove }: Run,
  moveNumber: number,
): [first: Slot, end: Slot] {
  const dealtCount = seenCount - seenAtMove.length;
  const first = seenAtMove.indexOf(moveNumber);
  return first < 0
    ? [seenCount, seenCount]
    : [dealtCount + first, dealtCount + seenAtMove.lastIndexOf(moveNumber) + 1];
}

/** The fields visible to an opponent. Removed stock slots are masked, because they would leak the stock order. */
export const getProgress = ({ board, fewestLeft }: Run) => ({
  cardsLeft: board.cardsLeft,
  fewestLeft,
  cleared: maskSlotsBelow(board.removedSlots, getTableauSize(board.rules)),
});

export const canUndo = (run: Run): boolean => playMove(run, 'undo').ok;

/** The status visible to the player. `stuck` is withheld while it would leak information about unseen cards. */
export const getVisibleStatus = (run: Run): Status =>
  run.seenCount < DECK_SIZE && run.board.cardsLeft > 0 ? 'playing' : getStatus(run.board);
