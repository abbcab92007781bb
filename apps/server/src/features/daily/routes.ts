import type { Api } from '../../platform/http/api.ts';
import type { LeaderboardService } from './leaderboard-service.ts';
import type { DailyService } from './service.ts';

export function registerDailyRoutes(api: Api, service: DailyService, leaderboards: LeaderboardService): void {
  const readPolicy = { auth: 'optional', cost: 1 } as const;

  api.addRoute('GET /daily', readPolicy, ({ viewerId }) => service.getStatus(viewerId));

  api.addRoute('POST /daily/:variant/start', { auth: 'player', cost: 1 }, ({ player, params }) =>
    service.startRun(player, params.variant),
  );

  api.addRoute('GET /daily/:variant/leaderboard', readPolicy, ({ params, query, viewerId }) =>
    leaderboards.getLeaderboard(params.variant, query, viewerId),
  );

  api.addRoute('GET /daily/:variant/distribution', readPolicy, ({ params, query, viewerId }) =>
    leaderboards.getDistribution(params.variant, query.day, viewerId),
  );

  api.addRoute('GET /daily/calendar', readPolicy, ({ query, viewerId }) =>
    service.getCalendar(query.month, viewerId),
  );
}
