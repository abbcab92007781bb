import type { FastifyRequest } from 'fastify';
import type { PlayerService } from '../../domain/players/player-service.ts';
import { isSessionSecret } from '../../domain/players/session-store.ts';
import { computeSha256 } from '../../platform/crypto/hash.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Api } from '../../platform/http/api.ts';
import {
  clearSessionCookie,
  readSessionSecret,
  setSessionCookie,
} from '../../platform/http/session-cookie.ts';
import { type AccountService, getDeviceId } from './service.ts';
import type { SignInClient, SignInService } from './sign-in-service.ts';

const describeSignInClient = ({ player, headers, ip }: FastifyRequest): SignInClient => ({
  player,
  ip,
  sessionSecret: readSessionSecret(headers),
  userAgent: headers['user-agent'],
});

export function registerAccountRoutes(
  api: Api,
  players: PlayerService,
  service: AccountService,
  signIn: SignInService,
): void {
  const playerPolicy = { auth: 'player', cost: 1 } as const;
  const optionalPolicy = { auth: 'optional', cost: 1 } as const;

  api.addRoute(
    'POST /players',
    { ...optionalPolicy, maxPerMinute: 600 },
    async ({ player, body: { name }, request, reply }) => {
      // A new cookie would lock this browser out of its existing player.
      if (player) return name ? players.chooseName(player.id, name) : player;
      const created = await players.createPlayer(name, request.headers['user-agent']);
      setSessionCookie(reply, created.secret);
      return created.player;
    },
  );

  api.addRoute('GET /me', optionalPolicy, async ({ player, query: { previousId }, request, reply }) => {
    const secret = readSessionSecret(request.headers);
    if (player) setSessionCookie(reply, secret);
    return {
      player,
      signedOut: (!player && isSessionSecret(secret)) || undefined,
      previousDeleted: (previousId !== undefined && (await service.isPlayerDeleted(previousId))) || undefined,
      hasPlayed: (player !== null && (await service.hasPlayed(player.id))) || undefined,
      generatedNamesOnly: players.generatedNamesOnly || undefined,
    };
  });

  api.addRoute('GET /account', playerPolicy, ({ player, request }) =>
    service.getAccount(player.id, readSessionSecret(request.headers)),
  );

  api.addRoute('POST /account/code', playerPolicy, ({ request }) =>
    signIn.createSignInCode(readSessionSecret(request.headers)),
  );

  api.addRoute('POST /account/recovery-key', playerPolicy, ({ player }) =>
    signIn.createRecoveryKey(player.id),
  );

  api.addRoute('POST /account/recovery-key/confirm', playerPolicy, async ({ player, body }) => {
    await signIn.confirmRecoveryKey(player.id, body.secret);
    return {};
  });

  api.addRoute('POST /account/rename-device', playerPolicy, async ({ player, body }) => {
    await service.renameDevice(player.id, body.deviceId, body.name);
    return {};
  });

  api.addRoute('POST /account/sign-out', playerPolicy, async ({ player, body, request, reply }) => {
    await service.signOutDevice(player.id, body.deviceId);
    if (body.deviceId === getDeviceId(computeSha256(readSessionSecret(request.headers))))
      clearSessionCookie(reply);
    return {};
  });

  api.addRoute(
    'GET /account/export',
    { ...playerPolicy, maxPerMinute: 30, exposeHeadRoute: false },
    async ({ player, request, reply }) => {
      const account = await service.getAccount(player.id, readSessionSecret(request.headers));
      return reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="pyramid-race-account.json"')
        .send(api.createPacedStream(request, service.streamExport(account)));
    },
  );

  api.addRoute('POST /account/delete', playerPolicy, async ({ player, body, reply }) => {
    if (body.playerId !== player.id) throw createRequestError('player-mismatch');
    await service.deleteAccount(player.id);
    clearSessionCookie(reply);
    return {};
  });

  api.addRoute('POST /sign-in/check', optionalPolicy, ({ body, request }) =>
    signIn.previewSignIn(body.secret, describeSignInClient(request)),
  );

  api.addRoute('POST /sign-in', optionalPolicy, async ({ body, request, reply }) => {
    const { player, secret } = await signIn.signIn(body, describeSignInClient(request));
    setSessionCookie(reply, secret);
    return player;
  });
}
