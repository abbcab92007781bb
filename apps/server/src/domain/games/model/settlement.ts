import { FIRST_MOVE_TIMEOUT_MS, type RunEnd } from '@pyramid/core/protocol';
import { getPlace, isDecided } from '@pyramid/core/rules';
import { createRequestError } from '../../../platform/errors/request-error.ts';
import { getLastMoveTime, getMoveTime } from './encoding.ts';
import {
  type Game,
  getLatestPlayTime,
  getStanding,
  isRated,
  type PlayerRun,
  replaceRun,
  requireRun,
} from './game.ts';
import { advanceScripts, isScriptComplete } from './scripts.ts';

/** Applies every state change that follows from `now` and the moves made. Returns the same object if there is none. */
export function settleGame(game: Game, now: number): Game {
  switch (game.phase) {
    case 'waiting':
      return now >= game.endsAt ? cancelGame(game, game.endsAt) : clearExpiredLeases(game, now);
    case 'countdown':
      return now >= (game.startsAt ?? 0) ? settleGame({ ...game, phase: 'playing' }, now) : game;
    case 'playing':
      return settlePlay(game, now);
    case 'over':
      return game;
  }
}

export function needsSettlement(game: Game, now: number): boolean {
  // A ghost does not affect settlement, so only a race's bot is advanced.
  const current = game.kind === 'race' ? advanceScripts(game, now) : game;
  return settleGame(current, now) !== current;
}

/** The next time at which a settled game changes without any request. */
export function getNextDeadline(game: Game): number | null {
  if (game.phase === 'over') return null;
  if (game.phase === 'countdown') return game.startsAt;
  const { startsAt, endsAt, runs } = game;
  if (startsAt === null)
    return Math.min(endsAt, getHostUntil(game), ...runs.map((run) => run.readyUntil ?? Infinity));
  const voidAfterMs = listNonStarters(game).length > 0 ? FIRST_MOVE_TIMEOUT_MS : Infinity;
  return Math.min(
    endsAt,
    startsAt + Math.min(voidAfterMs, getNextDelayMs(game), ...runs.map(getLastBotMoveMs)),
  );
}

const getHostUntil = (game: Game): number => (game.kind === 'race' ? game.race.hostUntil : null) ?? Infinity;

/** From the game's start to that of its next delayed run. Infinity if there is none. */
export const getNextDelayMs = ({ runs }: Game): number =>
  Math.min(...runs.map((run) => (run.delayed ? run.delayMs : Infinity)));

/** A bot's last move ends its run, which may decide a race. */
const getLastBotMoveMs = ({ script, end, delayMs }: PlayerRun): number =>
  script && !end ? delayMs + getLastMoveTime(script) : Infinity;

/** Ends a player's run and keeps its score. Idempotent. */
export function finishRun(game: Game, playerId: string): Game {
  const run = requireRun(game, playerId);
  if (run.end) return game;
  if (game.phase !== 'playing') throw createRequestError('game-not-started');
  return replaceRun(game, { ...run, end: 'finished', delayed: false });
}

/** Ends a game that never started. */
export const cancelGame = (game: Game, endedAt: number): Game =>
  closeGame(
    game,
    endedAt,
    game.runs.map((run) => ({ ...run, readyUntil: null })),
  );

/** Clears each `readyUntil` and `hostUntil` that has passed. */
function clearExpiredLeases(game: Game, now: number): Game {
  const expiredRuns = game.runs.filter((run) => run.readyUntil !== null && run.readyUntil <= now);
  return expiredRuns.reduce(
    (updated, run) => replaceRun(updated, { ...run, readyUntil: null }),
    getHostUntil(game) <= now ? clearHostLease(game) : game,
  );
}

const clearHostLease = (game: Game): Game =>
  game.kind === 'race' ? { ...game, race: { ...game.race, hostUntil: null } } : game;

