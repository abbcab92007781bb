import type { DailyGame } from '../../domain/games/model/game.ts';
import type { GameKindHandler } from '../../domain/games/service/game-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { PubSub } from '../../platform/pubsub/pubsub.ts';
import type { Clock } from '../../platform/time/clock.ts';
import type { Feature } from '../feature.ts';
import {
  type DailyEventDependencies,
  invalidatePlayerLeaderboards,
  type LeaderboardTopics,
  registerDailyEvents,
} from './events.ts';
import { LeaderboardService } from './leaderboard-service.ts';
import { listDailyEntries } from './queries.ts';
import { deleteDailyResults, recordDailyResult } from './result-queries.ts';
import { registerDailyRoutes } from './routes.ts';
import { canOpenDailyRuns, DailyService, type DailyServiceDependencies } from './service.ts';

export { canOpenDailyRuns, type DailyService } from './service.ts';
export { relistResults, setDailyResultStruck } from './result-queries.ts';

export const createDailyKind = (deps: { prisma: PrismaClient; now: Clock }): GameKindHandler<DailyGame> => ({
  getAccessError: async ({ rules, day }, viewerId) =>
    (await canOpenDailyRuns(deps, { variant: rules.id, day }, viewerId))
      ? undefined
      : createRequestError('daily-run-restricted'),
  onCompleted: recordDailyResult,
});

/** Each day's deal, its ranked runs and its leaderboard. */
export function createDailyFeature(
  deps: DailyServiceDependencies & DailyEventDependencies & { pubsub: PubSub },
): Feature & { service: DailyService } {
  const { prisma } = deps;
  const topics: LeaderboardTopics = deps.pubsub.defineTopics('leaderboard');
  const service = new DailyService(deps);
  return {
    service,
    playerData: {
      tables: ['daily_entries'],
      retentionFilters: [],
      exportData: async (playerId) => ({ dailies: await listDailyEntries(prisma, playerId) }),
      deleteData: (playerId) =>
        invalidatePlayerLeaderboards(prisma, topics, playerId, () =>
          prisma.$transaction((tx) => deleteDailyResults(tx, playerId)),
        ),
    },
    registerRoutes: (api) => registerDailyRoutes(api, service, new LeaderboardService(deps)),
    registerEvents: (sockets) => registerDailyEvents(sockets, topics, deps),
  };
}
