import { getAvailableSlots, type Board, maskUnseenCards, type Move } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { computeLayout } from './geometry.ts';
import { buildStockView } from './labels.ts';
import { isFaceVisible, placeCards } from './placement.ts';
import { createBoard } from './test/boards.ts';

const placeOnPhone = (board: Board) =>
  placeCards(board, computeLayout(board.rules, { width: 360, height: 500 }));
const repeatDraw = (count: number): Move[] => Array<Move>(count).fill('draw');

test.each([
  createBoard('giza'),
  createBoard('apophis', { 31: 'Kd' }, [...repeatDraw(2), 'Kd']),
  createBoard('pyramid,open-stock', { 29: 'Kd' }, ['draw', 'Kd']),
  createBoard('tuts-tomb', { 28: 'Kd' }, ['draw', 'Kd', ...repeatDraw(11), 'reset', 'draw']),
])('$rules.id marks exactly the engine’s available slots as available', (board) => {
  const availableCards = placeOnPhone(board).filter(({ state }) => state === 'available');
  expect(new Set(availableCards.map(({ slot }) => slot))).toEqual(new Set(getAvailableSlots(board)));
});

test('before the start, every card is face down', () => {
  const board = createBoard('pyramid,open-stock');
  expect(placeOnPhone({ ...board, deck: maskUnseenCards(board.deck, 0) }).some(({ faceUp }) => faceUp)).toBe(
    false,
  );
});

test('a drawn card is face up before the server reveals it', () => {
  const board = createBoard('pyramid', {}, ['draw']);
  const cards = placeOnPhone({ ...board, deck: maskUnseenCards(board.deck, 28) });
  expect(cards[28]).toMatchObject({ zone: 'waste', faceUp: true });
  expect(cards.filter(isFaceVisible)).toHaveLength(28);
});

test.each(['pyramid', 'apophis', 'pyramid,open-stock'])(
  'in %s, no single draw or undo makes a deeply buried card visible',
  (id) => {
    const drawCount = id === 'apophis' ? 8 : 24;
    const steps = Array.from({ length: drawCount + 1 }, (_, count) =>
      placeOnPhone(createBoard(id, {}, repeatDraw(count))),
    );
    expect(steps[0]?.filter(({ isDeeplyBuried }) => isDeeplyBuried).length).toBeGreaterThan(16);
    for (const [count, cards] of steps.entries()) {
      const neighbours = [steps[count - 1], steps[count + 1]].flatMap((step) => step ?? []);
      expect(neighbours.filter((card) => isFaceVisible(card) && cards[card.slot]?.isDeeplyBuried)).toEqual(
        [],
      );
    }
  },
);

test('the stock label counts the remaining passes until the stock is exhausted', () => {
  const log: Move[] = [...repeatDraw(24), 'reset', ...repeatDraw(24)];
  const getLabelAfter = (count: number) =>
    buildStockView(createBoard('pyramid,passes=2', {}, log.slice(0, count))).label;
  expect([0, 24, 25, 49].map(getLabelAfter)).toEqual([
    'Draw, 24 cards in the stock. 1 more pass',
    'Go through the stock again. 1 more pass',
    'Draw, 24 cards in the stock. Last pass',
    'The stock is spent',
  ]);
});
