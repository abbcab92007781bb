import { findRun, type Game, isCancelled, type Race } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { deleteGames } from '../../domain/games/store/game-write-store.ts';
import type { PresenceTracker } from '../../domain/games/subscriptions/presence-tracker.ts';
import type { SubscriptionRegistry } from '../../domain/games/subscriptions/subscription-registry.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { type Clock, DAY_MS, MINUTE_MS } from '../../platform/time/clock.ts';
import { LEASE_MS, patchRace, requireRace, setReady } from './lobby.ts';
import { listCancelledRaceIds } from './queries.ts';
import { deleteIdleRooms } from './room-queries.ts';
import { ROOM_TTL_MS, type RoomService } from './service.ts';
import { listParticipantIds, type WaitingNotifier } from './waiting-notifier.ts';

export interface RoomJobDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly subscriptions: SubscriptionRegistry;
  readonly presence: PresenceTracker;
}

/** For this long, an old invite still shows that its race was cancelled. */
const CANCELLED_RACE_RETENTION_MS = 7 * DAY_MS;
const DELETE_BATCH_SIZE = 1000;
/** After their last socket leaves, the host counts as present for this long, which covers a reload. */
const HOST_GRACE_MS = 5000;

export function startRoomJobs(
  scheduler: TaskScheduler,
  rooms: RoomService,
  waitingNotifier: WaitingNotifier,
  deps: RoomJobDependencies,
): void {
  scheduler.runEvery(MINUTE_MS, async () => {
    await deleteIdleRooms(deps.prisma, deps.now() - ROOM_TTL_MS, DELETE_BATCH_SIZE);
    await deleteCancelledRaces(deps);
  });
  startReadinessRenewal(scheduler, deps);
  startHostLeaseRenewal(scheduler, deps);

  deps.subscriptions.on('viewerLeft', (gameId, playerId) => {
    const game = deps.games.cache.getGame(gameId);
    if (game?.kind === 'race' && game.phase === 'waiting')
      scheduler.runTask(() => waitingNotifier.handleViewerLeft(game, playerId));
  });

  deps.games.on('changed', (game) => {
    if (game.kind !== 'race' || (game.phase !== 'countdown' && !isCancelled(game))) return;
    scheduler.runTask(() => waitingNotifier.withdrawNotifications(game.id, listParticipantIds(game)));
    // Only a room's first game is never offered as a rematch, and it has the room's id.
    if (game.race.roomId !== null && game.race.roomId !== game.id)
      scheduler.runTask(() => rooms.closeOffer(game));
  });
}

async function deleteCancelledRaces({ prisma, now }: RoomJobDependencies): Promise<void> {
  const gameIds = await listCancelledRaceIds(prisma, now() - CANCELLED_RACE_RETENTION_MS, DELETE_BATCH_SIZE);
  if (gameIds.length > 0) await prisma.$transaction((tx) => deleteGames(tx, { id: { in: gameIds } }));
}

const hasReadiness = (game: Game | undefined, playerId: string): boolean =>
  Boolean(game && findRun(game, playerId)?.readyUntil);

/** A player stays ready exactly as long as a socket of theirs watches the lobby. */
function startReadinessRenewal(
  scheduler: TaskScheduler,
  { now, games, subscriptions, presence }: RoomJobDependencies,
): void {
  const syncReadiness = (gameId: string, playerId: string): Promise<Game> =>
    games.updateGame(gameId, (game) =>
      hasReadiness(game, playerId)
        ? setReady(requireRace(game), playerId, presence.getPresence(game).present.includes(playerId), now())
        : game,
    );

  subscriptions.on('viewerLeft', (gameId, playerId) => {
    if (hasReadiness(games.cache.getGame(gameId), playerId))
      scheduler.runTask(() => syncReadiness(gameId, playerId));
  });

  scheduler.runEvery(2000, async () => {
    for (const gameId of subscriptions.listWatchedGameIds()) {
      for (const { playerId, readyUntil } of games.cache.getGame(gameId)?.runs ?? []) {
        const isExpiring = readyUntil !== null && readyUntil - now() < LEASE_MS / 2;
        if (isExpiring && subscriptions.isPresent(gameId, playerId)) await syncReadiness(gameId, playerId);
      }
    }
  });
}

/** The host counts as present while a socket of theirs watches the lobby, whether or not they have a seat. */
function startHostLeaseRenewal(
  scheduler: TaskScheduler,
  { now, games, subscriptions }: RoomJobDependencies,
): void {
  const findLobbyRace = (gameId: string): Race | undefined => {
    const game = games.cache.getGame(gameId);
    return game?.kind === 'race' && game.phase === 'waiting' ? game.race : undefined;
  };
  const setLease = (gameId: string, durationMs: number): Promise<Game> =>
    games.updateGame(gameId, (game) =>
      game.phase === 'waiting' ? patchRace(requireRace(game), { hostUntil: now() + durationMs }) : game,
    );

  subscriptions.on('viewerLeft', (gameId, playerId) => {
    const race = findLobbyRace(gameId);
    if (race?.hostId === playerId && race.hostUntil !== null)
      scheduler.runTask(() => setLease(gameId, HOST_GRACE_MS));
  });

  scheduler.runEvery(2000, async () => {
    for (const gameId of subscriptions.listWatchedGameIds()) {
      const race = findLobbyRace(gameId);
      const isExpiring = race && (race.hostUntil ?? 0) - now() < LEASE_MS / 2;
      if (isExpiring && subscriptions.isPresent(gameId, race.hostId)) await setLease(gameId, LEASE_MS);
    }
  });
}
