import type { Api } from '../../platform/http/api.ts';
import type { PlayService } from './service.ts';

export function registerPlayRoutes(api: Api, service: PlayService): void {
  api.addRoute('GET /games/:id', { auth: 'optional', cost: 1, priority: 'high' }, ({ params, viewerId }) =>
    service.getGameView(params.id, viewerId),
  );

  api.addRoute(
    'POST /games/:id/finish',
    { auth: 'player', cost: 1, priority: 'high' },
    ({ params, player }) => service.finishRun(params.id, player.id),
  );
}
