import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { errorBodySchema } from '@pyramid/core/protocol';
import * as fc from 'fast-check';
import { io } from 'socket.io-client';
import { describe, expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, startRace } from './support/games.ts';

describe('HTTP', () => {
  test.for([
    [
      'POST',
      '/api/races',
      '{"rules":',
      400,
      'bad-request',
      'malformed-request',
      { detail: expect.stringMatching(/JSON/) },
    ],
    [
      'POST',
      '/api/races',
      'null',
      400,
      'bad-request',
      'invalid-field',
      { field: '', detail: expect.stringMatching(/expected object/) },
    ],
    [
      'POST',
      '/api/races',
      '{"__proto__":{"a":1}}',
      400,
      'bad-request',
      'malformed-request',
      { detail: expect.stringMatching(/JSON/) },
    ],
    ['POST', '/api/races', {}, 400, 'bad-request', 'invalid-field', { field: 'rules' }],
    ['POST', '/api/races', { rules: 'spider' }, 400, 'bad-request', 'unknown-variant', { text: 'spider' }],
    [
      'POST',
      '/api/races',
      { rules: 'giza,passes=2' },
      400,
      'bad-request',
      'options-without-stock',
      { variant: 'giza', options: ['passes=2'] },
    ],
    [
      'POST',
      '/api/races',
      { rules: 'giza', seats: 9 },
      400,
      'bad-request',
      'invalid-field',
      { field: 'seats' },
    ],
    [
      'POST',
      '/api/races',
      { rules: 'giza', timeLimitS: 4 },
      400,
      'bad-request',
      'invalid-field',
      { field: 'timeLimitS' },
    ],
    [
      'POST',
      '/api/races',
      { rules: 'giza', deck: 'As Kd' },
      400,
      'bad-request',
      'invalid-deck',
      { cardCount: 2 },
    ],
    ['POST', '/api/races', { rules: 'x'.repeat(20_000) }, 413, 'too-large', 'body-too-large'],
    ['POST', '/api/daily/dozen/start', {}, 400, 'bad-request', 'invalid-field', { field: 'variant' }],
    ['POST', '/api/games/nowhere/join', {}, 404, 'not-found', 'game-not-found'],
    ['GET', '/api/games/a%00b', undefined, 400, 'bad-request', 'invalid-field', { field: 'id' }],
    [
      'GET',
      '/api/games/%E0%A4%A',
      undefined,
      400,
      'bad-request',
      'malformed-request',
      { detail: expect.stringMatching(/url/) },
    ],
    ['GET', '/api/invites?code=a%00b', undefined, 404, 'not-found', 'invite-not-found'],
    [
      'GET',
      '/api/daily/giza/leaderboard?day=2030-02-30',
      undefined,
      400,
      'bad-request',
      'invalid-field',
      { field: 'day', detail: expect.stringMatching(/YYYY-MM-DD/) },
    ],
    [
      'GET',
      '/api/daily/giza/leaderboard?page=0',
      undefined,
      400,
      'bad-request',
      'invalid-field',
      { field: 'page' },
    ],
    ['GET', '/api/nothing', undefined, 404, 'not-found', 'unknown-path'],
    ['GET', '/assets/gone.js', undefined, 404, 'not-found', 'unknown-path'],
    ['DELETE', '/api/live', undefined, 404, 'not-found', 'unknown-path'],
  ])(
    '%s %s (%#) is rejected with its reason',
    async ([method, path, body, status, code, reason, params = {}], { server }) => {
      const response = await (await server.createPlayer()).request(method, path, body);
      expect(response).toMatchObject({
        status,
        body: { error: { code, reason, params } },
      });
    },
  );

  test('a POST without required fields accepts an absent body', async ({ server }) => {
    expect((await server.createClient().request('POST', '/api/players')).status).toBe(200);
  });

  test('bytes that are not HTTP get a 400 with an error code', async ({ server }) => {
    const response = await text(connect(server.port, '127.0.0.1').end('not http\r\n\r\n'));
    expect(response).toMatch(/^HTTP\/1.1 400 [^]*"code":"bad-request"/);
  });

  test('no generated body or URL causes a 5xx response', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await startRace(server);
    const { paths } = await ada.get('/api/openapi.json');
    const jsonArbitrary = fc.oneof(
      fc.jsonValue(),
      fc.string({ unit: 'binary' }),
      fc.constantFrom('giza', 'a\0b', id, 2, -1, 2 ** 31, true, '0000-01-01', '2999-12-31', [['draw', 1]]),
    );
    const segmentArbitrary = jsonArbitrary.map(
      (value) =>
        encodeURIComponent(String(JSON.stringify(value)).replaceAll('"', '').replace('\\u0000', '\0')) || '-',
    );
    const createRecordArbitrary = (names, value) =>
      fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });

    // One arbitrary per route, over the fields that the route declares.
    const requests = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { parameters = [], requestBody }]) => {
        const bodyFieldNames = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
        return fc
          .tuple(
            createRecordArbitrary(pluckField(parameters, 'name'), segmentArbitrary),
            createRecordArbitrary(bodyFieldNames, jsonArbitrary),
          )
          .map(([{ ...parameterValues }, body]) => {
            const resolvedPath = path.replace(
              /{(\w+)}/g,
              (_, name) => parameterValues[name] ?? (name === 'id' ? id : 'giza'),
            );
            const query = Object.entries(parameterValues).map((pair) => pair.join('='));
            return [
              method.toUpperCase(),
              `${resolvedPath}?${query.join('&')}`,
              method === 'post' ? body : undefined,
            ];
          });
      }),
    );
    const request = fc.oneof(
      ...requests,
      segmentArbitrary.map((name) => ['GET', `/assets/${name}`]),
    );
    await fc.assert(
      fc.asyncProperty(request, async (args) => {
        const { status, body } = await ada.request(...args);
        expect(status).toBeLessThan(500);
        if (status >= 400) errorBodySchema.parse(body);
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});

describe('socket events', () => {
  test('a malformed event is rejected with bad-request and changes no state', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await startRace(server);
    const before = await ada.getGame(id);
    const invalidMove = fc.record(
      { gameId: fc.constant(id), seq: fc.oneof(fc.constant(1), fc.jsonValue()), move: fc.jsonValue() },
      { requiredKeys: ['gameId'] },
    );
    const event = fc.oneof(
      fc.tuple(fc.constant('move'), invalidMove),
      fc.tuple(
        fc.constantFrom('move', 'watch', 'unwatch', 'react', 'watchLeaderboard', 'constructor', 'error', 7),
        fc.jsonValue(),
      ),
      fc.tuple(fc.constantFrom('move', 'watch')),
      fc.tuple(fc.constantFrom('move', 'watch'), fc.uint8Array()),
    );
    await fc.assert(
      fc.asyncProperty(event, async (args) => {
        expect(await ada.emit(...args)).toMatchObject({ ok: false, code: 'bad-request' });
        ada.socket.emit(...args);
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(await ada.getGame(id)).toEqual(before);
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
  });

  test('arbitrary frames do not affect the server or another player', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await startRace(server);
    const token = fc.constantFrom(
      ...'0 1 2 3 4 5 6 - , / /x, [ ] { } " "move" "disconnect" null 1e999 {"_placeholder":true,"num":0}'.split(
        ' ',
      ),
    );
    const packet = fc.oneof(
      fc.array(token).map((tokens) => tokens.join('')),
      fc.uint8Array(),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(packet, { minLength: 1, maxLength: 4 }), async (packets) => {
        const socket = server.openTab(ben).connect();
        await once(socket, 'connect');
        for (const frame of packets) socket.io.engine.write(frame);
        await socket
          .timeout(50)
          .emitWithAck('unwatch', { gameId: id })
          .catch(() => null);
        socket.close();
      }),
      { seed: 1, numRuns: 40 },
    );
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
    expect((await ben.getGame(id)).runs[1].moves).toEqual([]);
  });

  test.for(['not a packet', `2["move","${'x'.repeat(200_000)}"]`])(
    'an unparsable or oversized packet (%#) closes only its own connection',
    async (packet, { server }) => {
      const {
        id,
        players: [ada, ben],
      } = await startRace(server);
      ben.socket.io.engine.write(packet);
      await once(ben.socket, 'disconnect');
      expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
    },
  );
});

describe('the origin check', () => {
  test.for(['https://elsewhere.example', 'null', 'http://127.0.0.1:1'])(
    'rejects requests and sockets from %s',
    async (origin, { server }) => {
      const ada = await server.createPlayer('Ada');
      const response = await ada.request('POST', '/api/players', { name: 'Mallory' }, { origin });
      expect(response).toMatchObject({ status: 403, body: { error: { code: 'foreign-origin' } } });
      expect((await ada.get('/api/me')).player.name).toBe('Ada');

      for (const transport of ['websocket', 'polling']) {
        const socket = io(server.url, {
          transports: [transport],
          extraHeaders: { origin },
          reconnection: false,
        });
        const outcome = new Promise((resolve) =>
          socket.on('connect', () => resolve('connected')).on('connect_error', () => resolve('rejected')),
        );
        expect(await outcome).toBe('rejected');
      }
    },
  );

  test('accepts the server’s own origin', async ({ server }) => {
    expect(
      (await server.createClient().request('POST', '/api/players', {}, { origin: server.url })).status,
    ).toBe(200);
  });
});
