import { once } from 'node:events';
import { describe, expect, test as plainTest } from 'vitest';
import WebSocket from 'ws';
import { getAddressKey } from '../src/platform/rate-limit/address-key.ts';
import { test, withStorage } from './support/fixtures.ts';
import { pluckField, startRace } from './support/games.ts';
import { MINUTE, SECOND, TestServer } from './support/server.ts';

const runConcurrently = (count, runTask) =>
  Promise.all(Array.from({ length: count }, (_, index) => runTask(index)));

/** Injects `count` requests without the network, and counts the responses by error code. */
async function countOutcomes(server, count, request) {
  const counts = {};
  for (let index = 0; index < count; index += 1) {
    const response = await server.app.http.inject(typeof request === 'function' ? request(index) : request);
    const code = response.json().error?.code ?? 'ok';
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return counts;
}

const buildInviteGuess = (headers = {}) => ({ url: '/api/invites?code=BBBBBB', headers });

test('200 players behind one address can all join and play', async ({ server }) => {
  const players = await runConcurrently(200, () => server.createPlayer());
  const races = await runConcurrently(25, (raceIndex) =>
    players[raceIndex * 8].post('/api/races', { rules: 'pyramid', seats: 8 }),
  );
  await runConcurrently(200, async (index) => {
    const [player, { code }] = [players[index], races[Math.floor(index / 8)].race];
    await expect(player.get('/api/invites?code=BBBBBB')).rejects.toThrow('404');
    const { gameId } = await player.get(`/api/invites?code=${code}`);
    await player.postAction(gameId, 'join');
    await player.watchGame(gameId);
    await player.postAction(gameId, 'ready');
  });
  await server.advanceClock(3 * SECOND);
  const acks = await runConcurrently(200, (index) =>
    players[index].sendMove(races[Math.floor(index / 8)].id, 1, 'draw'),
  );
  expect(new Set(pluckField(acks, 'ok'))).toEqual(new Set([true]));
}, 90_000);

describe('an address', () => {
  test('is blocked for ten minutes after 300 wrong invite codes, regardless of X-Forwarded-For', async ({
    server,
  }) => {
    const buildForgedGuess = (index) => buildInviteGuess({ 'x-forwarded-for': `10.0.0.${index % 250}` });
    expect(await countOutcomes(server, 302, buildForgedGuess)).toEqual({ 'not-found': 300, 'too-many': 2 });
    await server.advanceClock(10 * MINUTE);
    expect(await countOutcomes(server, 1, buildInviteGuess())).toEqual({ 'not-found': 1 });
  });

  test('has the same limit for concurrent wrong codes, and correct codes do not count', async ({
    server,
  }) => {
    const ada = await server.createPlayer();
    const { code } = (await ada.post('/api/races', { rules: 'giza', deal: 'any' })).race;
    const getStatusCodes = async (count, request) =>
      pluckField(await runConcurrently(count, () => server.app.http.inject(request)), 'statusCode');

    expect(await getStatusCodes(400, { url: `/api/invites?code=${code}` })).toEqual(Array(400).fill(200));
    expect((await getStatusCodes(400, buildInviteGuess())).sort()).toEqual([
      ...Array(300).fill(404),
      ...Array(100).fill(429),
    ]);
  });

  plainTest('is the last X-Forwarded-For entry when the proxy is trusted', () =>
    withStorage(async (storage) => {
      const server = await TestServer.start({ ...storage, TRUST_PROXY: 'on' });
      const createProxiedGuessBuilder = (address) => (index) =>
        buildInviteGuess({ 'x-forwarded-for': `10.0.0.${index % 250}, ${address}` });
      const counts = [
        await countOutcomes(server, 301, createProxiedGuessBuilder('192.0.2.1')),
        await countOutcomes(server, 1, createProxiedGuessBuilder('192.0.2.2')),
      ];
      await server.close();
      expect(counts).toEqual([{ 'not-found': 300, 'too-many': 1 }, { 'not-found': 1 }]);
    }),
  );

  plainTest.for([
    ['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9', true],
    ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
    ['::ffff:192.0.2.1', '192.0.2.1', true],
    ['192.0.2.1:4001', '192.0.2.1:4002', true],
    ['[2001:db8::1]:4001', '2001:db8::1', true],
    ['192.0.2.1', '192.0.2.2', false],
  ])('%s and %s share a rate limit key: %s', ([first, second, isSame]) => {
    expect(getAddressKey(first) === getAddressKey(second)).toBe(isSame);
  });

  test('can send at most 600 player creation requests a minute', async ({ server }) => {
    const invalidRequest = { method: 'POST', url: '/api/players', payload: { name: '' } };
    expect(await countOutcomes(server, 601, invalidRequest)).toEqual({ 'bad-request': 600, 'too-many': 1 });
  });
});

describe('a player', () => {
  test('can host at most 50 open races', async ({ server }) => {
    const ada = await server.createPlayer();
    const createRequest = {
      method: 'POST',
      url: '/api/races',
      headers: { cookie: ada.cookie },
      payload: { rules: 'giza', deal: 'any' },
    };
    expect(await countOutcomes(server, 51, createRequest)).toEqual({ ok: 50, 'too-many': 1 });
    await ada.postAction((await ada.get('/api/me/races')).games[0].id, 'leave');
    expect(await countOutcomes(server, 1, createRequest)).toEqual({ ok: 1 });
  });

  // Pacing serializes the requests of one session at one address, so each request comes from its own address.
  test('cannot pass that limit with concurrent requests', async ({ server }) => {
    const ada = await server.createPlayer();
    const responses = await runConcurrently(120, (index) =>
      server.app.http.inject({
        method: 'POST',
        url: '/api/races',
        remoteAddress: `192.0.2.${index}`,
        headers: { cookie: ada.cookie },
        payload: { rules: 'giza', deal: 'any' },
      }),
    );
    expect(pluckField(responses, 'statusCode').sort()).toEqual([
      ...Array(50).fill(200),
      ...Array(70).fill(429),
    ]);
    expect((await ada.get('/api/me/races')).games).toHaveLength(50);
  });

  test('can send one reaction a second across all sockets', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await startRace(server);
    const tab = server.openTab(ada);
    await tab.watchGame(id);
    const sendReaction = async (client) =>
      (await client.emit('react', { gameId: id, reaction: 'nice' })).reason ?? 'ok';
    expect([await sendReaction(ada), await sendReaction(tab), await sendReaction(ben)]).toEqual([
      'ok',
      'reaction-rate-limited',
      'ok',
    ]);
    await server.advanceClock(SECOND - 1);
    expect(await sendReaction(tab)).toBe('reaction-rate-limited');
    await server.advanceClock(1);
    expect(await sendReaction(tab)).toBe('ok');
  });

  test('over the event limit gets retry, consumes no seq, and does not affect other players', async ({
    server,
  }) => {
    const {
      id,
      players: [ada, ben],
    } = await startRace(server);
    await runConcurrently(12_000, () => ada.connect().emitWithAck('unwatch', { gameId: 'none' }));
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ code: 'retry' });
    expect(await ben.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
    await server.advanceClock(MINUTE);
    expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
  });

  test('gets at most one socket per connection despite repeated connect packets', async ({ server }) => {
    const webSocket = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`, {
      headers: { cookie: 'pyramid_session=stale' },
    });
    await once(webSocket, 'message');
    const connectPackets = [];
    webSocket.on('message', (packet) => connectPackets.push(String(packet)));
    for (let count = 0; count < 100; count += 1) webSocket.send('40');
    await once(webSocket, 'close');
    expect(connectPackets.length).toBeLessThan(2);
  });

  test('can open at most 50 sockets', async ({ server }) => {
    const ada = await server.createPlayer();
    const tabs = await runConcurrently(50, async () => {
      const socket = server.openTab(ada).connect();
      await once(socket, 'connect');
      return socket;
    });
    expect((await once(server.openTab(ada).connect(), 'connect_error'))[0].message).toBe('too-many');
    tabs[0].close();
    const tryConnect = () =>
      new Promise((resolve) => {
        const socket = server.openTab(ada).connect();
        socket
          .on('connect', () => resolve('admitted'))
          .on('connect_error', ({ message }) => resolve(message));
      });
    await expect.poll(tryConnect).toBe('admitted');
  });
});

test('overload rejects new work while games in progress continue', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  const [spectator, { pool }] = [server.createClient(), server.db];
  await spectator.emit('unwatch', { gameId: 'none' });

  const heldConnections = await runConcurrently(pool.options.max, () => pool.connect());
  const queued = runConcurrently(2000, () => pool.query('SELECT 1'));
  const moveResult = ada
    .sendMove(id, 1, 'draw')
    .then((response) => ({ ...response, ranBeforeQueue: pool.waitingCount > 0 }));
  const activeGameResults = Promise.all([moveResult, ada.getGame(id), ada.watchGame(id)]);
  const rejections = [
    (await ada.request('POST', '/api/races', { rules: 'giza' })).body.error,
    await spectator.watchGame(id),
  ];
  // On PostgreSQL, moves use a dedicated connection.
  if (!server.db.embedded) await moveResult;
  for (const connection of heldConnections) connection.release();
  await queued;

  expect(pluckField(rejections, 'code')).toEqual(['retry', 'retry']);
  expect(await activeGameResults).toMatchObject([{ ok: true, ranBeforeQueue: true }, { id }, { ok: true }]);
});

test('a spectator that stops reading is disconnected', async ({ server }) => {
  const {
    id,
    players: [ada, ben],
  } = await startRace(server);
  await ada.playMoves(
    id,
    Array.from({ length: 5000 }, (_, index) => (index % 2 ? 'undo' : 'draw')),
  );
  const spectator = server.createClient();
  await spectator.watchGame(id);
  const getSpectatorCount = async () => (await ben.watchGame(id)).presence.spectators;
  expect(await getSpectatorCount()).toBe(1);

  // Each acknowledgement contains the whole game, so together they exceed the kernel's socket buffers.
  spectator.socket.io.engine.transport.ws.pause();
  await expect
    .poll(
      async () => {
        for (let count = 0; count < 20; count += 1)
          spectator.socket.emit('watch', { gameId: id }, () => null);
        await server.advanceClock(SECOND);
        return getSpectatorCount();
      },
      { timeout: 25_000 },
    )
    .toBe(0);
});
