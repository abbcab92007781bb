import type { FastifyRequest } from 'fastify';
import { computeSha256, type Sha256 } from '../../platform/crypto/hash.ts';
import type { Api } from '../../platform/http/api.ts';
import { readSessionSecret } from '../../platform/http/session-cookie.ts';
import type { PushService } from './service.ts';

const getSessionHash = ({ headers }: FastifyRequest): Sha256 => computeSha256(readSessionSecret(headers));

export function registerPushRoutes(api: Api, service: PushService): void {
  const policy = { auth: 'player', cost: 1 } as const;

  api.addRoute('GET /push', policy, ({ request }) => service.getStatus(getSessionHash(request)));

  api.addRoute('POST /push/subscribe', { ...policy, maxPerMinute: 600 }, ({ player, body, request }) =>
    service.subscribe(
      { playerId: player.id, sessionHash: getSessionHash(request), host: request.host },
      body,
    ),
  );

  api.addRoute('POST /push/unsubscribe', policy, ({ request }) =>
    service.unsubscribe(getSessionHash(request)),
  );
}
