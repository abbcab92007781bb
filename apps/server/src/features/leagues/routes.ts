import type { Api } from '../../platform/http/api.ts';
import type { LeagueService } from './service.ts';
import type { LeagueTableService } from './table-service.ts';

export function registerLeagueRoutes(api: Api, service: LeagueService, tables: LeagueTableService): void {
  const readPolicy = { auth: 'optional', cost: 1 } as const;
  const writePolicy = { auth: 'player', cost: 1 } as const;

  api.addRoute('GET /leagues', readPolicy, ({ viewerId }) => service.listLeagues(viewerId));

  api.addRoute('POST /leagues', { ...writePolicy, maxPerMinute: 600 }, ({ player, body }) =>
    service.createLeague(player.id, body.name),
  );

  api.addRoute('GET /leagues/:id', readPolicy, ({ params, viewerId }) =>
    service.getLeagueView(params.id, viewerId),
  );

  api.addRoute('GET /leagues/:id/daily/:variant', readPolicy, ({ params, query, viewerId }) =>
    tables.getDayTable({ ...params, ...query }, viewerId),
  );

  api.addRoute('GET /leagues/:id/standings/:variant', readPolicy, ({ params, query, viewerId }) =>
    tables.getStandings({ ...params, ...query }, viewerId),
  );

  api.addRoute('POST /leagues/:id/rename', writePolicy, ({ params, player, body }) =>
    service.renameLeague(params.id, player.id, body.name),
  );

  api.addRoute('POST /leagues/:id/remove', writePolicy, ({ params, player, body }) =>
    service.removeMember(params.id, player.id, body),
  );

  api.addRoute('POST /leagues/:id/new-link', writePolicy, ({ params, player }) =>
    service.replaceInviteToken(params.id, player.id),
  );

  api.addRoute('POST /leagues/:id/delete', writePolicy, ({ params, player }) =>
    service.deleteLeague(params.id, player.id),
  );

  api.addRoute('POST /leagues/:id/leave', writePolicy, ({ params, player }) =>
    service.leaveLeague(params.id, player.id),
  );

  api.addRoute('GET /league-invites/:token', readPolicy, ({ params, viewerId }) =>
    service.getInviteView(params.token, viewerId),
  );

  api.addRoute('POST /league-invites/:token/join', writePolicy, ({ params, player }) =>
    service.joinLeague(params.token, player.id),
  );
}
