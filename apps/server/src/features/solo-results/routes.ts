import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Api } from '../../platform/http/api.ts';
import type { SoloResultService } from './service.ts';

/** Fits SOLO_RESULTS_PER_REQUEST results, each with a deck. */
const MAX_SYNC_BYTES = 48 * 1024;

export function registerSoloResultRoutes(api: Api, service: SoloResultService): void {
  api.addRoute(
    'POST /solo-results/sync',
    { auth: 'player', cost: 1, bodyLimit: MAX_SYNC_BYTES },
    ({ player, body, request }) => {
      if (body.playerId !== player.id) throw createRequestError('player-mismatch');
      return service.syncResults(body, request.ip);
    },
  );
}
