import type { ChallengeGame, DailyGame } from '../../domain/games/model/game.ts';
import type { GameKindHandler } from '../../domain/games/service/game-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Feature } from '../feature.ts';
import { type ChallengeEventDependencies, registerChallengeEvents } from './events.ts';
import { canOpenAttempts, deleteChallengeData, recordAttemptScores } from './queries.ts';
import { registerChallengeRoutes } from './routes.ts';
import { ChallengeService, type ChallengeServiceDependencies } from './service.ts';

export { createChallengeGame } from './challenge-game.ts';
export { type ChallengeService, setAttemptsStruck } from './service.ts';

export const createChallengeKind = (prisma: PrismaClient): GameKindHandler<ChallengeGame> => ({
  getAccessError: async ({ ghost }, viewerId) =>
    ghost && (await canOpenAttempts(prisma, ghost.challengeId, viewerId))
      ? undefined
      : createRequestError('attempt-restricted', { challengeId: ghost?.challengeId ?? null }),
  onCompleted: recordAttemptScores,
});

/** Extends the daily's handler, because a daily run is also the attempt at every challenge on its deal. */
export const withAttemptScores = (handler: GameKindHandler<DailyGame>): GameKindHandler<DailyGame> => ({
  ...handler,
  onCompleted: async (tx, game) => recordAttemptScores(tx, await handler.onCompleted(tx, game)),
});

/** Ghost challenges: recordings of finished runs that others race against. */
export function createChallengesFeature(
  deps: ChallengeServiceDependencies & ChallengeEventDependencies,
): Feature & { service: ChallengeService } {
  const service = new ChallengeService(deps);
  return {
    service,
    playerData: {
      tables: ['challenges', 'attempts'],
      retentionFilters: [{ challenges: { some: {} } }],
      exportData: (playerId) => service.exportChallenges(playerId),
      deleteData: (playerId) => deleteChallengeData(deps.prisma, playerId),
    },
    registerRoutes: (api) => registerChallengeRoutes(api, service),
    registerEvents: () => registerChallengeEvents(deps),
  };
}
