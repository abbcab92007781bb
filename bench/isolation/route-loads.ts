// The most expensive use of each route. A route whose effect cannot be repeated alternates with the one that reverts it.
import { createECDH } from 'node:crypto';
import {
  type Account,
  type ApiRoute,
  type GameView,
  MAX_SEATS,
  SOLO_RESULTS_PER_REQUEST,
} from '../../packages/core/src/protocol/index.ts';
import { createNumberedDeck, formatDeck } from '../../packages/core/src/rules/index.ts';
import { getSeedId } from '../history/seed.ts';
import type { HttpClient } from '../load/http-client.ts';
import {
  FINISHED_RACES_PER_GROUP,
  getLongRaceId,
  GHOST_COUNT,
  GROUP_COUNT,
  LONG_LINE,
  OPEN_RACES_PER_GROUP,
} from './largest-data.ts';
import type { Load, LoadClient } from './load-client.ts';

const LAST_MONTH = Temporal.Now.plainDateISO('UTC').subtract({ months: 1 });
export const MONTH_TABLE_PATH = `/api/leagues/league0/standings/pyramid?period=month&day=${LAST_MONTH.toString()}`;
/** Owns every league and ghost, and has the most duels. */
const OWNER = { playerIndex: 0 };
const OWNER_ID = getSeedId('player', OWNER.playerIndex);
/** Seeded players from this index on are in no league and no long race. */
const FIRST_GUEST_INDEX = 1000;

/** Cycles through more finished races than the cache holds. */
export const getUncachedRaceId = (index: number): string =>
  getLongRaceId(index % GROUP_COUNT, Math.floor(index / GROUP_COUNT) % FINISHED_RACES_PER_GROUP);

export const createGetLoad = (path: string | ((index: number) => string)): Load => ({
  prepareLoad: (client) => (index) => client.fetchPath(typeof path === 'string' ? path : path(index)),
});

const createPostLoad = (path: string, body: object = {}): Load => ({
  prepareLoad: (client) => () => client.send('POST', path, body),
});

const createOwnRaceLoad = (action: string): Load => ({
  prepareLoad: (client) => (index) =>
    client.send('POST', `/api/games/${client.getOwnRaceId(index % FINISHED_RACES_PER_GROUP)}/${action}`, {}),
});

/** A load whose requests run one at a time. */
const createSerialLoad = (prepareLoad: Load['prepareLoad']): Load => ({ concurrency: 1, prepareLoad });

let nextGuestIndex = FIRST_GUEST_INDEX;
const createGuest = (client: LoadClient): HttpClient => client.createNeighbor(nextGuestIndex++);

/** Returns the path of a lobby of `host` that has one free seat. */
async function createLobby(client: LoadClient, host: HttpClient): Promise<string> {
  const { id } = await host.post('/api/races', { rules: 'pyramid', seats: MAX_SEATS, deal: 'any' });
  for (let seat = 2; seat < MAX_SEATS; seat += 1) await createGuest(client).post(`/api/games/${id}/join`);
  return `/api/games/${id}`;
}

const JOIN_AND_LEAVE_LOBBY = createSerialLoad(async (client) => {
  const path = await createLobby(client, createGuest(client));
  return (index) => client.post(`${path}/${index % 2 ? 'leave' : 'join'}`);
});

const LEAVE_AND_JOIN_LEAGUE = createSerialLoad(
  (client) => (index) =>
    client.send('POST', index % 2 ? '/api/league-invites/token3/join' : '/api/leagues/league3/leave', {}),
);

const createSignInLoad = (path: string): Load => ({
  async prepareLoad(client) {
    const { key } = await client.post<{ key: string }>('/api/account/recovery-key');
    return () => client.createNeighbor().post(path, { secret: key });
  },
});

const STRANGER_ID = getSeedId('player', FIRST_GUEST_INDEX - 1);

const createAlternatingLoad = (path: string, revertPath: string): Load =>
  createSerialLoad((client) => (index) => client.send('POST', index % 2 ? revertPath : path, {}));

const ADD_AND_REMOVE_FRIEND = createAlternatingLoad(
  `/api/friends/${STRANGER_ID}`,
  `/api/friends/${STRANGER_ID}/remove`,
);
const BLOCK_AND_UNBLOCK = createAlternatingLoad(
  `/api/players/${STRANGER_ID}/block`,
  `/api/players/${STRANGER_ID}/unblock`,
);

