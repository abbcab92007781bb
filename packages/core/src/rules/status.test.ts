import { describe, expect, test } from 'vitest';
import { STUCK_DECK, PYRAMID_FIRST, createRunAfter } from '../../test/deals.ts';
import { maskUnseenCards, getLegalMoves, playMove, getVisibleStatus, getStatus } from './index.ts';

function createStuckDeck(...swaps) {
  const deck = [...STUCK_DECK];
  for (const [card, slot] of swaps) [deck[deck.indexOf(card)], deck[slot]] = [deck[slot], card];
  return deck;
}
const getStatusAfter = (...game) => getStatus(createRunAfter(...game).board);
const wholePass = 'draw '.repeat(24);

describe('stuck', () => {
  test('when a whole pass has no removal', () => {
    expect(getStatusAfter('pyramid', createStuckDeck())).toBe('stuck');
  });

  test('not while the stock contains a king', () => {
    expect(getStatusAfter('pyramid', createStuckDeck(['Kc', 51]))).toBe('playing');
  });

  test('not when the only move is a covering match', () => {
    const deck = createStuckDeck(['Kc', 22], ['Qc', 15]);
    expect(getLegalMoves(createRunAfter('pyramid', deck, 'Kc').board)).toEqual(['Ac+Qc', 'draw']);
    expect(getStatusAfter('pyramid', deck, 'Kc')).toBe('playing');
    expect(getStatusAfter('pyramid,no-cover', deck, 'Kc')).toBe('stuck');
  });

  test('not when the only move comes after a reset that is still allowed', () => {
    expect(getStatusAfter('pyramid', createStuckDeck(['Qc', 30]), wholePass)).toBe('playing');
    expect(getStatusAfter('pyramid,passes=1', createStuckDeck(['Qc', 30]), wholePass)).toBe('stuck');
  });

  test('not when the only move is two reserve tops', () => {
    const placeOnReserveTops = (cards) => cards.split(' ').map((card, pile) => [card, 30 + 3 * pile]);
    const deck = createStuckDeck(...placeOnReserveTops('3c 3d 3h 3s 4c 4d 6c 7c'));
    expect(getLegalMoves(createRunAfter('giza', deck).board)).toEqual(['6c+7c']);
    expect(getStatusAfter('giza', deck)).toBe('playing');
    expect(getStatusAfter('giza', createStuckDeck(...placeOnReserveTops('3c 3d 3h 3s 4c 4d 6c 6d')))).toBe(
      'stuck',
    );
  });

  test('is not reported while a card is unseen, and is still reported after an undo', () => {
    const deck = createStuckDeck();
    expect(getStatusAfter('pyramid', maskUnseenCards(deck, 51))).toBe('playing');
    expect(getVisibleStatus(createRunAfter('pyramid', deck, 'draw '.repeat(23)))).toBe('playing');
    expect(getVisibleStatus(createRunAfter('pyramid', deck, `${wholePass} undo undo`))).toBe('stuck');
  });
});

describe('won', () => {
  const { deck, moves } = PYRAMID_FIRST;
  const rows = moves.join(' ');

  test('in Pyramid with the stock untouched, after which nothing is legal', () => {
    const run = createRunAfter('pyramid', deck, rows);
    expect([getVisibleStatus(run), getLegalMoves(run.board), playMove(run, 'undo').ok]).toEqual([
      'won',
      [],
      false,
    ]);
  });

  test('not in Giza while reserves are left', () => {
    const { board } = createRunAfter('giza', deck, rows);
    expect(board.cardsLeft).toBe(24);
    expect(getStatus(board)).not.toBe('won');
  });
});
