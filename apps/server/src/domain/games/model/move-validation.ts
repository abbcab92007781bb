import {
  describeFailure,
  type ErrorAck,
  FIRST_MOVE_TIMEOUT_MS,
  MAX_MOVES_PER_RUN,
  type MoveAck,
} from '@pyramid/core/protocol';
import { getRevealedSlotRange, type Move, playMove } from '@pyramid/core/rules';
import { createErrorAck, toErrorAck } from '../../../platform/errors/request-error.ts';
import { appendMoves, getMoveAt, getMoveTime } from './encoding.ts';
import { type Game, isRated, type PlayerRun } from './game.ts';

export interface ReceivedMove {
  readonly seq: number;
  readonly move: Move;
  /** The digest of the log on which the client chose the move. */
  readonly after: number | undefined;
  readonly receivedAt: number;
}

interface MoveValidation {
  readonly ack: MoveAck;
  /** The same object as the input unless the move is new and legal. */
  readonly run: PlayerRun;
}

/** Checks a move's `seq`, the phase, the clock and the rules, in that order. */
export function validateMove(game: Game, run: PlayerRun, received: ReceivedMove): MoveValidation {
  const { seq, move, receivedAt } = received;
  const { state, log } = run;
  const acceptMove = (updated: PlayerRun): MoveValidation => ({
    ack: { ok: true, seq, revealed: game.deck.slice(...getRevealedSlotRange(updated.state, seq)) },
    run: updated,
  });

  // A repeated draw is legal, so only `seq` distinguishes a resend from a new move.
  if (seq <= state.moveCount)
    return getMoveAt(log, seq) === move
      ? acceptMove(run)
      : { ack: createErrorAck('seq-conflict', { seq }), run };

  const { startsAt } = game;
  if (startsAt === null || game.phase === 'countdown' || run.delayed)
    return { ack: createErrorAck('game-not-started'), run };
  const rejection = findRejection(game, startsAt, run, received);
  if (rejection) return { ack: rejection, run };

  const next = playMove(state, move);
  if (!next.ok) return { ack: toErrorAck(describeFailure(next)), run };
  // Clocks differ between servers and can be set back, but the times in a log never decrease.
  const atMs = Math.max(receivedAt - startsAt - run.delayMs, getMoveTime(log, state.moveCount));
  return acceptMove({ ...run, state: next.value, log: appendMoves(log, [{ move, atMs }]) });
}

function findRejection(
  game: Game,
  startsAt: number,
  { state, end }: PlayerRun,
  { seq, after, receivedAt }: ReceivedMove,
): ErrorAck | undefined {
  if (end || state.fewestLeft === 0 || receivedAt >= game.endsAt) return createErrorAck('run-ended');
  if (isRated(game) && state.moveCount === 0 && receivedAt >= startsAt + FIRST_MOVE_TIMEOUT_MS)
    return createErrorAck('first-move-timeout');
  if (seq > state.moveCount + 1) return createErrorAck('seq-gap', { expectedSeq: state.moveCount + 1 });
  // A stale tab's first move conflicts on `seq`, but the moves that it pipelined behind that one may not.
  if (after !== undefined && after !== state.digest)
    return createErrorAck('digest-mismatch', { after, digest: state.digest });
  if (seq > MAX_MOVES_PER_RUN) return createErrorAck('move-limit', { maxMoveCount: MAX_MOVES_PER_RUN });
  return undefined;
}
