// Two server processes behind deploy/nginx.conf, with a PostgreSQL and a Redis that this file starts.
import { once } from 'node:events';
import { createNumberedDeck } from '@pyramid/core/rules';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startCluster } from '../../../../tests/chaos/infrastructure/deployment.ts';
import { readNginxConfig, startNginx } from '../../../../tests/chaos/infrastructure/nginx.ts';
import { openPageSocket } from '../../../../tests/chaos/infrastructure/socket.ts';
import { Link } from '../../../../tests/e2e/support/link.ts';
import { pluckField, getMovesUntilCardsLeft, findWinningLine } from '../support/games.ts';
import { TestSite } from '../support/client.ts';

const PUBLIC_URL = 'https://pyramid.example.org';
const DEAL = { rules: 'pyramid', dealNumber: 1 };
const deck = createNumberedDeck(DEAL.dealNumber);
const line = findWinningLine(DEAL.rules, deck);

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });
const waitUntil = (assertion) => vi.waitFor(assertion, 60_000);

const cleanup = new AsyncDisposableStack();
let cluster;
/** One site, reached from two client addresses that nginx routes to different servers. */
let siteA, siteB;
let idleLobby;

async function openSite(endpoint) {
  const link = await Link.to(...endpoint);
  const site = Object.assign(new TestSite(), { url: link.url });
  cleanup.defer(() => link.close());
  cleanup.defer(() => site.closeClients());
  return site;
}

const getLastPush = (client, event) => client.pushes.findLast((push) => push.event === event)?.payload;
const getReceivedMoves = async (client) => pluckField(await client.getPushes('moves'), 'moves').flat();
const waitForPhase = (client, phase) =>
  waitUntil(() => expect(getLastPush(client, 'game')?.phase).toBe(phase));

async function startClusterRace(players, settings = {}) {
  const { id } = await players[0].post('/api/races', { ...DEAL, ...settings });
  for (const player of players) {
    await player.postAction(id, 'join');
    await player.watchGame(id);
  }
  for (const player of players) await player.postAction(id, 'ready');
  await waitUntil(async () => expect((await players[0].getGame(id)).phase).toMatch(/playing|over/));
  return id;
}

beforeAll(async () => {
  cluster = await startCluster(cleanup, { PUBLIC_URL });
  [siteA, siteB] = await Promise.all(cluster.endpoints.map(openSite));

  // This lobby stays idle while the other tests run.
  const host = await siteA.createPlayer();
  const lobby = await host.post('/api/races', DEAL);
  await host.watchGame(lobby.id);
  idleLobby = { host, lobby, socketId: host.socket.id, heartbeat: once(host.socket.io, 'ping') };
});

afterAll(() => cleanup[Symbol.asyncDispose]());

