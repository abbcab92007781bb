import { MAX_MOVES_PER_RUN } from '@pyramid/core/protocol';
import { updateDigest } from '@pyramid/core/rules';
import { expect, vi } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, startRace } from './support/games.ts';

const getMoveLog = async (player, id) =>
  (await player.getGame(id)).runs.find((run) => run.playerId === player.id).moves;

test('a move reveals only the cards that it shows for the first time', async ({ server }) => {
  const {
    id,
    deck,
    players: [ada],
  } = await startRace(server, { rules: 'tuts-tomb' });
  const acks = await ada.playMoves(id, ['draw', 'undo', 'draw', 'draw']);
  expect(pluckField(acks, 'seq')).toEqual([1, 2, 3, 4]);
  expect(pluckField(acks, 'revealed')).toEqual([deck.slice(28, 30), [], [], deck.slice(30, 32)]);
  const resentAcks = await Promise.all(
    ['draw', 'undo', 'draw', 'draw'].map((move, index) => ada.sendMove(id, index + 1, move)),
  );
  expect(resentAcks).toEqual(acks);
});

test('a move is stored before it is acknowledged', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  for (let seq = 1; seq <= 10; seq += 1) {
    await ada.sendMove(id, seq, 'draw');
    expect(await server.db.prisma.run.findFirst({ where: { playerId: ada.id } })).toMatchObject({ seq });
  }
});

test('move queries run before queries that are waiting for a connection', async ({ server }) => {
  const { pool, runPriorityQuery } = server.db;
  const clients = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
  const order = [];
  const waiting = pool.query('SELECT 1').then(() => order.push('other'));
  const first = runPriorityQuery({ text: 'SELECT 1' }).then(() => order.push('move'));
  // On PostgreSQL, moves use a dedicated connection.
  if (!server.db.embedded) await first;
  for (const client of clients) client.release();
  await Promise.all([waiting, first]);
  expect(order).toEqual(['move', 'other']);
});

test('the moves of many runs are stored in one statement', async ({ server }) => {
  const racers = [];
  for (let count = 0; count < 4; count += 1) {
    const { id, players } = await startRace(server);
    racers.push(...players.map((player) => ({ id, player })));
  }
  const query = vi.spyOn(server.db, 'runPriorityQuery');
  await Promise.all(racers.map(({ id, player }) => player.playMoves(id, Array(20).fill('draw'))));
  const appends = [...query.mock.calls];
  query.mockRestore();
  // Each run needs one append for its first move and at least one for the rest.
  expect(appends.length).toBeGreaterThan(0);
  expect(appends.length).toBeLessThan(2 * racers.length);
});

test('a resent move gets the same acknowledgement and is applied once, even after the game ends', async ({
  server,
}) => {
  const {
    id,
    players: [ada, ben],
  } = await startRace(server);
  const [first, duplicate] = await Promise.all([ada.sendMove(id, 1, 'draw'), ada.sendMove(id, 1, 'draw')]);
  expect(first.revealed).toHaveLength(1);
  expect(duplicate).toEqual(first);

  await Promise.all([ada.postAction(id, 'finish'), ben.postAction(id, 'finish')]);
  await server.restart();
  expect(await server.openTab(ada).sendMove(id, 1, 'draw')).toEqual(first);
  expect(await getMoveLog(ada, id)).toEqual(['draw']);
});

test('a rejected move has an error code, changes no state and consumes no seq', async ({ server }) => {
  const {
    id,
    deck,
    players: [ada],
  } = await startRace(server);
  await ada.playMoves(id, ['draw']);
  const unseatedPlayer = await server.createPlayer();
  const errorAcks = [
    await ada.sendMove(id, 1, 'undo'),
    await ada.sendMove(id, 3, 'draw'),
    await ada.sendMove(id, 2, 'reset'),
    await ada.sendMove(id, 2, `${deck[0]}+${deck[1]}`),
    await ada.sendMove('unknown', 2, 'draw'),
    await unseatedPlayer.sendMove(id, 1, 'draw'),
    await server.createClient().sendMove(id, 1, 'draw'),
  ];
  expect(pluckField(errorAcks, 'code')).toEqual([
    'out-of-sync',
    'out-of-sync',
    'illegal',
    'illegal',
    'not-found',
    'not-seated',
    'unauthenticated',
  ]);
  expect(errorAcks[3]).toMatchObject({
    reason: 'card-covered',
    params: { card: expect.toBeOneOf(deck.slice(0, 2)) },
  });
  expect(await ada.sendMove(id, 2, 'draw')).toMatchObject({ ok: true });
  expect(await getMoveLog(ada, id)).toEqual(['draw', 'draw']);
});

