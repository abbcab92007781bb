import type { RaceGame } from '../../domain/games/model/game.ts';
import type { GameKindHandler } from '../../domain/games/service/game-service.ts';
import { recordRatings } from '../../domain/ratings/rating-store.ts';
import type { Feature } from '../feature.ts';
import { DealFactory, type DealFactoryDependencies } from './deals.ts';
import { registerRoomEvents, type RoomEventDependencies } from './events.ts';
import { type RoomJobDependencies, startRoomJobs } from './jobs.ts';
import { LobbyService, type LobbyServiceDependencies } from './lobby-service.ts';
import { deleteMemberships, listMemberships, recordRound, transferGuestRooms } from './room-queries.ts';
import { registerRoomRoutes } from './routes.ts';
import { RoomService, type RoomServiceDependencies } from './service.ts';
import { WaitingNotifier, type WaitingNotifierDependencies } from './waiting-notifier.ts';

export { createLobby, startCountdown } from './lobby.ts';
export type { RoomService };

/** Anyone with a race's link may open it. */
export const RACE_KIND: GameKindHandler<RaceGame> = {
  getAccessError: () => Promise.resolve(undefined),
  async onCompleted(tx, game) {
    await recordRound(tx, game);
    return recordRatings(tx, game);
  },
};

type RoomsDependencies = DealFactoryDependencies &
  LobbyServiceDependencies &
  RoomServiceDependencies &
  RoomEventDependencies &
  RoomJobDependencies &
  WaitingNotifierDependencies;

/** Rooms and their lobbies, invites, rematches and reactions. */
export function createRoomsFeature(deps: RoomsDependencies): Feature & { service: RoomService } {
  const deals = new DealFactory(deps);
  const waitingNotifier = new WaitingNotifier(deps);
  const lobbies = new LobbyService(deps, deals, waitingNotifier);
  const service = new RoomService(deps, deals, lobbies);
  return {
    service,
    playerData: {
      // A race refers to its host and queue, and is exported and deleted with its game.
      tables: ['races', 'rooms', 'room_members'],
      retentionFilters: [],
      exportData: async (playerId) => ({ rooms: await listMemberships(deps.prisma, playerId) }),
      withdrawPlayer: (playerId) => lobbies.withdrawPlayer(playerId),
      deleteData: (playerId) => deleteMemberships(deps.prisma, playerId),
      deleteGuestData: transferGuestRooms,
    },
    registerRoutes: (api) => registerRoomRoutes(api, service, lobbies),
    registerEvents: (sockets) => registerRoomEvents(sockets, deps),
    startJobs: (scheduler) => startRoomJobs(scheduler, service, waitingNotifier, deps),
  };
}
