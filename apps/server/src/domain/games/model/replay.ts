import { setImmediate } from 'node:timers/promises';
import { playMove, type Run, unwrapResult } from '@pyramid/core/rules';
import { countMoves, getMoveAt, type MoveLog } from './encoding.ts';

/** The moves replayed in one turn of the event loop, which takes about a millisecond. */
const SLICE_MOVE_COUNT = 500;

/** Plays the moves of `log` that `start` lacks. They must have been validated when they were made. */
export async function replayLog(start: Run, log: MoveLog): Promise<Run> {
  let state = start;
  for (let seq = start.moveCount + 1; seq <= countMoves(log); seq += 1) {
    state = unwrapResult(playMove(state, getMoveAt(log, seq)));
    if (seq % SLICE_MOVE_COUNT === 0) await setImmediate();
  }
  return state;
}
