import { describe, expect, vi } from 'vitest';
import { test } from './support/fixtures.ts';
import {
  connectSocket,
  createFriends,
  createPrivateLobby,
  invitePlayer,
  listInboxItems,
  makeFriends,
} from './support/friends.ts';
import { getMovesUntilCardsLeft, loadDeal } from './support/games.ts';
import { playRace } from './support/races.ts';
import { MINUTE, SECOND } from './support/server.ts';

const getInvitationService = (server) =>
  server.app.features.find((feature) => feature.invitations).invitations;

const getInvitationState = async (inviter, gameId) =>
  (await inviter.get(`/api/games/${gameId}/invitations`)).invitations[0]?.state;

async function createInvitation(server) {
  const [ada, ben] = await createFriends(server);
  const { id } = await createPrivateLobby(ada);
  await connectSocket(ben);
  await invitePlayer(ada, id, ben);
  return { ada, ben, id };
}

describe('an invitation', () => {
  test('reaches the friend’s socket and takes no seat', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    expect(await ben.getPushes('notification')).toMatchObject([{ kind: 'invitation', gameId: id }]);
    expect((await ada.getGame(id)).runs).toHaveLength(1);
    expect(await ben.get(`/api/games/${id}/invitations`)).toEqual({ invitations: [] });
  });

  test('is no longer listed once the friend has joined', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    await ben.postAction(id, 'join');
    expect(await ada.get(`/api/games/${id}/invitations`)).toEqual({ invitations: [] });
  });

  test('replaces the offer of a rematch in the room that only the two share', async ({ server }) => {
    const [ada, ben] = await createFriends(server);
    const cy = await server.createPlayer();
    const roomId = await playRace(server, [ada, ben]);
    await playRace(server, [ada, ben, cy]);
    expect(await ben.get(`/api/friends/${ada.id}/room`)).toEqual({ roomId });
    expect(await cy.get(`/api/friends/${ada.id}/room`)).toEqual({ roomId: null });

    const { id } = await ada.postAction(roomId, 'rematch');
    await invitePlayer(ada, id, ben);
    expect(await listInboxItems(ben)).toMatchObject([{ kind: 'invitation', gameId: id }]);
  });

  test('expires after 10 minutes', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    await server.advanceClock(10 * MINUTE - 1);
    expect(await getInvitationService(server).isInvited(server.db.prisma, id, ben.id)).toBe(true);
    await server.advanceClock(1);
    expect(await getInvitationService(server).isInvited(server.db.prisma, id, ben.id)).toBe(false);
    expect(await getInvitationState(ada, id)).toBe('expired');
    expect(await listInboxItems(ben)).toMatchObject([{ expiresAt: server.clock.now() }]);
  });

  test('can be declined, which notifies the inviter once, and can be sent again', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    await connectSocket(ada);
    for (let count = 0; count < 2; count += 1)
      await getInvitationService(server).declineInvitation(id, ben.id);
    expect(await ada.getPushes('notification')).toMatchObject([{ kind: 'invitation-declined', gameId: id }]);
    expect([await getInvitationState(ada, id), await listInboxItems(ben)]).toEqual(['declined', []]);

    await invitePlayer(ada, id, ben);
    expect(await getInvitationState(ada, id)).toBe('open');
  });

  test('is withdrawn when the race starts without the friend', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    const cy = await server.createPlayer();
    await cy.postAction(id, 'join');
    expect(await listInboxItems(ben)).toHaveLength(1);
    for (const player of [ada, cy]) await player.postAction(id, 'ready');
    await expect.poll(() => listInboxItems(ben)).toEqual([]);
    expect(await ben.getPushes('inbox')).toHaveLength(1);
  });

  test('is withdrawn when the race is cancelled', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    await ada.postAction(id, 'leave');
    await expect.poll(() => listInboxItems(ben)).toEqual([]);
  });

  test('is withdrawn by a job if the task after the commit did not run', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    vi.spyOn(getInvitationService(server), 'withdrawInvitations').mockResolvedValueOnce();
    await ada.postAction(id, 'leave');
    expect(await listInboxItems(ben)).toHaveLength(1);
    await server.advanceClock(MINUTE);
    expect(await listInboxItems(ben)).toEqual([]);
  });

  test('can go to a recent opponent, and not to a stranger or an unanswered request', async ({ server }) => {
    const [ada, ben, cy] = [
      await server.createPlayer(),
      await server.createPlayer(),
      await server.createPlayer(),
    ];
    await playRace(server, [ada, ben]);
    const { id } = await createPrivateLobby(ada);
    await ada.post(`/api/friends/${cy.id}`);
    await expect(invitePlayer(ada, id, cy)).rejects.toMatchObject({ reason: 'not-invitable' });

    const lobby = await createPrivateLobby(ada, { invite: [ben.id, cy.id, ada.id] });
    expect(await ada.get(`/api/games/${lobby.id}/invitations`)).toMatchObject({
      invitations: [{ playerId: ben.id }],
    });
  });

  test('beyond the limit creates no race', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    for (let count = 1; count < 10; count += 1) await invitePlayer(ada, id, ben);
    await expect(createPrivateLobby(ada, { invite: [ben.id] })).rejects.toMatchObject({
      reason: 'rate-limited',
    });
    expect((await ada.get('/api/me/races')).games).toMatchObject([{ id }]);
  });

  test('is limited to 10 for one friend in 10 minutes, which leave one inbox item', async ({ server }) => {
    const { ada, ben, id } = await createInvitation(server);
    for (let count = 1; count < 10; count += 1) await invitePlayer(ada, id, ben);
    await expect(invitePlayer(ada, id, ben)).rejects.toMatchObject({ reason: 'rate-limited' });
    expect(await listInboxItems(ben)).toHaveLength(1);

    const cy = await server.createPlayer();
    await makeFriends(ada, cy);
    await invitePlayer(ada, id, cy);
    expect(await listInboxItems(cy)).toHaveLength(1);
  });
});

