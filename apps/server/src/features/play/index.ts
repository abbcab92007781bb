import type { Feature } from '../feature.ts';
import { type PlayEventDependencies, registerPlayEvents } from './events.ts';
import { type PlayJobDependencies, startPlayJobs } from './jobs.ts';
import { deleteCancelledGames, HAS_PLAYED } from './queries.ts';
import { registerPlayRoutes } from './routes.ts';
import { PlayService, type PlayServiceDependencies } from './service.ts';
import { WatchQuota } from './watch-quota.ts';

/** What all kinds of game share: fetching, watching, moving and finishing. */
export function createPlayFeature(
  deps: PlayServiceDependencies & PlayEventDependencies & PlayJobDependencies,
): Feature {
  const service = new PlayService(deps);
  const watchQuota = new WatchQuota(deps.games.cache, deps.limits);
  return {
    playerData: {
      tables: ['runs', 'sightings'],
      retentionFilters: [HAS_PLAYED],
      exportData: (playerId) => service.exportGames(playerId),
      withdrawPlayer: (playerId) => service.finishOpenRuns(playerId),
      deleteData: (playerId) => service.deleteGameData(playerId),
      deleteGuestData: deleteCancelledGames,
    },
    registerRoutes: (api) => registerPlayRoutes(api, service),
    registerEvents: (sockets) => registerPlayEvents(sockets, watchQuota, deps),
    startJobs: (scheduler) => startPlayJobs(scheduler, watchQuota, deps),
  };
}