/** Starts each delayed run whose `delayMs` has passed. */
const startDelayedRuns = (game: Game, now: number): Game =>
  game.runs.reduce(
    (updated, run) =>
      run.delayed && now >= (game.startsAt ?? 0) + run.delayMs
        ? replaceRun(updated, { ...run, delayed: false })
        : updated,
    game,
  );

function settlePlay(stored: Game, serverTime: number): Game {
  // This server's clock may be behind the one that timed the moves, and a game never ends before its last move.
  const now = Math.max(serverTime, getLatestPlayTime(stored));
  const game = startDelayedRuns(stored, now);
  const next = game.runs.reduce((updated, run): Game => {
    if (run.end) return updated;
    // No later move can outrank a clear, so its place is final.
    if (run.state.fewestLeft === 0)
      return replaceRun(updated, { ...run, end: 'cleared', place: computePlace(game, run) });
    return isScriptComplete(run) ? replaceRun(updated, { ...run, end: 'finished' }) : updated;
  }, game);

  if (isVoid(next, now)) {
    const runs = next.runs.map((run) => ({ ...run, end: 'void' as const, place: null }));
    return closeGame(next, Math.min(now, game.endsAt), runs);
  }
  // isDecided holds trivially for a single open run, so one run must have ended.
  if (next.runs.some((run) => run.end) && isDecided(next.runs.map(getStanding))) {
    return assignPlaces(next, 'decided', Math.min(now, game.endsAt));
  }
  if (now >= game.endsAt) return assignPlaces(next, 'time', game.endsAt);
  return haveHumansEnded(next) ? settlePlay(skipToNextBotMove(next, now), now) : next;
}

/**
 * Makes the next bot move due at `now`, so that players who have ended need not wait for a bot. `startsAt` and `endsAt`
 * move back by the skipped time, which keeps every move time and the time limit, and never ends a game in the future.
 */
function skipToNextBotMove(game: Game, now: number): Game {
  const startsAt = game.startsAt ?? now;
  const nextMoveTimesMs = game.runs.map(({ script, state, end, delayMs }) =>
    script && !end ? delayMs + getMoveTime(script, state.moveCount + 1) : Infinity,
  );
  const skippedMs = Math.max(0, Math.min(game.endsAt, startsAt + Math.min(...nextMoveTimesMs)) - now);
  return advanceScripts({ ...game, startsAt: startsAt - skippedMs, endsAt: game.endsAt - skippedMs }, now);
}

const haveHumansEnded = ({ runs }: Game): boolean => runs.every((run) => run.script ?? run.end);

const listNonStarters = (game: Game): readonly PlayerRun[] =>
  isRated(game) ? game.runs.filter((run) => run.state.moveCount === 0) : [];

/** A rated race is void unless each player moves within the timeout and before it is decided. */
const isVoid = (game: Game, now: number): boolean =>
  listNonStarters(game).some(
    (run) =>
      run.end !== null ||
      now >= (game.startsAt ?? 0) + FIRST_MOVE_TIMEOUT_MS ||
      game.runs.some((opponent) => opponent.end === 'cleared'),
  );

const computePlace = (game: Game, run: PlayerRun): number =>
  getPlace(getStanding(run), game.runs.map(getStanding));

function assignPlaces(game: Game, openRunEnd: RunEnd, endedAt: number): Game {
  const placedRuns = game.runs.map((run) => ({
    ...run,
    end: run.end ?? openRunEnd,
    delayed: false,
    place: computePlace(game, run),
  }));
  // A shared first place counts as a win for neither player.
  const [winner, tiedRun] = placedRuns.filter((run) => run.place === 1);
  const hasWon = (run: PlayerRun): boolean => game.kind === 'race' && run === winner && !tiedRun;
  return closeGame(
    game,
    endedAt,
    placedRuns.map((run) => (hasWon(run) ? { ...run, wins: run.wins + 1 } : run)),
  );
}

const closeGame = (game: Game, endsAt: number, runs: readonly PlayerRun[]): Game =>
  clearHostLease({ ...game, phase: 'over', endsAt, runs });
