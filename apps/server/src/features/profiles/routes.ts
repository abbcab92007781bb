import type { Api } from '../../platform/http/api.ts';
import type { ProfileService } from './service.ts';

export function registerProfileRoutes(api: Api, service: ProfileService): void {
  const policy = { auth: 'optional', cost: 1, maxPerMinute: 2000 } as const;

  api.addRoute('GET /players/:id', policy, ({ params, viewerId }) => service.getProfile(params.id, viewerId));

  api.addRoute('GET /players/:id/games', policy, ({ params, query, viewerId }) =>
    service.listPastGames(params.id, viewerId, query.page),
  );

  api.addRoute('GET /games/:id/personal-best', { ...policy, auth: 'player' }, ({ params, player }) =>
    service.getPersonalBest(player.id, params.id),
  );
}
