import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { test as baseTest, withStorage } from '../support/fixtures.ts';
import {
  createFullLobby,
  loadDeal,
  pluckField,
  getMovesUntilCardsLeft,
  startRace,
} from '../support/games.ts';
import { SECOND, TestServer } from '../support/server.ts';

/** `secondServer` shares only PostgreSQL and the clock with `server`. */
const test = baseTest.extend({
  secondServer: async ({ storage, server }, use) => {
    const secondServer = await TestServer.start(storage, server.clock);
    await use(secondServer);
    await secondServer.close();
  },
});

test('servers that start together migrate once', () =>
  withStorage(async (storage) => {
    const servers = await Promise.all([1, 2, 3].map(() => TestServer.start(storage)));
    const { rows } = await servers[0].db.pool.query(
      'SELECT count(*) AS times FROM _prisma_migrations GROUP BY migration_name',
    );
    await Promise.all(servers.map((server) => server.close()));
    expect(new Set(pluckField(rows, 'times'))).toEqual(new Set(['1']));
  }));

test('either server accepts a run’s next move despite a stale cache', async ({ server, secondServer }) => {
  const {
    id,
    line,
    players: [ada],
  } = await startRace(server);
  const tabs = [ada, secondServer.openTab(ada)];
  for (const [index, move] of line.entries()) {
    expect(await tabs[index % 2].sendMove(id, index + 1, move)).toMatchObject({ ok: true });
  }
  expect((await ada.getGame(id)).runs[0]).toMatchObject({ moves: line, place: 1 });
});

test('of two concurrent moves with one seq, the conditional update accepts exactly one', async ({
  server,
  secondServer,
}) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  const tab = secondServer.openTab(ada);
  const log = ['draw'];
  await ada.playMoves(id, log);
  for (let round = 0; round < 10; round += 1) {
    await Promise.all([ada.watchGame(id), tab.watchGame(id)]);
    const acks = await Promise.all([
      ada.sendMove(id, log.length + 1, 'draw'),
      tab.sendMove(id, log.length + 1, 'undo'),
    ]);
    expect(acks.map((ack) => ack.code ?? 'ok').sort()).toEqual(['ok', 'out-of-sync']);
    log.push(acks[0].ok ? 'draw' : 'undo', 'draw');
    await ada.sendMove(id, log.length, 'draw');
  }
  expect((await ada.getGame(id)).runs[0].moves).toEqual(log);
});

test('passing an opponent who finished on another server ends the race immediately', async ({
  server,
  secondServer,
}) => {
  const race = await startRace(server, { rules: 'giza' });
  const {
    id,
    players: [ada, ben],
  } = race;
  await ada.playMoves(id, getMovesUntilCardsLeft(50, race));
  await server.advanceClock(SECOND);
  const remoteTab = secondServer.openTab(ben);
  await remoteTab.playMoves(id, getMovesUntilCardsLeft(50, race));
  await ada.postAction(id, 'finish');

  await remoteTab.playMoves(id, [race.line[getMovesUntilCardsLeft(50, race).length]]);
  expect(await server.db.prisma.game.findUnique({ where: { id } })).toMatchObject({ phase: 'over' });
  expect(await ada.sendMove(id, getMovesUntilCardsLeft(50, race).length + 1, 'undo')).toMatchObject({
    code: 'not-playing',
  });
});

test('a spectator on another server gets the moves and the result', async ({ server, secondServer }) => {
  const {
    id,
    line,
    players: [ada],
  } = await startRace(server);
  const spectator = secondServer.createClient();
  await spectator.watchGame(id);
  await ada.playMoves(id, line.slice(0, 5));
  const getReceivedMoves = async () => pluckField(await spectator.getPushes('moves'), 'moves').flat();
  await vi.waitFor(async () => expect(await getReceivedMoves()).toEqual(line.slice(0, 5)), 5000);
  await ada.playMoves(id, line.slice(5));
  await vi.waitFor(async () => expect((await spectator.getPushes('game')).at(-1)?.phase).toBe('over'), 5000);
});

test('a host on another server sees the last player leave a lobby', async ({ server, secondServer }) => {
  const [host, ben] = [await server.createPlayer(), await server.createPlayer()];
  const { id } = await host.post('/api/races', { rules: 'pyramid', hostPlays: false });
  await ben.postAction(id, 'join');
  const hostTab = secondServer.openTab(host);
  await hostTab.watchGame(id);
  await ben.postAction(id, 'leave');
  await secondServer.advanceClock(SECOND);
  await expect.poll(async () => (await hostTab.getPushes('game')).at(-1)?.runs).toEqual([]);
});

test('both servers deal the same daily', async ({ server, secondServer }) => {
  const players = [await server.createPlayer(), await secondServer.createPlayer()];
  const games = await Promise.all(players.map((player) => player.post('/api/daily/giza/start')));
  expect(games[0].runs[0].deck).toBe(games[1].runs[0].deck);
});

test('signing out a device on one server closes its socket on the other', async ({
  server,
  secondServer,
}) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  const tab = secondServer.openTab(ada);
  await tab.watchGame(id);
  const reconnected = once(tab.socket, 'connect');
  await ada.post('/api/account/sign-out', { deviceId: (await ada.get('/api/account')).devices[0].id });
  await secondServer.advanceClock(0);
  await reconnected;
  expect(await tab.sendMove(id, 1, 'draw')).toMatchObject({ code: 'unauthenticated' });
});

test('a room opens one next round for requests to both servers, and either follows its new deal', async ({
  server,
  secondServer,
}) => {
  const {
    id,
    line,
    players: [ada, ben],
  } = await startRace(server);
  await ada.playMoves(id, line);
  const remoteBen = secondServer.openTab(ben);
  const lobbies = await Promise.all(
    [ada, remoteBen].map((player) => player.postAction(id, 'rematch', { ready: false })),
  );
  const [nextId, duplicateId] = new Set(pluckField(lobbies, 'id'));
  expect(duplicateId).toBeUndefined();

  await remoteBen.watchGame(nextId);
  await ada.postAction(nextId, 'settings', {
    rules: 'giza',
    headStarts: [{ playerId: ada.id, headStartS: 10 }],
  });
  for (const player of [ada, remoteBen]) await player.postAction(nextId, 'ready');
  await server.advanceClock(3 * SECOND);
  const deal = await loadDeal(server, { id: nextId, rules: 'giza' });
  expect(await remoteBen.sendMove(nextId, 1, deal.line[0])).toMatchObject({ ok: false, code: 'not-playing' });
  await server.advanceClock(10 * SECOND);
  await remoteBen.playMoves(nextId, deal.line);
  expect(pluckField((await ada.get(`/api/rooms/${id}`)).members, 'wins')).toEqual([1, 1]);
});

test('a host who is on another server is present until their socket there closes', async ({
  server,
  secondServer,
}) => {
  const {
    id,
    players: [ada, ben, cy],
  } = await createFullLobby(server, { seats: 3 });
  await secondServer.openTab(ada).watchGame(id);
  await ada.emit('unwatch', { gameId: id });
  for (const player of [ben, cy]) await player.postAction(id, 'ready');
  for (let step = 0; step < 10; step += 1) {
    await server.advanceClock(4 * SECOND);
    await secondServer.advanceClock(0);
  }
  await expect(ben.postAction(id, 'start')).rejects.toThrow('403 not-host');

  secondServer.closeClients();
  await expect
    .poll(async () => {
      await server.advanceClock(4 * SECOND);
      return (await ben.getGame(id)).race.hostAway;
    })
    .toBe(true);
  expect((await ben.postAction(id, 'start')).phase).toBe('countdown');
});
