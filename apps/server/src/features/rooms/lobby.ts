// Pure updates of a race's seats. Each returns the same object when nothing changes.
import type { Player, RoomSettings } from '@pyramid/core/protocol';
import {
  COUNTDOWN_MS,
  createRun,
  type Deal,
  findRun,
  type Game,
  isCancelled,
  isReady,
  listReservedIds,
  type PlayerRun,
  type Race,
  type RaceGame,
  replaceRun,
  requireRun,
} from '../../domain/games/model/game.ts';
import { cancelGame } from '../../domain/games/model/settlement.ts';
import { createId } from '../../platform/crypto/random.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { DAY_MS } from '../../platform/time/clock.ts';

const LOBBY_TTL_MS = DAY_MS;
/** `readyUntil` and `hostUntil` expire unless they are renewed, so that they do not outlast a server that has died. */
export const LEASE_MS = 20_000;
/** More than any real room removes. The oldest entries are dropped. */
const MAX_REMOVED_PLAYERS = 50;

type LobbySettings = Pick<Race, 'hostId' | 'seats' | 'timeLimitS' | 'private' | 'deal'> & Partial<Race>;

/** What a member brings to each round. */
export type MemberState = Pick<PlayerRun, 'wins' | 'headStartS'>;

/** The lobby has no runs yet. */
export const createLobby = (deal: Deal, settings: LobbySettings, now: number): RaceGame => ({
  kind: 'race',
  id: createId(),
  ...deal,
  phase: 'waiting',
  version: 1,
  startsAt: null,
  endsAt: now + LOBBY_TTL_MS,
  race: {
    locked: false,
    hostPlays: true,
    hostUntil: now + LEASE_MS,
    roomId: null,
    code: null,
    round: 1,
    rematchId: null,
    rated: false,
    removed: [],
    queued: [],
    lineup: [],
    declined: [],
    ...settings,
  },
  runs: [],
});

export function requireRace(game: Game): RaceGame {
  if (game.kind !== 'race') throw createRequestError('not-a-race');
  return game;
}

export const patchRace = (game: RaceGame, fields: Partial<Race>): RaceGame => ({
  ...game,
  race: { ...game.race, ...fields },
});

const omitId = (ids: readonly string[], omittedId: string): string[] => ids.filter((id) => id !== omittedId);

export function assertWaiting({ phase }: RaceGame): void {
  if (phase !== 'waiting') throw createRequestError(phase === 'over' ? 'race-over' : 'race-started');
}

export function assertHost({ race }: RaceGame, playerId: string): void {
  if (race.hostId !== playerId) throw createRequestError('host-required');
}

/** Whether the player has a seat, a reserved seat or a position in the queue. */
export const hasSeatClaim = (game: RaceGame, playerId: string): boolean =>
  findRun(game, playerId) !== undefined ||
  game.race.lineup.includes(playerId) ||
  game.race.queued.includes(playerId);

const countClaimedSeats = (game: RaceGame): number =>
  game.runs.length + listReservedIds(game).length + game.race.queued.length;

export const isSeatAvailable = (game: RaceGame, playerId: string): boolean =>
  hasSeatClaim(game, playerId) || countClaimedSeats(game) < game.race.seats;

function assertSeatAvailable(game: RaceGame, playerId: string): void {
  if (game.race.removed.includes(playerId)) throw createRequestError('removed-from-room');
  if (!isSeatAvailable(game, playerId)) throw createRequestError('race-full');
}

export function joinLobby(game: RaceGame, player: Player, member?: MemberState): RaceGame {
  if (findRun(game, player.id) && game.phase !== 'over') return game;
  assertWaiting(game);
  assertSeatAvailable(game, player.id);
  const { lineup, declined, hostId, hostPlays } = game.race;
  const getSeatOrder = ({ playerId }: PlayerRun): number =>
    lineup.includes(playerId) ? lineup.indexOf(playerId) : lineup.length;
  const runs = [...game.runs, { ...createRun(player, game), ...member }];
  return patchRace(
    { ...game, runs: runs.sort((a, b) => getSeatOrder(a) - getSeatOrder(b)) },
    { declined: omitId(declined, player.id), hostPlays: hostPlays || player.id === hostId },
  );
}

