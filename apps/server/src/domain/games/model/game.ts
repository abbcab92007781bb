import type { Phase, Player, RaceView, RunEnd, RunView, Score } from '@pyramid/core/protocol';
import { type KnownDeck, type RuleSet, type Run, type Standing, startRun } from '@pyramid/core/rules';
import { createRequestError } from '../../../platform/errors/request-error.ts';
import { HOUR_MS } from '../../../platform/time/clock.ts';
import { type Day, getDayEnd } from '../../../platform/time/day.ts';
import { EMPTY_LOG, getMoveTime, type MoveLog } from './encoding.ts';

export interface Deal {
  readonly rules: RuleSet;
  readonly deck: KnownDeck;
}

interface GameBase extends Deal {
  readonly id: string;
  readonly phase: Phase;
  /** Incremented by every change except a move. */
  readonly version: number;
  readonly startsAt: number | null;
  /** When the lobby or the time limit expires. Once the game is over, when it ended. */
  readonly endsAt: number;
  /** In the order of the previous round, then of joining. */
  readonly runs: readonly PlayerRun[];
}

export interface Race extends Readonly<Omit<RaceView, 'hostAway' | 'reserved'>> {
  /** In a lobby: when the host counts as away, unless this is renewed. Null once they do. */
  readonly hostUntil: number | null;
  /** In a lobby: the players for whom a seat is reserved, taken or not, in seat order. */
  readonly lineup: string[];
}

/** Two to eight runs with a common start. */
export interface RaceGame extends GameBase {
  readonly kind: 'race';
  readonly race: Race;
}

/** One player's ranked run on a day's deal. It has a ghost if it was entered for a challenge on that deal. */
export interface DailyGame extends GameBase {
  readonly kind: 'daily';
  readonly day: Day;
  readonly ghost: Ghost | null;
}

/** One player's attempt at a challenge. */
export interface ChallengeGame extends GameBase {
  readonly kind: 'challenge';
  /** Null in a run that records a ghost, and once the challenge has been deleted with its sender. */
  readonly ghost: Ghost | null;
}

/** A game as committed to the database. It is immutable. */
export type Game = RaceGame | DailyGame | ChallengeGame;

/** A recording shown beside a single run. It has no seat, and does not affect when the game ends. */
export interface Ghost {
  readonly challengeId: string;
  readonly deviceTimed: boolean;
  /** Whether the player's run is ranked in the challenge's table. */
  readonly ranked: boolean;
  readonly run: PlayerRun;
}

export interface PlayerRun {
  readonly playerId: string;
  readonly name: string;
  readonly tag: number;
  readonly kind: RunView['kind'];
  /** The complete log of a bot or ghost. `log` is the prefix whose times have passed: see scripts.ts. */
  readonly script: MoveLog | null;
  readonly log: MoveLog;
  /** The result of replaying `log`. Once no move can follow, its `undoStack` may be dropped: see memory.ts. */
  readonly state: Run;
  readonly readyUntil: number | null;
  readonly end: RunEnd | null;
  readonly place: number | null;
  readonly wins: number;
  readonly headStartS: number;
  /** From the game's start to this run's. The times in `log` and `script` count from the run's start. */
  readonly delayMs: number;
  /** True until settlement finds that `delayMs` has passed, or the run ends. */
  readonly delayed: boolean;
  /** In a rated race: the rating before it, and once it is over, the change. */
  readonly rating: number | null;
  readonly ratingChange: number | null;
}

export const COUNTDOWN_MS = 3000;

/** A daily closes an hour after its day ends, so that a run begun before midnight can finish. Until then its deal is secret. */
export const getDailyClosingTime = (day: Day): number => getDayEnd(day) + HOUR_MS;

export const createRun = (player: Player, { rules, deck }: Deal): PlayerRun => ({
  playerId: player.id,
  name: player.name,
  tag: player.tag,
  kind: 'player',
  script: null,
  log: EMPTY_LOG,
  state: startRun(rules, deck),
  readyUntil: null,
  end: null,
  place: null,
  wins: 0,
  headStartS: 0,
  delayMs: 0,
  delayed: false,
  rating: null,
  ratingChange: null,
});

export const getGhost = (game: Game): Ghost | null => (game.kind === 'race' ? null : game.ghost);

export const isRated = (game: Game): boolean => game.kind === 'race' && game.race.rated;

/** Whether play has begun, and so cards may be shown. */
export const hasStarted = (game: Game): boolean => game.startsAt !== null && game.phase !== 'countdown';

/** Whether the game ended in its lobby. Its cards are never shown. */
export const isCancelled = (game: Game): boolean => game.phase === 'over' && game.startsAt === null;

/** The time of the latest move of any seated run, or of the start. 0 if play has not begun. */
export const getLatestPlayTime = ({ phase, startsAt, runs }: Game): number =>
  startsAt === null || phase === 'countdown'
    ? 0
    : startsAt + Math.max(...runs.map((run) => getGameTime(run, run.state.moveCount)));

/** The time of the run's move `seq` from the game's start, or 0 if `seq` is 0. */
const getGameTime = ({ log, delayMs }: PlayerRun, seq: number): number =>
  seq === 0 ? 0 : delayMs + getMoveTime(log, seq);

/** The seated runs, followed by the ghost's if there is one. */
export function listAllRuns(game: Game): readonly PlayerRun[] {
  const ghost = getGhost(game);
  return ghost ? [...game.runs, ghost.run] : game.runs;
}

/** Each run with more moves in `game` than in `previous`. Both must be the same version of one game. */
export function listAdvancedRuns(game: Game, previous: Game): [run: PlayerRun, previousRun: PlayerRun][] {
  const previousRuns = listAllRuns(previous);
  return listAllRuns(game)
    .map((run, seat): [PlayerRun, PlayerRun] => [run, previousRuns[seat] ?? run])
    .filter(([run, previousRun]) => previousRun.log.length < run.log.length);
}

export const findRun = (game: Game, playerId: string | null): PlayerRun | undefined =>
  game.runs.find((run) => run.playerId === playerId);

export function requireRun(game: Game, playerId: string): PlayerRun {
  const run = findRun(game, playerId);
  if (!run) throw createRequestError('not-seated');
  return run;
}

/** The players who have yet to take the seat that is reserved for them. */
export const listReservedIds = (game: RaceGame): string[] =>
  game.race.lineup.filter((playerId) => !findRun(game, playerId));

export const isReady = (run: PlayerRun): boolean => run.kind === 'bot' || run.readyUntil !== null;

export const replaceRun = <SameGame extends Game>(game: SameGame, replacement: PlayerRun): SameGame => ({
  ...game,
  runs: game.runs.map((run) => (run.playerId === replacement.playerId ? replacement : run)),
});

export const getStanding = (run: PlayerRun): Standing => ({
  fewestLeft: run.state.fewestLeft,
  timeMs: getGameTime(run, run.state.scoredAtMove),
  ended: run.end !== null,
});

/** Unlike a standing's, its time counts from the run's own start. */
export const getScore = ({ state, log }: Pick<PlayerRun, 'state' | 'log'>): Score => ({
  fewestLeft: state.fewestLeft,
  moves: state.scoredAtMove,
  timeMs: getMoveTime(log, state.scoredAtMove),
});
