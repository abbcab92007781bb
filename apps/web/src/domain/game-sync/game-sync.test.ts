import { EventEmitter } from 'node:events';
import { CARDS, formatDeck, maskUnseenCards, updateDigest } from '@pyramid/core/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GameSync } from './game-sync.ts';

const buildDeck = (moves) =>
  formatDeck(maskUnseenCards(CARDS, 28 + moves.filter((move) => move === 'draw').length));
const buildGame = (moves, runFields = {}) => ({
  id: 'g',
  now: 0,
  runs: [{ playerId: 'me', kind: 'player', deck: buildDeck(moves), moves, ...runFields }],
});
const buildLog = (moves, pending) => ({ playerId: 'me', deck: buildDeck(moves), moves, pending });
const buildDrawEvent = (seq) => ({
  gameId: 'g',
  playerId: 'me',
  seq,
  moves: ['draw'],
  revealed: [CARDS[27 + seq]],
});

/** Records the requests in `requests`, so that a test can acknowledge them in any order. */
function createMockSocket() {
  const requests = { watch: [], move: [], unwatch: [] };
  const serverEvents = new EventEmitter();
  const emit = (event, payload, ack) => requests[event].push({ ...payload, ack });
  return {
    requests,
    connected: true,
    io: { engine: { close: vi.fn() } },
    on: serverEvents.on.bind(serverEvents),
    off: serverEvents.off.bind(serverEvents),
    receiveEvent: serverEvents.emit.bind(serverEvents),
    emit,
    timeout: () => ({ emit }),
  };
}

/** Starts a `GameSync`, and acknowledges its `watch` with a game whose confirmed log is `moves`. */
function startSync(moves, socket = createMockSocket()) {
  const { requests } = socket;
  const observed = { rollbackCauses: [] };
  const sync = new GameSync(
    socket,
    { gameId: 'g', glance: false },
    {
      onState: (state) => (observed.state = state),
      onWatchError: (error) => (observed.watchError = error),
      onRollback: (cause) => observed.rollbackCauses.push(cause),
    },
  );
  onTestFinished(() => sync.close());
  const ackWatch = (log) =>
    requests.watch.at(-1).ack(null, { ok: true, game: buildGame(log), viewerId: 'me' });
  ackWatch(moves);
  return {
    sync,
    socket,
    requests,
    observed,
    ackWatch,
    ackDraw: (index) =>
      requests.move[index].ack(null, { ok: true, revealed: [CARDS[27 + requests.move[index].seq]] }),
    rejectMove: (index, code) => requests.move[index].ack(null, { ok: false, code }),
    getSentMoves: () => requests.move.map(({ seq, move }) => `${seq} ${move}`),
  };
}

test('a move is pending immediately, and its ack confirms it and reveals the card', () => {
  const { sync, requests, observed, ackDraw } = startSync(['draw']);
  sync.playMoves('draw');
  expect([observed.state.game, observed.state.pending]).toEqual([buildGame(['draw']), ['draw']]);
  expect(requests.move).toMatchObject([
    { gameId: 'g', seq: 2, move: 'draw', after: updateDigest(0, 'draw') },
  ]);
  ackDraw(0);
  expect([observed.state.game, observed.state.pending]).toEqual([buildGame(['draw', 'draw']), []]);
});

test('`illegal` rolls back all pending moves once, and refetches the game', () => {
  const { sync, requests, observed, ackWatch, rejectMove, getSentMoves } = startSync([]);
  sync.playMoves('Kd', 'draw');
  rejectMove(0, 'illegal');
  rejectMove(1, 'out-of-sync');
  expect(observed.state.pending).toEqual([]);
  expect(observed.rollbackCauses).toEqual([{ ok: false, code: 'illegal' }]);
  expect(requests.watch).toHaveLength(2);
  ackWatch([]);
  sync.playMoves('draw');
  expect(getSentMoves()).toEqual(['1 Kd', '2 draw', '1 draw']);
});

test('`out-of-sync` refetches the game and resends the move without a rollback', () => {
  const { sync, observed, ackWatch, rejectMove, getSentMoves } = startSync([]);
  sync.playMoves('draw');
  rejectMove(0, 'out-of-sync');
  ackWatch([]);
  expect(getSentMoves()).toEqual(['1 draw', '1 draw']);
  expect(observed.rollbackCauses).toEqual([]);
});

test('`retry` sets stalled, and resends the move after RETRY_DELAY_MS', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { sync, requests, observed, ackWatch, ackDraw, rejectMove, getSentMoves } = startSync([]);
  sync.playMoves('draw');
  rejectMove(0, 'retry');
  expect(observed.state).toMatchObject({ stalled: true, pending: ['draw'] });
  vi.advanceTimersByTime(999);
  expect(requests.watch).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(requests.watch).toHaveLength(2);
  ackWatch([]);
  expect(getSentMoves()).toEqual(['1 draw', '1 draw']);
  ackDraw(1);
  expect(observed.state).toMatchObject({ stalled: false, pending: [] });
  expect(observed.rollbackCauses).toEqual([]);
});

test.for([
  [[], ['1 draw', '2 undo']],
  [['draw'], ['2 undo']],
])('after a reconnect with the server log %j, sends %j', ([serverLog, expectedMoves]) => {
  const { sync, socket, requests, ackWatch, getSentMoves } = startSync([]);
  sync.playMoves('draw');
  socket.connected = false;
  socket.receiveEvent('disconnect');
  sync.playMoves('undo');
  expect(getSentMoves()).toEqual(['1 draw']);
  socket.connected = true;
  socket.receiveEvent('connect');
  expect(requests.watch).toHaveLength(2);
  ackWatch(serverLog);
  expect(getSentMoves().slice(1)).toEqual(expectedMoves);
});

