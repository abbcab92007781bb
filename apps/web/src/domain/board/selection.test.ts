import type { Board, Card } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { type TapResult, resolveCardTap } from './selection.ts';
import { createBoard } from './test/boards.ts';

// The 6 of clubs is covered by the king of diamonds and the 7 of hearts.
const CORNER_CARDS = { 15: '6c', 21: 'Kd', 22: '7h', 23: '6s', 24: '5s' } as const;

const tapCards = (board: Board, ...cards: Card[]): TapResult =>
  cards.reduce<TapResult>(({ selected }, card) => resolveCardTap(board, selected, card), {});

const initialBoard = createBoard('pyramid', CORNER_CARDS);

test('two taps make a pair, and a second tap on one card deselects it', () => {
  expect(tapCards(initialBoard, '7h', '6s')).toEqual({ move: '6s+7h' });
  expect(tapCards(initialBoard, '7h', '7h')).toEqual({});
});

test('one tap removes a king, regardless of the selection', () => {
  expect(tapCards(initialBoard, 'Kd')).toEqual({ move: 'Kd' });
  expect(tapCards(initialBoard, '7h', 'Kd')).toEqual({ move: 'Kd' });
});

test('in Dozen, a tap selects a king instead of removing it', () => {
  expect(tapCards(createBoard('dozen', CORNER_CARDS), 'Kd')).toEqual({ selected: 'Kd' });
});

test('an illegal pair returns a message and selects the second card', () => {
  expect(tapCards(initialBoard, '7h', '5s')).toEqual({
    selected: '5s',
    rejectionMessage: '5 + 7 is 12, not 13.',
  });
});

test('the covering match works in either order', () => {
  const board = createBoard('pyramid', CORNER_CARDS, ['Kd']);
  expect(tapCards(board, '7h', '6c')).toEqual({ move: '6c+7h' });
  expect(tapCards(board, '6c', '7h')).toEqual({ move: '6c+7h' });
  expect(tapCards(board, '5s', '6c')).toEqual({ selected: '6c' });
});

test.each([
  ['while the other cover remains', initialBoard],
  ['in Giza', createBoard('giza', CORNER_CARDS, ['Kd'])],
  ['under no-cover', createBoard('pyramid,no-cover', CORNER_CARDS, ['Kd'])],
])('a covered card is rejected %s', (_, board) => {
  expect(tapCards(board, '6c')).toEqual({ rejectionMessage: 'The 6 of clubs is covered.' });
  expect(tapCards(board, '7h', '6c')).toEqual({
    selected: '7h',
    rejectionMessage: 'The 6 of clubs is covered.',
  });
});