/** Frees the player's seat, whether it is taken or reserved, and their position in the queue. */
const releaseSeat = (game: RaceGame, playerId: string): RaceGame =>
  patchRace(
    { ...game, runs: game.runs.filter((run) => run.playerId !== playerId) },
    { lineup: omitId(game.race.lineup, playerId), queued: omitId(game.race.queued, playerId) },
  );

/** A host who leaves before the room's first round passes it on. After that, the room stays theirs. */
export function leaveLobby(game: RaceGame, playerId: string, now: number): Game {
  assertWaiting(game);
  const { hostId, hostPlays, round } = game.race;
  const isHost = playerId === hostId;
  if (!isHost && !hasSeatClaim(game, playerId)) throw createRequestError('not-seated');
  const released = releaseSeat(game, playerId);
  const earliestHuman = released.runs.find((run) => run.kind === 'player');
  const cancelsIfEmpty = isHost || (hostPlays && findRun(game, playerId) !== undefined);
  // The cancelled game keeps the last run, through which it is found when that player is deleted.
  if (!earliestHuman && cancelsIfEmpty) return cancelGame({ ...released, runs: game.runs }, now);
  if (!isHost) return startIfAllReady(released, now);
  const hostFields =
    round === 1 && earliestHuman ? { hostId: earliestHuman.playerId, hostPlays: true } : { hostUntil: null };
  return startIfAllReady(patchRace(released, hostFields), now);
}

/** Releases the seat that is reserved for the player. With `cancelsRound`, the round is called off. */
export function declineRound(game: RaceGame, playerId: string, cancelsRound: boolean, now: number): Game {
  if (game.phase !== 'waiting' || !listReservedIds(game).includes(playerId)) return game;
  const declined = patchRace(game, { declined: [...omitId(game.race.declined, playerId), playerId] });
  return cancelsRound
    ? cancelGame(releaseSeat(declined, playerId), now)
    : leaveLobby(declined, playerId, now);
}

/** The player loses their seat or their position in the queue, and cannot rejoin this room. */
export function removePlayer(game: RaceGame, hostId: string, playerId: string, now: number): Game {
  assertHost(game, hostId);
  if (playerId === hostId) throw createRequestError('cannot-remove-self');
  if (game.race.removed.includes(playerId)) return game;
  if (!hasSeatClaim(game, playerId)) throw createRequestError('player-not-in-room');
  const updated = patchRace(game, { removed: [...game.race.removed, playerId].slice(-MAX_REMOVED_PLAYERS) });
  // Once the next round is open, its `removed` is the room's, and the queue has become its lineup.
  if (game.race.queued.includes(playerId) && game.race.rematchId === null)
    return releaseSeat(updated, playerId);
  assertWaiting(game);
  return startIfAllReady(releaseSeat(updated, playerId), now);
}

/** Adds a player to the queue for the next round, or removes them from it. */
export function setQueued(game: RaceGame, playerId: string, isQueued: boolean): RaceGame {
  const { race } = game;
  if (findRun(game, playerId) || race.queued.includes(playerId) === isQueued) return game;
  if (!isQueued) return releaseSeat(game, playerId);
  // A room whose first lobby expired still accepts players. A later cancelled round is never the current one.
  const isReplaced = race.rematchId !== null || (isCancelled(game) && (race.round > 1 || !race.roomId));
  if (game.phase === 'waiting' || isReplaced) throw createRequestError('no-active-round');
  assertSeatAvailable(game, playerId);
  return patchRace(game, { queued: [...race.queued, playerId] });
}

export function setReady(game: RaceGame, playerId: string, ready: boolean, now: number): RaceGame {
  if (ready && game.phase === 'countdown' && findRun(game, playerId)) return game;
  assertWaiting(game);
  const run = requireRun(game, playerId);
  if (!ready && !isReady(run)) return game;
  return startIfAllReady(replaceRun(game, { ...run, readyUntil: ready ? now + LEASE_MS : null }), now);
}

type HeadStart = Pick<PlayerRun, 'playerId' | 'headStartS'>;

