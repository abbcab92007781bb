import { getMoveTime } from '../../domain/games/model/encoding.ts';
import type { Game, PlayerRun } from '../../domain/games/model/game.ts';

/** A player who has not moved for this long is presumed to have left. */
const IDLE_MS = 45_000;
/** The penalty, in rating points, for each card of difference between the two leaders. */
const POINTS_PER_CARD = 40;

/** The sort key by which the TV selects a game. */
export interface WatchScore {
  /** The humans who are moving or have ended their run, capped at two. It takes precedence over `points`. */
  readonly humanCount: number;
  readonly points: number;
}

/** Returns null if no run is active. The start counts as a move. */
export function computeWatchScore({ runs, startsAt, phase }: Game, now: number): WatchScore | null {
  if (startsAt === null || phase === 'over') return null;
  const isMoving = ({ log, state, end, delayMs }: PlayerRun): boolean =>
    end === null && now - startsAt - delayMs - getMoveTime(log, state.moveCount) < IDLE_MS;
  if (!runs.some(isMoving)) return null;

  const humanRuns = runs.filter((run) => run.kind === 'player' && (run.end !== null || isMoving(run)));
  const [first = 0, second = first] = runs.map((run) => run.state.fewestLeft).sort((a, b) => a - b);
  const rating = Math.min(...runs.map((run) => run.rating ?? 0));
  return { humanCount: Math.min(2, humanRuns.length), points: rating - POINTS_PER_CARD * (second - first) };
}

export const compareWatchScores = (a: WatchScore, b: WatchScore): number =>
  b.humanCount - a.humanCount || b.points - a.points;
