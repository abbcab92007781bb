import type { Feature } from '../feature.ts';
import { registerLeagueRoutes } from './routes.ts';
import { LeagueService, type LeagueServiceDependencies } from './service.ts';
import { LeagueTableService } from './table-service.ts';

export type { LeagueService } from './service.ts';

/** Private groups with their own daily tables and standings. */
export function createLeaguesFeature(deps: LeagueServiceDependencies): Feature & { service: LeagueService } {
  const service = new LeagueService(deps);
  return {
    service,
    playerData: {
      tables: ['leagues', 'league_members'],
      retentionFilters: [{ memberships: { some: {} } }, { ownedLeagues: { some: {} } }],
      exportData: (playerId) => service.exportMemberships(playerId),
      deleteData: (playerId) => service.leaveAllLeagues(playerId),
    },
    registerRoutes: (api) => registerLeagueRoutes(api, service, new LeagueTableService(deps)),
  };
}
