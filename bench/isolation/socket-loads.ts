import { setTimeout as sleep } from 'node:timers/promises';
import { type ClientEvents, MAX_MOVES_PER_RUN } from '../../packages/core/src/protocol/index.ts';
import { FINISHED_RACES_PER_GROUP, getLongRaceId, LONG_LINE } from './largest-data.ts';
import type { Load } from './load-client.ts';
import { createGetLoad, getUncachedRaceId, MONTH_TABLE_PATH } from './route-loads.ts';

const COUNTDOWN_MS = 3200;
const CLASS_SIZE = 200;

const createEventLoad = (event: string, getPayload: (index: number) => object): Load => ({
  async prepareLoad(client) {
    const socket = await client.openSocket();
    return (index) => socket.emitWithAck(event, getPayload(index));
  },
});

export const EVENT_LOADS: Record<keyof ClientEvents, Load> = {
  watch: {
    async prepareLoad(client) {
      const socket = await client.openSocket();
      return (index) => socket.emitWithAck('watch', { gameId: getUncachedRaceId(index % 100) });
    },
  },
  unwatch: createEventLoad('unwatch', (index) => ({ gameId: getUncachedRaceId(index) })),
  move: {
    // Whole runs are sent at once, until the minute's budget is used up.
    concurrency: MAX_MOVES_PER_RUN,
    async prepareLoad(client) {
      const socket = await client.openSocket();
      const gameIds: string[] = [];
      for (const ghostId of ['ghost1', 'ghost2', 'ghost3']) {
        gameIds.push((await client.post(`/api/challenges/${ghostId}/start`)).id);
        await socket.emitWithAck('watch', { gameId: gameIds.at(-1) });
      }
      await sleep(COUNTDOWN_MS);
      return (index) =>
        socket
          .emitWithAck('move', {
            gameId: gameIds[Math.floor(index / MAX_MOVES_PER_RUN) % gameIds.length],
            seq: (index % MAX_MOVES_PER_RUN) + 1,
            move: LONG_LINE[index % MAX_MOVES_PER_RUN]?.move,
          })
          .catch((error: unknown) => {
            // A new minute's budget can admit a move whose predecessor was rejected.
            if (!String(error).includes('seq-gap')) throw error;
          });
    },
  },
  react: {
    async prepareLoad(client) {
      const [socket, gameId] = [await client.openSocket(), client.getOwnRaceId(FINISHED_RACES_PER_GROUP)];
      await socket.emitWithAck('watch', { gameId });
      return () => socket.emitWithAck('react', { gameId, reaction: 'nice' });
    },
  },
  watchLeaderboard: createEventLoad('watchLeaderboard', (index) => ({
    variant: 'pyramid',
    day: `${1000 + (index % 2000)}-01-01`,
  })),
  notificationReceived: createEventLoad('notificationReceived', (index) => ({ id: String(index) })),
};

/** Work that is not one route or event. */
export const OTHER_LOADS: Record<string, Load> = {
  'A page, with its preview': createGetLoad((index) => `/g/${getUncachedRaceId(index)}`),
  'A static file': {
    async prepareLoad(client) {
      const [scriptPath = ''] = /\/assets\/[\w.-]+\.js/.exec(await client.fetchPath('/')) ?? [];
      return () => client.fetchPath(scriptPath);
    },
  },
  'GET /healthz': createGetLoad('/healthz'),
  'GET /api/openapi.json': createGetLoad('/api/openapi.json'),
  'One cached long race, with no cookie': {
    prepareLoad: (client) => () => client.createNeighbor().send('GET', `/api/games/${getLongRaceId(0, 0)}`),
  },
  'Rejected moves in uncached long races': {
    async prepareLoad(client) {
      const socket = await client.openSocket();
      return (index) =>
        socket
          .emitWithAck('move', { gameId: getUncachedRaceId(index), seq: 1, move: 'undo' })
          .catch((error: unknown) => {
            if (!/not-seated|seq-conflict/.test(String(error))) throw error;
          });
    },
  },
  'New sockets': {
    prepareLoad: (client) => async () => {
      const socket = await client.openSocket('').catch((error: unknown) => {
        // The handshake's only rejection here is the limit, which `ws` reports by its status.
        throw String(error).includes('response: 400') ? new Error('"code":"too-many"') : error;
      });
      socket.close();
    },
  },
  [`The month table, from ${CLASS_SIZE} players at one address`]: {
    concurrency: 8,
    prepareLoad: (client) => (index) =>
      client.createNeighbor(100 + (index % CLASS_SIZE)).send('GET', MONTH_TABLE_PATH),
  },
};
