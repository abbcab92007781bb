import type { Feature } from '../feature.ts';
import { startMatchmakingJobs } from './jobs.ts';
import { deleteMatchmakingData, listRatings } from './queries.ts';
import { registerMatchmakingRoutes } from './routes.ts';
import { type MatchmakingDependencies, MatchmakingService } from './service.ts';

/** Rated quick matches. */
export function createMatchmakingFeature(deps: MatchmakingDependencies): Feature {
  const service = new MatchmakingService(deps);
  return {
    playerData: {
      tables: ['seeks', 'ratings'],
      retentionFilters: [],
      exportData: async (playerId) => ({ ratings: await listRatings(deps.prisma, playerId) }),
      deleteData: (playerId) => deleteMatchmakingData(deps.prisma, playerId),
    },
    registerRoutes: (api) => registerMatchmakingRoutes(api, service),
    startJobs: (scheduler) => startMatchmakingJobs(scheduler, deps),
  };
}
