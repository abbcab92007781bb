import type { Api } from '../../platform/http/api.ts';
import type { ChallengeService } from './service.ts';

/** Fits a run of the maximum length, with a time for each move. */
const MAX_SOLO_RUN_BYTES = 192 * 1024;

export function registerChallengeRoutes(api: Api, service: ChallengeService): void {
  api.addRoute('POST /games/:id/challenge', { auth: 'player', cost: 1 }, ({ params, player, request }) =>
    service.createFromGame(params.id, { playerId: player.id, ip: request.ip }),
  );

  api.addRoute(
    'POST /challenges',
    { auth: 'player', cost: 1, maxPerMinute: 600, bodyLimit: MAX_SOLO_RUN_BYTES },
    ({ body, player, request }) => service.createFromSoloRun(body, { playerId: player.id, ip: request.ip }),
  );

  api.addRoute('GET /challenges/:id', { auth: 'optional', cost: 1 }, ({ params, viewerId }) =>
    service.getChallengeView(params.id, viewerId),
  );

  api.addRoute('POST /challenges/:id/start', { auth: 'player', cost: 1 }, ({ params, player }) =>
    service.startAttempt(params.id, player),
  );

  api.addRoute('GET /me/challenges', { auth: 'optional', cost: 1 }, ({ viewerId }) =>
    service.listSentChallenges(viewerId),
  );
}
