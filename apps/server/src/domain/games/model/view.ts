// The only serialization of a game's state. Each function lists the fields that a viewer may see, and spreads no stored object.
import type {
  GameKindView,
  GameView,
  MovesEvent,
  Progress,
  ProgressEvent,
  RaceView,
  RunView,
} from '@pyramid/core/protocol';
import { DECK_SIZE, formatDeck, getPlace, getProgress, maskUnseenCards } from '@pyramid/core/rules';
import { decodeMoves, decodeMoveTimes } from './encoding.ts';
import {
  findRun,
  type Game,
  getDailyClosingTime,
  getGhost,
  getStanding,
  type Ghost,
  hasStarted,
  isCancelled,
  isReady,
  listAllRuns,
  listReservedIds,
  type PlayerRun,
  type RaceGame,
} from './game.ts';

/** The viewer must have passed `GameService.authorizeViewer`. */
export function buildGameView(storedGame: Game, viewerId: string | null, now: number): GameView {
  // Only its player sees which challenge a daily run was entered for.
  const game =
    storedGame.kind === 'daily' && !findRun(storedGame, viewerId)
      ? { ...storedGame, ghost: null }
      : storedGame;
  const runs = listAllRuns(game);
  const isRankedAgainstGhost = getGhost(game) !== null && game.phase === 'over';
  return {
    id: game.id,
    rules: game.rules.id,
    phase: game.phase,
    version: game.version,
    now,
    startsAt: game.startsAt,
    endsAt: game.endsAt,
    dealOpen: isDealOpen(game, now),
    ...buildKindView(game),
    runs: runs.map((run) => ({
      playerId: run.playerId,
      name: run.name,
      tag: run.tag,
      kind: run.kind,
      ...getVisibleProgress(game, run),
      place: isRankedAgainstGhost ? getPlace(getStanding(run), runs.map(getStanding)) : run.place,
      end: run.end,
      ready: game.phase === 'waiting' && isReady(run),
      wins: run.wins,
      headStartS: run.headStartS,
      delayMs: run.delayMs,
      ...(run.rating !== null && { rating: { before: run.rating, change: run.ratingChange } }),
      ...(canSeeBoard(game, run, viewerId) && buildBoardView(game, run, now)),
      ...(isDailyGhost(game, run) && game.phase === 'over' && { scored: buildScoredView(run) }),
    })),
  };
}

function buildKindView(game: Game): GameKindView {
  switch (game.kind) {
    case 'race':
      return { kind: 'race', race: buildRaceView(game), day: null, challenge: null };
    case 'daily':
      return { kind: 'daily', race: null, day: game.day, challenge: buildGhostView(game.ghost) };
    case 'challenge':
      return { kind: 'challenge', race: null, day: null, challenge: buildGhostView(game.ghost) };
  }
}

function buildRaceView(game: RaceGame): RaceView {
  const { race } = game;
  return {
    hostId: race.hostId,
    seats: race.seats,
    timeLimitS: race.timeLimitS,
    private: race.private,
    deal: race.deal,
    locked: race.locked,
    hostPlays: race.hostPlays,
    hostAway: game.phase === 'waiting' && race.hostUntil === null,
    roomId: race.roomId,
    code: race.code,
    round: race.round,
    rematchId: race.rematchId,
    rated: race.rated,
    removed: race.removed,
    queued: race.queued,
    reserved: listReservedIds(game),
    declined: race.declined,
  };
}

const buildGhostView = (ghost: Ghost | null): GameView['challenge'] =>
  ghost && { id: ghost.challengeId, deviceTimed: ghost.deviceTimed, ranked: ghost.ranked };

/** A daily's ghost shows only its card counts: the order in which it clears slots would reveal its moves. */
const isDailyGhost = (game: Game, run: PlayerRun): boolean => run.kind === 'ghost' && game.kind === 'daily';

/**
 * No viewer sees a run's cards before its start, and a player who is still racing sees no other board. During a head
 * start there are no spectators' boards either, which a waiting player could study in a second window.
 */
export function canSeeBoard(game: Game, run: PlayerRun, viewerId: string | null): boolean {
  if (!hasStarted(game) || run.delayed || isDailyGhost(game, run)) return false;
  const viewerRun = findRun(game, viewerId);
  if (viewerRun?.playerId === run.playerId) return true;
  return (!viewerRun || viewerRun.end !== null) && !game.runs.some((other) => other.delayed);
}

const isDealOpen = (game: Game, now: number): boolean =>
  game.phase === 'over' &&
  !isCancelled(game) &&
  (game.kind !== 'daily' || now >= getDailyClosingTime(game.day));

const getVisibleProgress = (game: Game, run: PlayerRun): Progress =>
  isDailyGhost(game, run) ? { ...getProgress(run.state), cleared: 0 } : getProgress(run.state);

const buildScoredView = (run: PlayerRun): RunView['scored'] => ({
  moves: run.state.scoredAtMove,
  timeMs: getStanding(run).timeMs,
});

function buildBoardView(
  game: Game,
  run: PlayerRun,
  now: number,
): Pick<RunView, 'deck' | 'moves' | 'scored' | 'times'> {
  return {
    deck: formatDeck(maskUnseenCards(game.deck, isDealOpen(game, now) ? DECK_SIZE : run.state.seenCount)),
    moves: decodeMoves(run.log),
    scored: buildScoredView(run),
    ...(game.phase === 'over' && { times: decodeMoveTimes(run.log).map((timeMs) => run.delayMs + timeMs) }),
  };
}

/** For viewers who can see the run's board. */
export const buildMovesEvent = (game: Game, run: PlayerRun, previousRun: PlayerRun): MovesEvent => ({
  gameId: game.id,
  playerId: run.playerId,
  seq: previousRun.state.moveCount + 1,
  moves: decodeMoves(run.log, previousRun.state.moveCount),
  revealed: game.deck.slice(previousRun.state.seenCount, run.state.seenCount),
});

/** For viewers who cannot. Returns null if nothing visible to them changed, as after a draw. */
export function buildProgressEvent(game: Game, run: PlayerRun, previousRun: PlayerRun): ProgressEvent | null {
  const progress = getVisibleProgress(game, run);
  const { cardsLeft, fewestLeft, cleared } = getVisibleProgress(game, previousRun);
  if (progress.cardsLeft === cardsLeft && progress.fewestLeft === fewestLeft && progress.cleared === cleared)
    return null;
  return { gameId: game.id, playerId: run.playerId, ...progress };
}
