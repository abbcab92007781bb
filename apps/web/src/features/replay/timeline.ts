// The frames of a finished game. Every board is computed once, so that seeking replays no moves.
import type { GameView, RunView } from '@pyramid/core/protocol';
import {
  type Board,
  parseDeck,
  playMove,
  type RuleSet,
  getRuleSet,
  startRun,
  unwrapResult,
} from '@pyramid/core/rules';

/** A run's state from `atMs` until the next frame. */
export interface Frame {
  readonly atMs: number;
  readonly cardsLeft: number;
  /** Undefined for a daily's ghost. */
  readonly board?: Board;
}

export interface Track {
  readonly run: RunView;
  /** The initial frame, then one per move. A run without a board has only its initial and final frames. */
  readonly frames: readonly [Frame, ...Frame[]];
}

export interface Timeline {
  readonly rules: RuleSet;
  readonly tracks: readonly Track[];
  /** The distinct `atMs` of all frames, ascending. */
  readonly moveTimesMs: readonly number[];
  /** Ends at the last move, because a race that timed out may have been idle long before its end. */
  readonly durationMs: number;
}

const MIN_DURATION_MS = 1000;

export function buildTimeline(game: Pick<GameView, 'rules' | 'runs'>): Timeline {
  const rules = getRuleSet(game.rules);
  const tracks = game.runs.map((run) => ({ run, frames: buildFrames(rules, run) }));
  const times = tracks.flatMap(({ frames }) => frames.map(({ atMs }) => atMs));
  const moveTimesMs = [...new Set(times)].sort((a, b) => a - b);
  return { rules, tracks, moveTimesMs, durationMs: Math.max(MIN_DURATION_MS, moveTimesMs.at(-1) ?? 0) };
}

function buildFrames(rules: RuleSet, { deck, moves, times, scored, fewestLeft }: RunView): Track['frames'] {
  const start = { atMs: 0, cardsLeft: rules.goalSize };
  if (!deck || !moves || !times) return [start, { atMs: scored?.timeMs ?? 0, cardsLeft: fewestLeft }];

  let run = startRun(rules, unwrapResult(parseDeck(deck)));
  return [
    { ...start, board: run.board },
    ...moves.map((move, index) => {
      const { board } = (run = unwrapResult(playMove(run, move)));
      return { atMs: times[index] ?? 0, cardsLeft: board.cardsLeft, board };
    }),
  ];
}

export const getFrameAt = ({ frames }: Track, atMs: number): Frame =>
  frames.findLast((frame) => frame.atMs <= atMs) ?? frames[0];

export const getNextMoveTime = ({ moveTimesMs, durationMs }: Timeline, atMs: number): number =>
  moveTimesMs.find((timeMs) => timeMs > atMs) ?? durationMs;

export const getPreviousMoveTime = ({ moveTimesMs }: Timeline, atMs: number): number =>
  moveTimesMs.findLast((timeMs) => timeMs < atMs) ?? 0;

const MAX_IDLE_MS = 10_000;
const SKIP_MARGIN_MS = 1000;

/** Returns the position `elapsedMs` after `atMs`. It skips an idle period that exceeds MAX_IDLE_MS. */
export function advancePosition(timeline: Timeline, atMs: number, elapsedMs: number): number {
  const toMs = Math.min(timeline.durationMs, atMs + elapsedMs);
  const isIdle = toMs - getPreviousMoveTime(timeline, toMs + 1) > MAX_IDLE_MS;
  return isIdle ? Math.max(toMs, getNextMoveTime(timeline, toMs) - SKIP_MARGIN_MS) : toMs;
}
