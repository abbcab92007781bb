export async function makeFriends(player, other) {
  await player.post(`/api/friends/${other.id}`);
  await other.post(`/api/friends/${player.id}`);
  for (const each of [player, other])
    for (const { id } of await listInboxItems(each)) await each.post(`/api/notifications/${id}/dismiss`);
}

export async function createFriends(server) {
  const players = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  await makeFriends(...players);
  return players;
}

export const listInboxItems = async (player) => (await player.get('/api/notifications')).notifications;

export const listFriends = async (player) => (await player.get('/api/friends')).friends;

/** Resolves once the server has registered the client's socket. */
export const connectSocket = (client) => client.emit('unwatch', { gameId: 'none' });

export const invitePlayer = (inviter, gameId, invitee) =>
  inviter.postAction(gameId, 'invite', { playerIds: [invitee.id] });

export const createPrivateLobby = (host, settings = {}) =>
  host.post('/api/races', { rules: 'pyramid', deal: 'any', private: true, ...settings });
