// Type-level tests. svelte-check fails on any `@ts-expect-error` whose line compiles. Nothing here runs.
import { callApi } from './client.ts';
import { buildRequest } from './request.ts';

export async function checkClientTypes(): Promise<unknown[]> {
  const params = { id: 'game' };
  const game = await callApi('GET /games/:id', { params });
  return [
    game.startsAt satisfies number | null,
    callApi('GET /me'),
    callApi('POST /games/:id/ready', { params }),
    callApi('POST /games/:id/ready', { params, body: { ready: false } }),
    // @ts-expect-error -- unknown path
    callApi('GET /game'),
    // @ts-expect-error -- wrong method
    callApi('POST /me'),
    // @ts-expect-error -- missing path parameters
    callApi('GET /games/:id'),
    // @ts-expect-error -- wrong path parameter
    callApi('GET /games/:id', { params: { gameId: 'game' } }),
    // @ts-expect-error -- missing body
    callApi('POST /games/:id/remove', { params }),
    // @ts-expect-error -- unknown body field
    callApi('POST /games/:id/ready', { params, body: { isReady: true } }),
    // @ts-expect-error -- wrong type of a body field
    callApi('POST /races', { body: { rules: 'pyramid', seats: '2' } }),
    // @ts-expect-error -- the route has no body
    callApi('POST /games/:id/join', { params, body: { ready: true } }),
    // @ts-expect-error -- unknown query field
    buildRequest('GET /players/:id/games', { params, query: { page: 2, pageSize: 5 } }),
    // @ts-expect-error -- unknown response field
    game.winner,
  ] as unknown[];
}
