import { expect, test } from 'vitest';
import { CARDS, createPair } from '@pyramid/core/rules';
import { appendMoves, decodeDeck, decodeMoves, EMPTY_LOG, encodeDeck, getMoveTime } from './encoding.ts';

test('encodes to the bytes of the released format', () => {
  const log = [
    { move: 'draw', atMs: 0 },
    { move: 'reset', atMs: 1 },
    { move: 'undo', atMs: 255 },
    { move: 'Kd', atMs: 1000 },
    { move: '2c+Jh', atMs: 90_000_000 },
  ].reduce((earlier, move) => appendMoves(earlier, [move]), EMPTY_LOG);
  expect(log.toString('hex').match(/.{10}/g)).toEqual([
    '0000000000',
    '0000001001',
    '00000ff002',
    '00003e8a28',
    '55d4a800fd',
  ]);
  expect([0, 4, 5].map((seq) => getMoveTime(log, seq))).toEqual([0, 1000, 90_000_000]);
  expect([...encodeDeck(['Ac', 'Ad', '2c', 'Ks'])]).toEqual([0, 1, 4, 51]);
});

test('every move and card round-trips', () => {
  const moves = [
    'draw',
    'reset',
    'undo',
    ...CARDS.flatMap((a) => CARDS.map((b) => (a === b ? a : createPair(a, b)))),
  ];
  expect(decodeMoves(moves.reduce((log, move) => appendMoves(log, [{ move, atMs: 7 }]), EMPTY_LOG))).toEqual(
    moves,
  );
  expect(decodeDeck(encodeDeck(CARDS))).toEqual(CARDS);
});

test('appending to a long log shares its buffer, and changes no earlier log', () => {
  const appendMove = (log, move) => appendMoves(log, [{ move, atMs: 0 }]);
  const longLog = appendMove(appendMoves(EMPTY_LOG, Array(1000).fill({ move: 'draw', atMs: 0 })), 'draw');
  const [first, second] = [appendMove(longLog, 'undo'), appendMove(longLog, 'reset')];
  expect(first.buffer).toBe(longLog.buffer);
  expect([longLog, first, second].map((log) => decodeMoves(log, 1000))).toEqual([
    ['draw'],
    ['draw', 'undo'],
    ['draw', 'reset'],
  ]);
});