test('a pair may be sent in either order', async ({ server }) => {
  const {
    id,
    line,
    players: [ada],
  } = await startRace(server, { rules: 'giza' });
  await ada.playMoves(
    id,
    line.slice(0, 8).map((move) => move.split('+').reverse().join('+')),
  );
  expect(await getMoveLog(ada, id)).toEqual(line.slice(0, 8));
});

test('a second tab receives each move and cannot overwrite it', async ({ server }) => {
  const {
    id,
    deck,
    players: [ada],
  } = await startRace(server);
  const tab = server.openTab(ada);
  await tab.watchGame(id);
  await ada.playMoves(id, ['draw']);
  await ada.playMoves(id, ['undo']);
  expect(await tab.sendMove(id, 2, 'draw')).toMatchObject({ code: 'out-of-sync' });
  expect(await tab.getPushes('moves')).toMatchObject([
    { playerId: ada.id, seq: 1, moves: ['draw'], revealed: [deck[28]] },
    { playerId: ada.id, seq: 2, moves: ['undo'], revealed: [] },
  ]);
  expect(await ada.getPushes('moves')).toEqual([]);
});

test('a move with the next seq is rejected if its digest does not match the log', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  await ada.playMoves(id, ['draw', 'draw']);
  const sendDrawAfter = (log) =>
    ada.emit('move', { gameId: id, seq: 3, move: 'draw', after: log.reduce(updateDigest, 0) });
  expect(await sendDrawAfter(['draw', 'undo'])).toMatchObject({ code: 'out-of-sync' });
  expect(await sendDrawAfter(['draw', 'draw'])).toMatchObject({ ok: true });
});

test('a run accepts at most 5,000 moves', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  await ada.playMoves(
    id,
    Array.from({ length: MAX_MOVES_PER_RUN }, (_, index) => (index % 2 ? 'undo' : 'draw')),
  );
  expect(await ada.sendMove(id, MAX_MOVES_PER_RUN + 1, 'draw')).toMatchObject({ code: 'too-many' });
  expect(await getMoveLog(ada, id)).toHaveLength(5000);
});

test('a move whose write fails is not applied, and can be resent', async ({ server }) => {
  const {
    id,
    players: [ada],
  } = await startRace(server);
  const { pool } = server.db;
  vi.spyOn(server.app.http.log, 'error').mockImplementationOnce(() => null);
  await pool.query('ALTER TABLE runs ADD CONSTRAINT broken CHECK (seq = 0) NOT VALID');
  const failed = await ada.sendMove(id, 1, 'draw');
  await pool.query('ALTER TABLE runs DROP CONSTRAINT broken');

  expect(failed).toMatchObject({ ok: false, code: 'retry' });
  expect(await getMoveLog(ada, id)).toEqual([]);
  expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
});

test('a winning move whose commit response is lost is applied once and ends the race', async ({ server }) => {
  const {
    id,
    line,
    players: [ada, ben],
  } = await startRace(server);
  await ada.playMoves(id, line.slice(0, -1));

  const { runPriorityQuery } = server.db;
  const query = vi.spyOn(server.db, 'runPriorityQuery').mockImplementation(async (append) => {
    await runPriorityQuery(append);
    throw new Error('The connection was lost.');
  });
  vi.spyOn(server.app.http.log, 'error').mockImplementationOnce(() => null);
  expect(await ada.sendMove(id, line.length, line.at(-1))).toMatchObject({ code: 'retry' });
  query.mockRestore();

  await server.advanceClock(0);
  expect((await ben.getPushes('game')).at(-1).phase).toBe('over');
  expect(await ada.sendMove(id, line.length, line.at(-1))).toMatchObject({ ok: true });
  expect(await getMoveLog(ada, id)).toEqual(line);
});
