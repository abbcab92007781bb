import type { Api } from '../../platform/http/api.ts';
import type { WatchService } from './service.ts';
import type { TvService } from './tv-service.ts';

export function registerWatchRoutes(api: Api, service: WatchService, tv: TvService): void {
  const policy = { auth: 'optional', cost: 1 } as const;

  api.addRoute('GET /live', policy, ({ viewerId }) => service.listLiveGames(viewerId));

  api.addRoute('GET /replays', policy, () => service.listReplays());

  api.addRoute('GET /tv', policy, async ({ query, viewerId }) => ({
    gameId: await tv.selectGameId(query.on, viewerId),
  }));

  api.addRoute('GET /me/races', policy, ({ viewerId }) => service.listOwnRaces(viewerId));
}