const createFriendLinkLoad = (method: 'GET' | 'POST', suffix = ''): Load => ({
  async prepareLoad(client) {
    const { token } = await createGuest(client).post<{ token: string }>('/api/me/friend-link');
    return () =>
      client.send(method, `/api/friend-links/${token}${suffix}`, method === 'POST' ? {} : undefined);
  },
});

/** The offer routes share one rate limit for each sender, so each load has a new sender with seven friends. */
const createOfferLoad = (createPath: (client: LoadClient) => string | Promise<string>): Load => ({
  async prepareLoad(client) {
    const { token } = await client.post<{ token: string }>('/api/me/friend-link');
    const playerIds: string[] = [];
    while (playerIds.length < MAX_SEATS - 1) {
      playerIds.push(getSeedId('player', nextGuestIndex));
      await createGuest(client).post(`/api/friend-links/${token}/accept`);
    }
    const path = await createPath(client);
    return () => client.send('POST', path, { rules: 'pyramid', playerIds });
  },
});

/** In the order in which they run: those that destroy data come last. */
export const ROUTE_LOADS: Record<ApiRoute, Load> = {
  'GET /site': createGetLoad('/api/site'),
  'GET /me': createGetLoad('/api/me'),
  'GET /account': createGetLoad('/api/account'),
  'GET /players/:id': createGetLoad(`/api/players/${OWNER_ID}`),
  'GET /players/:id/games': createGetLoad(`/api/players/${OWNER_ID}/games`),
  'GET /games/:id': createGetLoad((index) => `/api/games/${getUncachedRaceId(index)}`),
  'GET /games/:id/personal-best': {
    ...createGetLoad((index) => `/api/games/${getUncachedRaceId(index)}/personal-best`),
    ...OWNER,
  },
  'GET /daily': createGetLoad('/api/daily'),
  'GET /daily/:variant/leaderboard': createGetLoad('/api/daily/pyramid/leaderboard?page=5'),
  'GET /daily/:variant/distribution': createGetLoad('/api/daily/pyramid/distribution'),
  'GET /daily/calendar': createGetLoad(
    `/api/daily/calendar?month=${LAST_MONTH.toPlainYearMonth().toString()}`,
  ),
  'GET /challenges/:id': createGetLoad('/api/challenges/ghost0'),
  'GET /me/challenges': { ...createGetLoad('/api/me/challenges'), ...OWNER },
  'GET /leagues': createGetLoad('/api/leagues'),
  'GET /leagues/:id': createGetLoad('/api/leagues/league0'),
  'GET /leagues/:id/daily/:variant': createGetLoad('/api/leagues/league0/daily/pyramid'),
  'GET /leagues/:id/standings/:variant': { ...createGetLoad(MONTH_TABLE_PATH), concurrency: 4 },
  'GET /league-invites/:token': createGetLoad('/api/league-invites/token0'),
  'GET /live': createGetLoad('/api/live'),
  'GET /replays': createGetLoad('/api/replays'),
  'GET /tv': createGetLoad((index) => `/api/tv?on=${getUncachedRaceId(index)}`),
  'GET /me/races': createGetLoad('/api/me/races'),
  'GET /rooms': createGetLoad('/api/rooms'),
  'GET /rooms/:id': {
    async prepareLoad(client) {
      const path = (await createLobby(client, client)).replace('games', 'rooms');
      return () => client.fetchPath(path);
    },
  },
  'GET /games/:id/head-starts': {
    async prepareLoad(client) {
      const path = await createLobby(client, client);
      return () => client.fetchPath(`${path}/head-starts`);
    },
  },
  'GET /invites': {
    async prepareLoad(client) {
      const { race } = await client.post<GameView>('/api/races', { rules: 'giza', deal: 'any' });
      return () => client.fetchPath(`/api/invites?code=${race?.code}`);
    },
  },
  'GET /account/export': {
    ...OWNER,
    concurrency: 29,
    // An export of this size takes minutes when 29 share one session, so each is abandoned after two seconds.
    prepareLoad: (client) => async () => {
      const headers = { ...client.headers, cookie: client.cookie };
      const response = await fetch(`${client.url}/api/account/export`, { headers });
      if (!response.ok) throw new Error(await response.text());
      const signal = AbortSignal.timeout(2000);
      await response.body?.pipeTo(new WritableStream(), { signal }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    },
  },

  'POST /players': {
    prepareLoad: (client) => (index) => client.post('/api/players', { name: `Name ${index}` }),
  },
  'POST /account/code': createPostLoad('/api/account/code'),
  'POST /account/recovery-key': createPostLoad('/api/account/recovery-key'),
  'POST /account/recovery-key/confirm': {
    async prepareLoad(client) {
      const { key } = await client.post<{ key: string }>('/api/account/recovery-key');
      return () => client.post('/api/account/recovery-key/confirm', { secret: key });
    },
  },
  'POST /account/rename-device': {
    async prepareLoad(client) {
      const { devices } = await client.get<Account>('/api/account');
      return (index) =>
        client.post('/api/account/rename-device', { deviceId: devices[0]?.id, name: `Device ${index}` });
    },
  },
  'POST /sign-in/check': createSignInLoad('/api/sign-in/check'),
  'POST /sign-in': createSignInLoad('/api/sign-in'),
  'POST /account/sign-out': createSerialLoad(async (client) => {
    const { key } = await client.post<{ key: string }>('/api/account/recovery-key');
    return async () => {
      const { devices } = await client.get<Account>('/api/account');
      await client.post('/api/account/sign-out', { deviceId: devices.at(-1)?.id });
      await client.createNeighbor().post('/api/sign-in', { secret: key });
    };
  }),

  'POST /races': {
    prepareLoad: (client) => async () => {
      const { id } = await client.post('/api/races', { rules: 'giza', bot: 'hard' });
      await client.post(`/api/games/${id}/leave`);
    },
  },
  'POST /games/:id/join': JOIN_AND_LEAVE_LOBBY,
  'POST /games/:id/leave': JOIN_AND_LEAVE_LOBBY,
  'POST /games/:id/ready': {
    async prepareLoad(client) {
      const path = await createLobby(client, client);
      return (index) => client.post(`${path}/ready`, { ready: index % 2 === 0 });
    },
  },
  'POST /games/:id/start': {
    prepareLoad: (client) => async () => {
      const { id } = await client.post('/api/races', { rules: 'giza', deal: 'any', seats: 3, bot: 'easy' });
      for (const action of ['ready', 'start']) await client.post(`/api/games/${id}/${action}`);
    },
  },
  'POST /games/:id/remove': createSerialLoad(async (client) => {
    const path = await createLobby(client, client);
    return async () => {
      const playerId = getSeedId('player', nextGuestIndex);
      await createGuest(client).post(`${path}/join`);
      await client.post(`${path}/remove`, { playerId });
    };
  }),
  'POST /games/:id/queue': {
    prepareLoad: (client) => (index) => {
      const id = getLongRaceId(client.groupIndex + 1, FINISHED_RACES_PER_GROUP + OPEN_RACES_PER_GROUP - 1);
      return client.send('POST', `/api/games/${id}/queue`, { queued: index % 2 === 0 });
    },
  },
  'POST /games/:id/rematch': createOwnRaceLoad('rematch'),
  'POST /games/:id/decline': createOwnRaceLoad('decline'),
  'POST /games/:id/settings': createSerialLoad(async (client) => {
    const path = await createLobby(client, client);
    return (index) =>
      client.send('POST', `${path}/settings`, { rules: index % 2 === 0 ? 'giza' : 'pyramid' });
  }),
  'POST /games/:id/finish': createOwnRaceLoad('finish'),
  'POST /seeks': createPostLoad('/api/seeks', { variant: 'giza' }),
  'POST /seeks/cancel': createPostLoad('/api/seeks/cancel'),
  'POST /daily/:variant/start': createPostLoad('/api/daily/pyramid/start'),

  'POST /games/:id/challenge': createOwnRaceLoad('challenge'),
  'POST /challenges': {
    // One ghost is sent repeatedly, which uses no quota and so is never rejected.
    prepareLoad(client) {
      const log = LONG_LINE.map(({ move, atMs }) => [move, atMs]);
      const body = { rules: 'pyramid', deck: formatDeck(createNumberedDeck(1)), log };
      return () => client.post('/api/challenges', body);
    },
  },
  'POST /challenges/:id/start': {
    async prepareLoad(client) {
      const socket = await client.openSocket();
      return async (index) => {
        const { id } = await client.post(`/api/challenges/ghost${1 + (index % (GHOST_COUNT - 1))}/start`);
        await socket.emitWithAck('watch', { gameId: id });
      };
    },
  },

  'POST /solo-results/sync': {
    ...OWNER,
    // The owner has MAX_SOLO_RESULTS, so each new result also deletes the oldest.
    prepareLoad(client) {
      const fields = {
        rules: 'pyramid',
        won: true,
        hinted: false,
        moves: 50,
        timeMs: 1,
        deck: formatDeck(createNumberedDeck(1)),
      };
      return (requestIndex) => {
        const results = Array.from({ length: SOLO_RESULTS_PER_REQUEST }, (_, index) => ({
          ...fields,
          id: `${requestIndex}-${index}`,
          at: Date.now(),
        }));
        return client.send('POST', '/api/solo-results/sync', { playerId: OWNER_ID, results });
      };
    },
  },

  'GET /friends': { ...createGetLoad('/api/friends'), ...OWNER },
  'GET /me/opponents': { ...createGetLoad('/api/me/opponents'), ...OWNER },
  'GET /friends/:playerId/room': { ...createGetLoad(`/api/friends/${STRANGER_ID}/room`), ...OWNER },
  'POST /me/presence': { ...createPostLoad('/api/me/presence', { hidden: false }), ...OWNER },
  'POST /me/friend-link': createPostLoad('/api/me/friend-link', { replace: true }),
  'GET /friend-links/:token': createFriendLinkLoad('GET'),
  'POST /friend-links/:token/accept': createFriendLinkLoad('POST', '/accept'),
  'POST /friends/:playerId': ADD_AND_REMOVE_FRIEND,
  'POST /friends/:playerId/remove': ADD_AND_REMOVE_FRIEND,
  'POST /players/:id/block': BLOCK_AND_UNBLOCK,
  'POST /players/:id/unblock': BLOCK_AND_UNBLOCK,
  'POST /games/:id/invite': createOfferLoad(async (client) => `${await createLobby(client, client)}/invite`),
  'GET /games/:id/invitations': createGetLoad(`/api/games/${getUncachedRaceId(0)}/invitations`),
  'POST /ghost-runs': createOfferLoad(() => '/api/ghost-runs'),
  'GET /games/:id/ghost-recipients': createGetLoad(`/api/games/${getUncachedRaceId(0)}/ghost-recipients`),
  'POST /challenges/:id/send': createOfferLoad(async (client) => {
    const { id } = await client.post('/api/challenges', {
      rules: 'pyramid',
      deck: formatDeck(createNumberedDeck(1)),
      log: [],
    });
    return `/api/challenges/${id}/send`;
  }),

  'GET /notifications': { ...createGetLoad('/api/notifications'), ...OWNER },
  'POST /notifications/read': { ...createPostLoad('/api/notifications/read'), ...OWNER },
  'POST /notifications/:id/read': { ...createPostLoad('/api/notifications/1/read'), ...OWNER },
  'POST /notifications/:id/dismiss': { ...createPostLoad('/api/notifications/1/dismiss'), ...OWNER },
  'GET /push': createGetLoad('/api/push'),
  // With no category and no reminder, nothing is sent to the endpoint.
  'POST /push/subscribe': createPostLoad('/api/push/subscribe', {
    endpoint: 'https://fcm.googleapis.com/fcm/send/benchmark',
    keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) },
    categories: [],
    reminderHour: null,
    timeZone: 'UTC',
  }),
  'POST /push/unsubscribe': createPostLoad('/api/push/unsubscribe'),

  'POST /leagues': {
    prepareLoad(client) {
      const guest = createGuest(client);
      return async () => guest.post(`/api/leagues/${(await guest.post('/api/leagues')).id}/delete`);
    },
  },
  'POST /leagues/:id/rename': {
    ...createPostLoad('/api/leagues/league1/rename', { name: 'Club' }),
    ...OWNER,
  },
  'POST /leagues/:id/new-link': { ...createPostLoad('/api/leagues/league1/new-link'), ...OWNER },
  'POST /league-invites/:token/join': LEAVE_AND_JOIN_LEAGUE,
  'POST /leagues/:id/leave': LEAVE_AND_JOIN_LEAGUE,
  'POST /leagues/:id/remove': {
    ...OWNER,
    prepareLoad: (client) => (index) =>
      client.send('POST', '/api/leagues/league2/remove', { playerId: getSeedId('player', 999 - index) }),
  },
  'POST /leagues/:id/delete': {
    ...OWNER,
    // Once the full leagues are deleted, it creates new ones.
    ...createSerialLoad((client) => async (index) => {
      const id = index < 45 ? `league${5 + index}` : (await client.post('/api/leagues')).id;
      await client.post(`/api/leagues/${id}/delete`);
    }),
  },
  // First the seeded player with all their data, then new players.
  'POST /account/delete': createSerialLoad((client) => async (index) => {
    const player = index === 0 ? client : client.createNeighbor();
    await player.post('/api/account/delete', { playerId: (await player.post('/api/players')).id });
  }),
};
