import type { FriendList, PlayerRef, Relation } from '@pyramid/core/protocol';
import { createSubscriber } from 'svelte/reactivity';
import { ApiQuery, invalidateQueries } from '../../lib/api/api-query.svelte.ts';
import { buildRequest } from '../../lib/api/request.ts';
import { me } from '../session/me.svelte.ts';

/** Socket events invalidate the queries. Polling covers what has no event, such as the death of a friend's server. */
export const REFETCH_INTERVAL_MS = 15_000;
const OPPONENTS_REFETCH_INTERVAL_MS = 60_000;

const RELATION_LISTS = { friend: 'friends', received: 'received', sent: 'sent', blocked: 'blocked' } as const;

/** Excludes `GET /me/opponents`, which is costly and does not depend on presence. */
const refetchFriendQueries = (): Promise<void> =>
  invalidateQueries('GET /friends', 'GET /games/:id/invitations');

/** One listener serves all mounted queries. Importing `connection` opens the socket, so the import is deferred. */
const subscribeToSocket = createSubscriber(() => {
  const refetch = (): void => void refetchFriendQueries();
  const socketPromise = import('../session/connection.svelte.ts').then(
    ({ connection }) => connection.socket.on('friends', refetch).on('connect', refetch),
    () => undefined,
  );
  return () => void socketPromise.then((socket) => socket?.off('friends', refetch).off('connect', refetch));
});

/** Call during component initialization. Poll only where presence is displayed. */
export const createFriendsQuery = ({ isPolled = false } = {}): ApiQuery<'GET /friends'> =>
  new ApiQuery(
    () => {
      if (me.player) subscribeToSocket();
      return buildRequest('GET /friends');
    },
    { refetchIntervalMs: () => (isPolled && me.player ? REFETCH_INTERVAL_MS : undefined) },
  );

/** Call during component initialization. */
export const createOpponentsQuery = ({ isPolled = false } = {}): ApiQuery<'GET /me/opponents'> =>
  new ApiQuery(() => buildRequest('GET /me/opponents'), {
    refetchIntervalMs: isPolled ? OPPONENTS_REFETCH_INTERVAL_MS : undefined,
  });

export function getRelation(list: FriendList, playerId: string): Relation {
  const relations = Object.keys(RELATION_LISTS) as (keyof typeof RELATION_LISTS)[];
  const hasPlayer = (players: readonly PlayerRef[]): boolean =>
    players.some((player) => player.playerId === playerId);
  return relations.find((relation) => hasPlayer(list[RELATION_LISTS[relation]])) ?? 'none';
}