describe('a ghost run', () => {
  async function startGhostRun(server) {
    const [ada, ben] = await createFriends(server);
    const game = await ada.post('/api/ghost-runs', { rules: 'pyramid', timeLimitS: 60, playerIds: [ben.id] });
    await server.advanceClock(3 * SECOND);
    return { ada, ben, ...(await loadDeal(server, game)) };
  }

  test('is sent when it is cleared, and the friend races it on the same deal', async ({ server }) => {
    const { ada, ben, id, deck, line } = await startGhostRun(server);
    await ada.playMoves(id, line.slice(0, -1));
    expect(await listInboxItems(ben)).toEqual([]);
    await expect(ben.getGame(id)).rejects.toMatchObject({ status: 403 });
    await ada.playMoves(id, line.slice(-1));

    await expect
      .poll(() => listInboxItems(ben))
      .toMatchObject([{ kind: 'challenge', actor: { playerId: ada.id } }]);
    const [{ challengeId }] = await listInboxItems(ben);
    const attempt = await ben.post(`/api/challenges/${challengeId}/start`);
    expect(attempt.challenge).toMatchObject({ id: challengeId, ranked: true });
    expect(await server.getDeck(attempt.id)).toEqual(deck);
    expect(await ada.postAction(id, 'challenge')).toEqual({ id: challengeId });
  });

  test('is sent at its time limit, after the page has closed and the server has restarted', async ({
    server,
  }) => {
    const run = await startGhostRun(server);
    await run.ada.playMoves(run.id, getMovesUntilCardsLeft(20, run));
    run.ada.socket.close();
    await server.restart();
    await server.advanceClock(MINUTE);
    await expect.poll(() => listInboxItems(run.ben)).toMatchObject([{ kind: 'challenge' }]);
  });

  test('is not sent if it removed no card', async ({ server }) => {
    const { ada, ben, id } = await startGhostRun(server);
    await ada.playMoves(id, ['draw']);
    await server.advanceClock(MINUTE);
    await expect
      .poll(() => server.db.prisma.ghostRecipient.findMany({ where: { gameId: id } }))
      .toMatchObject([{ pending: false }]);
    expect(await listInboxItems(ben)).toEqual([]);
  });

  test('lists its recipients to its player only', async ({ server }) => {
    const { ada, ben, id } = await startGhostRun(server);
    const path = `/api/games/${id}/ghost-recipients`;
    expect(await ada.get(path)).toMatchObject({ recipients: [{ playerId: ben.id }] });
    expect(await ben.get(path)).toEqual({ recipients: [] });
  });
});

test('an existing challenge can be sent to a friend', async ({ server }) => {
  const [ada, ben] = await createFriends(server);
  const cy = await server.createPlayer();
  const { id } = await ada.postAction(await playRace(server, [ada, cy]), 'challenge');
  await ada.post(`/api/challenges/${id}/send`, { playerIds: [ben.id] });
  expect(await listInboxItems(ben)).toMatchObject([{ kind: 'challenge', challengeId: id }]);
});