test('an ack timeout closes the transport and keeps the move pending', () => {
  const { sync, socket, requests, observed } = startSync([]);
  sync.playMoves('draw');
  requests.move[0].ack(new Error('operation has timed out'));
  expect(socket.io.engine.close).toHaveBeenCalledOnce();
  expect(observed.state.pending).toEqual(['draw']);
});

test('a gap in seq is not applied, and refetches the game', () => {
  const { socket, requests, observed, ackWatch } = startSync([]);
  socket.receiveEvent('moves', buildDrawEvent(2));
  expect(observed.state.game).toEqual(buildGame([]));
  expect(requests.watch).toHaveLength(2);
  ackWatch(['draw', 'draw']);
  expect(observed.state.game).toEqual(buildGame(['draw', 'draw']));
});

test('a second tab’s pushed move is applied once, and the next move follows it', () => {
  const { sync, socket, requests, observed, getSentMoves } = startSync([]);
  socket.receiveEvent('moves', buildDrawEvent(1));
  socket.receiveEvent('moves', buildDrawEvent(1));
  expect(observed.state.game).toEqual(buildGame(['draw']));
  expect(requests.watch).toHaveLength(1);
  sync.playMoves('undo');
  expect(getSentMoves()).toEqual(['2 undo']);
});

test('a second tab’s conflicting move rolls back the pending move', () => {
  const { sync, socket, observed } = startSync([]);
  sync.playMoves('6d+7s');
  socket.receiveEvent('moves', buildDrawEvent(1));
  expect([observed.state.game, observed.state.pending]).toEqual([buildGame(['draw']), []]);
  expect(observed.rollbackCauses).toEqual(['log-diverged']);
});

test('the end of the run rolls back the pending move', () => {
  const { sync, socket, observed } = startSync([]);
  sync.playMoves('draw');
  socket.receiveEvent('game', buildGame([], { end: 'time' }));
  expect([observed.state.pending, observed.rollbackCauses]).toEqual([[], ['game-ended']]);
});

test('a rejected watch calls onWatchError', () => {
  const { sync, requests, observed } = startSync([]);
  sync.refetchGame();
  requests.watch[1].ack(null, { ok: false, code: 'not-found' });
  expect(observed.watchError).toEqual({ ok: false, code: 'not-found' });
});

test('close sends unwatch, and later events and acks are ignored', () => {
  const { sync, socket, requests, observed, ackDraw } = startSync([]);
  sync.playMoves('draw');
  const stateAtClose = observed.state;
  sync.close();
  expect(requests.unwatch).toMatchObject([{ gameId: 'g' }]);
  ackDraw(0);
  socket.receiveEvent('moves', buildDrawEvent(1));
  socket.receiveEvent('connect');
  expect(observed.state).toBe(stateAtClose);
  expect(requests.watch).toHaveLength(1);
});

test('of two instances that watch one game, only the last to close sends unwatch', () => {
  const { sync: firstSync, socket, requests } = startSync([]);
  const { sync: secondSync } = startSync([], socket);
  firstSync.close();
  expect(requests.unwatch).toEqual([]);
  secondSync.close();
  expect(requests.unwatch).toMatchObject([{ gameId: 'g' }]);
});

test('a fetched snapshot that is older than a move’s ack does not renumber the next move', () => {
  const { sync, observed, ackWatch, ackDraw, getSentMoves } = startSync([]);
  sync.playMoves('draw');
  sync.refetchGame();
  ackDraw(0);
  sync.playMoves('draw');
  ackWatch([]);
  expect(getSentMoves()).toEqual(['1 draw', '1 draw', '2 draw']);
  expect(observed.state.game.runs[0].deck).toBe(buildDeck(['draw']));

  ackDraw(1);
  ackDraw(2);
  expect([observed.state.game, observed.state.pending]).toEqual([buildGame(['draw', 'draw']), []]);
});

test('a pushed snapshot that is older than a move’s ack rolls back no move', () => {
  const { sync, socket, observed, ackWatch, ackDraw, getSentMoves } = startSync([]);
  sync.playMoves('draw');
  ackDraw(0);
  socket.receiveEvent('game', buildGame([]));
  expect(observed.state.game).toEqual(buildGame(['draw']));
  sync.playMoves('draw');
  ackWatch(['draw']);
  expect(getSentMoves()).toEqual(['1 draw', '2 draw']);
});

test('mergeOwnLog sends another tab’s moves once, with the same seq', () => {
  const { sync, observed, getSentMoves } = startSync([]);
  sync.playMoves('draw');
  const otherLog = buildLog(['draw'], ['draw', 'undo']);
  expect([sync.mergeOwnLog(otherLog), sync.mergeOwnLog(otherLog)]).toEqual([true, false]);
  expect(getSentMoves()).toEqual(['1 draw', '2 draw', '3 undo']);
  expect([observed.state.pending, observed.rollbackCauses]).toEqual([['draw', 'undo'], []]);
});

test('mergeOwnLog ignores a log that is shorter, has diverged or belongs to another player', () => {
  const { sync } = startSync(['draw', 'draw']);
  expect(sync.mergeOwnLog(buildLog([], ['draw']))).toBe(false);
  expect(sync.mergeOwnLog(buildLog(['draw'], ['undo', 'draw']))).toBe(false);
  expect(sync.mergeOwnLog({ ...buildLog(['draw', 'draw'], ['draw']), playerId: 'other' })).toBe(false);
});
