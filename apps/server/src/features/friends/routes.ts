import type { Api } from '../../platform/http/api.ts';
import type { FriendServices } from './services.ts';

export function registerFriendRoutes(
  api: Api,
  { friends, lists, presence, invitations, ghosts }: FriendServices,
): void {
  const readPolicy = { auth: 'optional', cost: 1 } as const;
  const playerPolicy = { auth: 'player', cost: 1 } as const;

  api.addRoute('GET /friends', readPolicy, ({ viewerId }) => lists.getFriendList(viewerId));

  api.addRoute('GET /me/opponents', readPolicy, ({ viewerId }) => lists.getOpponentList(viewerId));

  api.addRoute('POST /friends/:playerId', playerPolicy, ({ player, params }) =>
    friends.addFriend(player.id, params.playerId),
  );

  api.addRoute('POST /friends/:playerId/remove', playerPolicy, ({ player, params }) =>
    friends.removeFriend(player.id, params.playerId),
  );

  api.addRoute('GET /friends/:playerId/room', playerPolicy, ({ player, params }) =>
    lists.findPairRoom(player.id, params.playerId),
  );

  api.addRoute('POST /players/:id/block', playerPolicy, ({ player, params }) =>
    friends.blockPlayer(player.id, params.id),
  );

  api.addRoute('POST /players/:id/unblock', playerPolicy, ({ player, params }) =>
    friends.unblockPlayer(player.id, params.id),
  );

  api.addRoute('POST /me/presence', playerPolicy, ({ player, body }) =>
    presence.setHidden(player.id, body.hidden),
  );

  api.addRoute('POST /me/friend-link', playerPolicy, ({ player, body }) =>
    friends.getOrCreateLink(player.id, body.replace),
  );

  api.addRoute('GET /friend-links/:token', readPolicy, ({ params, viewerId }) =>
    friends.getLinkView(params.token, viewerId),
  );

  api.addRoute('POST /friend-links/:token/accept', playerPolicy, ({ player, params }) =>
    friends.acceptLink(params.token, player.id),
  );

  api.addRoute('POST /games/:id/invite', playerPolicy, ({ player, params, body }) =>
    invitations.inviteToLobby(params.id, player.id, body.playerIds),
  );

  api.addRoute('GET /games/:id/invitations', playerPolicy, ({ player, params }) =>
    invitations.listInvitations(params.id, player.id),
  );

  api.addRoute('POST /ghost-runs', { ...playerPolicy, maxPerMinute: 600 }, ({ player, body }) =>
    ghosts.startGhostRun(player, body),
  );

  api.addRoute('GET /games/:id/ghost-recipients', playerPolicy, ({ player, params }) =>
    ghosts.getRecipients(params.id, player.id),
  );

  api.addRoute('POST /challenges/:id/send', playerPolicy, async ({ player, params, body }) => {
    await ghosts.sendChallenge(params.id, player.id, body.playerIds);
    return {};
  });
}