describe.concurrent('two servers share state', () => {
  test('for racers, spectators, presence and reactions', async () => {
    const [ada, ben] = [await siteA.createPlayer(), await siteB.createPlayer()];
    const id = await startClusterRace([ada, ben]);
    const spectators = [siteA.createClient(), siteB.createClient()];
    for (const spectator of spectators) await spectator.watchGame(id);
    const clients = [ada, ben, ...spectators];
    for (const client of clients) {
      await waitUntil(() =>
        expect(getLastPush(client, 'presence')).toEqual({
          gameId: id,
          present: [ada.id, ben.id],
          spectators: 2,
        }),
      );
    }

    await ben.emit('react', { gameId: id, reaction: 'good-luck' });
    for (const client of clients)
      await waitUntil(() => expect(getLastPush(client, 'reaction')).toMatchObject({ playerId: ben.id }));

    const opening = getMovesUntilCardsLeft(20, { ...DEAL, deck, line });
    await ada.playMoves(id, opening);
    for (const spectator of spectators)
      await waitUntil(async () => expect(await getReceivedMoves(spectator)).toEqual(opening));
    await waitUntil(() => expect(getLastPush(ben, 'progress')?.cardsLeft).toBeLessThanOrEqual(20));
    expect(await getReceivedMoves(ben)).toEqual([]);

    ben.socket.close();
    await waitUntil(() => expect(getLastPush(ada, 'presence').present).toEqual([ada.id]));
    await ada.playMoves(id, line.slice(opening.length));
    for (const spectator of spectators) await waitForPhase(spectator, 'over');
  });

  test('for a quick match', async () => {
    const [ada, ben] = [await siteA.createPlayer(), await siteB.createPlayer()];
    const postSeek = async (player) => (await player.post('/api/seeks', { variant: 'pyramid' })).gameId;
    await waitUntil(async () => expect([await postSeek(ada), await postSeek(ben)]).not.toContain(null));
    const game = await ada.getGame(await postSeek(ben));
    expect(game.race.rated).toBe(true);
    expect(pluckField(game.runs, 'playerId').sort()).toEqual([ada.id, ben.id].sort());
  });

  test('for a bot, which moves for a spectator on the other server', async () => {
    const id = await startClusterRace([await siteA.createPlayer()], { bot: 'hard' });
    const spectator = siteB.createClient();
    const { game } = await spectator.watchGame(id);
    await waitUntil(() => expect(getLastPush(spectator, 'moves')?.playerId).toBe(game.runs[1].playerId));
  });

  test('for a time limit, whose result is pushed to both players', async () => {
    const players = [await siteA.createPlayer(), await siteB.createPlayer()];
    await startClusterRace(players, { timeLimitS: 5 });
    for (const player of players) await waitForPhase(player, 'over');
    const [gameA, gameB] = players.map((player) => getLastPush(player, 'game'));
    expect(pluckField(gameA.runs, 'end')).toEqual(['time', 'time']);
    expect({ ...gameB, now: gameA.now }).toEqual(gameA);
  });

  test('for the daily deal and its leaderboard', async () => {
    const [ada, ben] = [await siteA.createPlayer(), await siteB.createPlayer()];
    const startGizaDaily = (player) => player.post('/api/daily/giza/start');
    const [gameA, gameB] = await Promise.all([startGizaDaily(ada), startGizaDaily(ben)]);
    // The servers run on the real clock, and midnight may fall between the two.
    expect(gameA.runs[0].deck === gameB.runs[0].deck).toBe(gameA.day === gameB.day);

    await ben.emit('watchLeaderboard', { variant: 'giza', day: gameA.day });
    await ada.postAction(gameA.id, 'finish');
    await waitUntil(() => expect(pluckField(ben.pushes, 'event')).toContain('leaderboard'));
    const { entries } = await ben.get(`/api/daily/giza/leaderboard?day=${gameA.day}`);
    expect(pluckField(entries, 'playerId')).toEqual([ada.id]);
  });

  test('by polling, behind a proxy that drops WebSocket upgrades', async () => {
    const noUpgrades = ['proxy_set_header Upgrade $http_upgrade;', ''];
    const players = [];
    for (const endpoint of await startNginx(cleanup, cluster.serverPorts, [noUpgrades])) {
      const site = await openSite(endpoint);
      const player = await site.createPlayer();
      player.socket = openPageSocket(site.url, player.cookie);
      player.socket.onAny((event, payload) => player.pushes.push({ event, payload }));
      players.push(player);
    }
    const id = await startClusterRace(players);
    await players[0].playMoves(id, line);
    await waitForPhase(players[1], 'over');
    expect(players.map(({ socket }) => socket.io.engine.transport.name)).toEqual(['polling', 'polling']);
  });
});

test('a race continues when one server is killed', async () => {
  const [ada, ben] = [await siteB.createPlayer(), await siteA.createPlayer()];
  const id = await startClusterRace([ada, ben]);
  await ada.playMoves(id, line.slice(0, 10));

  const reconnected = once(ada.socket, 'connect');
  await cluster.servers[1].kill('SIGKILL');
  await reconnected;
  expect((await ada.watchGame(id)).game.runs[0].moves).toEqual(line.slice(0, 10));
  await ada.playMoves(id, line.slice(10));
  await waitForPhase(ben, 'over');
  expect(pluckField(getLastPush(ben, 'game').runs, 'place')).toEqual([1, 2]);
});

test('heartbeats keep an idle lobby open, and its invite works', async () => {
  const { host, lobby, socketId, heartbeat } = idleLobby;
  const handshake = await host.get('/socket.io/?EIO=4&transport=polling');
  const { pingInterval, pingTimeout } = JSON.parse(handshake.slice(1));
  const [, idleTimeoutS] = /proxy_read_timeout (\d+)s/.exec(await readNginxConfig());
  expect(pingInterval + pingTimeout).toBeLessThan((Number(idleTimeoutS) * 1000) / 2);
  await heartbeat;

  expect(await host.get('/api/site')).toMatchObject({ sharedOrigin: PUBLIC_URL });
  const guest = await siteB.createPlayer();
  expect(await guest.get(`/g/${lobby.id}`)).toMatch(/<html/);
  const { gameId } = await guest.get(`/api/invites?code=${lobby.race.code}`);
  // The origin check passes only if nginx forwards the Host header with its port.
  const joined = await guest.request('POST', `/api/games/${gameId}/join`, {}, { origin: siteB.url });
  expect(joined.status).toBe(200);
  await waitUntil(() => expect(getLastPush(host, 'game')?.runs).toHaveLength(2));
  expect(host.socket.id).toBe(socketId);
});
