import type { Api } from '../../platform/http/api.ts';
import { removePlayer, startRace } from './lobby.ts';
import type { LobbyService } from './lobby-service.ts';
import type { RoomService } from './service.ts';

export function registerRoomRoutes(api: Api, rooms: RoomService, lobbies: LobbyService): void {
  const policy = { auth: 'player', cost: 1 } as const;

  api.addRoute('POST /races', { ...policy, maxPerMinute: 600 }, ({ player, body }) =>
    rooms.createRace(player, body),
  );

  api.addRoute('POST /games/:id/join', policy, ({ params, player }) => lobbies.joinRace(params.id, player));

  api.addRoute('POST /games/:id/leave', policy, ({ params, player }) =>
    lobbies.leaveRace(params.id, player.id),
  );

  api.addRoute('POST /games/:id/ready', policy, ({ params, player, body }) =>
    lobbies.setReady(params.id, player, body.ready),
  );

  api.addRoute('POST /games/:id/start', policy, ({ params, player }) =>
    lobbies.updateRace(params.id, player.id, (game, now) => startRace(game, player.id, now)),
  );

  api.addRoute('POST /games/:id/remove', policy, ({ params, player, body }) =>
    lobbies.updateRace(params.id, player.id, (game, now) =>
      removePlayer(game, player.id, body.playerId, now),
    ),
  );

  api.addRoute('POST /games/:id/queue', policy, ({ params, player, body }) =>
    lobbies.setQueued(params.id, player.id, body.queued),
  );

  api.addRoute('POST /games/:id/rematch', policy, ({ params, player, body }) =>
    rooms.joinNextRound(params.id, player, body.ready),
  );

  api.addRoute('POST /games/:id/decline', policy, ({ params, player }) =>
    lobbies.declineRace(params.id, player.id),
  );

  api.addRoute('POST /games/:id/settings', policy, ({ params, player, body }) =>
    lobbies.changeSettings(params.id, player, body),
  );

  api.addRoute('GET /games/:id/head-starts', { ...policy, cost: 5 }, ({ params, player }) =>
    lobbies.suggestHeadStarts(params.id, player.id),
  );

  api.addRoute('GET /rooms', { auth: 'optional', cost: 2 }, ({ viewerId }) => rooms.listRooms(viewerId));

  api.addRoute('GET /rooms/:id', { auth: 'none', cost: 1 }, ({ params }) => rooms.getRoomView(params.id));

  api.addRoute('GET /invites', { auth: 'optional', cost: 1 }, ({ query, request }) =>
    rooms.resolveInvite(query.code, request.ip),
  );
}
