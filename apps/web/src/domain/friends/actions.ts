import { DEFAULT_TIME_LIMIT_S } from '@pyramid/core/limits';
import type { GameView } from '@pyramid/core/protocol';
import { invalidateQueries } from '../../lib/api/api-query.svelte.ts';
import { navigateTo } from '../../lib/router/router.svelte.ts';
import { isOpenOffer } from '../inbox/inbox-query.ts';
import { me } from '../session/me.svelte.ts';

const refetchRelations = (): Promise<void> => invalidateQueries('GET /friends', 'GET /me/opponents');

/** Sends a friend request, or accepts that of the player. */
export async function addFriend(playerId: string): Promise<void> {
  await me.callApi('POST /friends/:playerId', { params: { playerId } });
  await refetchRelations();
}

/** Declines or cancels a request, or ends a friendship. */
export async function removeFriend(playerId: string): Promise<void> {
  await me.callApi('POST /friends/:playerId/remove', { params: { playerId } });
  await refetchRelations();
}

export async function setBlocked(id: string, isBlocked: boolean): Promise<void> {
  await me.callApi(isBlocked ? 'POST /players/:id/block' : 'POST /players/:id/unblock', { params: { id } });
  await refetchRelations();
}

interface PairLobby {
  readonly lobby: GameView;
  /** The round that was played before it, if the caller has just opened the lobby. */
  readonly previousRoundId?: string;
}

/** Seats the caller in the lobby that the player has invited them to, or else in the pair's room, or else in a new one. */
async function joinPairLobby(playerId: string): Promise<PairLobby> {
  const [{ notifications, now }, { roomId }] = await Promise.all([
    me.callApi('GET /notifications'),
    me.callApi('GET /friends/:playerId/room', { params: { playerId } }),
  ]);
  const invitedGameId = notifications.find(
    (item) => item.kind === 'invitation' && item.actor.playerId === playerId && isOpenOffer(item, now),
  )?.gameId;
  if (invitedGameId)
    return { lobby: await me.callApi('POST /games/:id/join', { params: { id: invitedGameId } }) };
  if (roomId === null)
    return { lobby: await me.callApi('POST /races', { body: { rules: 'pyramid', private: true } }) };

  const { current } = await me.callApi('GET /rooms/:id', { params: { id: roomId } });
  const params = { id: current.gameId };
  if (current.phase !== 'over') return { lobby: await me.callApi('POST /games/:id/join', { params }) };
  const lobby = await me.callApi('POST /games/:id/rematch', { params, body: { ready: false } });
  return current.cancelled ? { lobby } : { lobby, previousRoundId: current.gameId };
}

/** Whether the lobby has the terms of the race that `joinPairLobby` creates for a pair with no room. */
const hasDefaultTerms = ({ rules, race, runs }: GameView): boolean =>
  rules === 'pyramid' &&
  race?.timeLimitS === DEFAULT_TIME_LIMIT_S &&
  race.deal === 'winnable' &&
  runs.every((run) => run.headStartS === 0);

/** Makes the caller ready only under terms that they know: their own, the previous round's, or the defaults. */
async function setReadyIfTermsKnown({ lobby, previousRoundId }: PairLobby): Promise<void> {
  const isHost = lobby.race?.hostId === me.player?.id;
  // `/rematch` compares the lobby's terms with those of the round that it is called on.
  if (previousRoundId && !isHost)
    await me.callApi('POST /games/:id/rematch', { params: { id: previousRoundId }, body: { ready: true } });
  else if (isHost || hasDefaultTerms(lobby))
    await me.callApi('POST /games/:id/ready', { params: { id: lobby.id }, body: {} });
}

/**
 * Opens a lobby with the player. The caller becomes ready, so that the race starts when the player accepts, unless the
 * lobby must first show them that it is public, or its terms.
 */
export async function startFriendRace(playerId: string): Promise<void> {
  const pairLobby = await joinPairLobby(playerId);
  const { id, phase, race, runs } = pairLobby.lobby;
  const params = { id };
  if (phase === 'waiting') {
    if (!runs.some((run) => run.playerId === playerId && run.ready))
      await me.callApi('POST /games/:id/invite', { params, body: { playerIds: [playerId] } });
    if (race?.private) await setReadyIfTermsKnown(pairLobby);
  }
  navigateTo(`/g/${id}`);
}

/** Starts a run with the lobby's rules, which `playerIds` get as a ghost, and leaves the lobby. */
export async function replaceLobbyWithGhostRun(lobby: GameView, playerIds: string[]): Promise<void> {
  const { id } = await me.callApi('POST /ghost-runs', {
    body: { rules: lobby.rules, playerIds },
  });
  navigateTo(`/g/${id}`, { replace: true });
  // The ghost run is already counting down, so a failure here must not be reported over it.
  await me.callApi('POST /games/:id/leave', { params: { id: lobby.id } }).catch(() => undefined);
}
