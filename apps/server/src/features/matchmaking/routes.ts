import type { Api } from '../../platform/http/api.ts';
import type { MatchmakingService } from './service.ts';

export function registerMatchmakingRoutes(api: Api, service: MatchmakingService): void {
  api.addRoute('POST /seeks', { auth: 'player', cost: 1 }, ({ player, body }) =>
    service.renewSeek(player, body.variant),
  );

  api.addRoute('POST /seeks/cancel', { auth: 'player', cost: 1 }, ({ player }) =>
    service.cancelSeek(player.id),
  );
}