/** Compares the differences between players, because `startCountdown` subtracts the shortest head start. */
const haveHeadStartsChanged = (before: RaceGame, headStarts: readonly HeadStart[]): boolean =>
  new Set(
    headStarts.map(({ playerId, headStartS }) => headStartS - (findRun(before, playerId)?.headStartS ?? 0)),
  ).size > 1;

/**
 * Whether a player who agreed to race under `before` has to be asked again. `reservedMembers` have the head starts of
 * those who have yet to take their seats in `after`.
 */
export const haveTermsChanged = (
  before: RaceGame,
  after: RaceGame,
  reservedMembers: readonly HeadStart[] = [],
): boolean =>
  // A known deal is always followed by a winnable one, so only `any` is a different choice.
  (before.race.deal === 'any') !== (after.race.deal === 'any') ||
  haveHeadStartsChanged(before, [...after.runs, ...reservedMembers]) ||
  before.rules.id !== after.rules.id ||
  before.race.timeLimitS !== after.race.timeLimitS ||
  (before.race.private && !after.race.private);

/**
 * Applies the settings that need no new deal. `redealt` is `game` with its new deal, if it has one. A change to what the
 * players agreed to clears their readiness.
 */
export function applySettings(
  game: RaceGame,
  redealt: RaceGame,
  settings: RoomSettings,
  now: number,
): RaceGame {
  const { race } = redealt;
  const { seats = race.seats, timeLimitS = race.timeLimitS, hostPlays = race.hostPlays } = settings;
  const { private: isPrivate = race.private, locked = race.locked, headStarts = [] } = settings;
  let updated = patchRace(redealt, { seats, timeLimitS, hostPlays, locked, private: isPrivate });
  if (!hostPlays) updated = releaseSeat(updated, race.hostId);
  const takenCount = countClaimedSeats(updated);
  if (seats < takenCount) throw createRequestError('too-few-seats', { takenCount });

  let clearsReadiness = redealt !== game || haveTermsChanged(game, updated);
  for (const { playerId, headStartS } of headStarts) {
    const run = findRun(updated, playerId);
    if (!run) throw createRequestError('player-not-in-room');
    clearsReadiness ||= run.headStartS !== headStartS;
    updated = replaceRun(updated, { ...run, headStartS });
  }
  return clearsReadiness
    ? { ...updated, runs: updated.runs.map((run) => ({ ...run, readyUntil: null })) }
    : startIfAllReady(updated, now);
}

/** A first round waits for every seat to fill. Later rounds wait only for the seated players and the reserved seats. */
function startIfAllReady(game: RaceGame, now: number): RaceGame {
  const { round, seats } = game.race;
  const isComplete = game.runs.length >= (round === 1 ? seats : 2) && listReservedIds(game).length === 0;
  return isComplete && game.runs.every(isReady) ? startCountdown(game, now + COUNTDOWN_MS) : game;
}

/** Starts with the players who are ready. The others lose their seats. If the host is away, a ready player may start. */
export function startRace(game: RaceGame, playerId: string, now: number): RaceGame {
  assertWaiting(game);
  const callerRun = findRun(game, playerId);
  if (game.race.hostUntil !== null || !callerRun || !isReady(callerRun)) assertHost(game, playerId);
  if (game.runs.filter(isReady).length < 2) throw createRequestError('too-few-ready');
  const runs = game.runs.filter((run) => isReady(run) || run === callerRun);
  return startCountdown({ ...game, runs }, now + COUNTDOWN_MS);
}

/** The longest head start begins at `startsAt`. The time limit counts from the last run's start. */
export function startCountdown(game: RaceGame, startsAt: number): RaceGame {
  const headStartsS = game.runs.map((run) => run.headStartS);
  const [shortestS, longestS] = [Math.min(...headStartsS), Math.max(...headStartsS)];
  return {
    ...patchRace(game, { hostUntil: null, lineup: [] }),
    phase: 'countdown',
    startsAt,
    endsAt: startsAt + (game.race.timeLimitS + longestS - shortestS) * 1000,
    runs: game.runs.map((run) => ({
      ...run,
      readyUntil: null,
      headStartS: run.headStartS - shortestS,
      delayMs: (longestS - run.headStartS) * 1000,
      delayed: run.headStartS < longestS,
    })),
  };
}
