import { describe, expect, test } from 'vitest';
import { createDeckWith, createRunAfter } from '../../test/deals.ts';
import { describeFailure } from '../protocol/errors.ts';
import { applyMove, CARDS, maskUnseenCards, getLegalMoves, getStock, getWastePiles } from './index.ts';

const tryMove = (run, move) => applyMove(run.board, move);
const buildFailure = (code, params = {}) => ({ ok: false, code, params });

// Slot 15 is covered by slots 21 and 22, the first two of the bottom row.
const deck = createDeckWith({
  15: '5h',
  21: '8c',
  22: 'Kd',
  23: '8d',
  24: '5c',
  25: '7s',
  27: 'Qc',
  16: 'Ks',
});

describe('covered cards', () => {
  test.for(['pyramid', 'giza'])('cannot be removed in %s', (rules) => {
    expect(tryMove(createRunAfter(rules, deck), 'Ks')).toEqual(buildFailure('card-covered', { card: 'Ks' }));
    expect(tryMove(createRunAfter(rules, deck), '5h+8d')).toEqual(
      buildFailure('card-covered', { card: '5h' }),
    );
  });

  test('can pair with their last cover, and with nothing else', () => {
    expect(tryMove(createRunAfter('pyramid', deck), '5h+8c')).toEqual(
      buildFailure('card-covered', { card: '5h' }),
    );
    const oneCoverLeft = createRunAfter('pyramid', deck, 'Kd');
    expect(tryMove(oneCoverLeft, '5h+8d')).toEqual(buildFailure('card-covered', { card: '5h' }));
    expect(createRunAfter('pyramid', deck, 'Kd 8c+5h').board.cardsLeft).toBe(25);
  });

  test.for(['giza', 'pyramid,no-cover'])('have no covering match in %s', (rules) => {
    expect(tryMove(createRunAfter(rules, deck, 'Kd'), '5h+8c')).toEqual(
      buildFailure('card-covered', { card: '5h' }),
    );
  });

  test('have one cover in relaxed', () => {
    expect(getLegalMoves(createRunAfter('relaxed', deck, 'Kd').board)).toContain('Ks');
  });
});

test('an illegal move returns its failure code and parameters', () => {
  const run = createRunAfter('pyramid', deck, 'Kd');
  expect(['5c+7s', '7s', 'Kd', '7s+7s', 'reset'].map((move) => tryMove(run, move))).toEqual([
    buildFailure('wrong-sum', { firstValue: 5, secondValue: 7, pairSum: 13 }),
    buildFailure('partner-required', { card: '7s' }),
    buildFailure('card-removed', { card: 'Kd' }),
    buildFailure('same-card'),
    buildFailure('stock-not-empty'),
  ]);
  expect(describeFailure(tryMove(run, '5c+7s')).message).toBe('5 + 7 is 12, not 13.');
  expect(tryMove(createRunAfter('giza', deck), 'draw')).toEqual(buildFailure('no-stock'));
});

test('in Dozen pairs sum to 12, and a king pairs with a queen', () => {
  expect(tryMove(createRunAfter('dozen', deck), 'Kd')).toEqual(
    buildFailure('partner-required', { card: 'Kd' }),
  );
  expect(createRunAfter('dozen', deck, 'Kd+Qc 5c+7s').board.cardsLeft).toBe(48);
});

describe('the stock', () => {
  const repeatDraw = (count) => 'draw '.repeat(count);

  test('is dealt across the piles, and a reset collects the last pile first', () => {
    expect(getWastePiles(createRunAfter('apophis', CARDS, repeatDraw(2)).board)).toEqual([
      [28, 31],
      [29, 32],
      [30, 33],
    ]);
    expect(getStock(createRunAfter('apophis', CARDS, `${repeatDraw(8)} reset`).board).slice(6, 10)).toEqual([
      48, 51, 29, 32,
    ]);
  });

  test('has one reset fewer than passes', () => {
    const exhaustedRun = createRunAfter(
      'pyramid,passes=2',
      CARDS,
      `${repeatDraw(24)} reset ${repeatDraw(24)}`,
    );
    expect([tryMove(exhaustedRun, 'draw'), tryMove(exhaustedRun, 'reset')]).toEqual([
      buildFailure('stock-empty'),
      buildFailure('no-passes-left'),
    ]);
  });

  test('when open, allows the removal of its top card and reveals the next', () => {
    const run = createRunAfter('pyramid,open-stock', createDeckWith({ 28: 'Kc' }), 'Kc');
    expect([getStock(run.board)[0], getWastePiles(run.board), run.seenCount]).toEqual([29, [[]], 30]);
  });

  test('can be drawn from while its cards are unseen', () => {
    const run = createRunAfter('pyramid', maskUnseenCards(createDeckWith({ 28: 'Kc' }), 28), 'draw');
    expect(getWastePiles(run.board)).toEqual([[28]]);
    expect(tryMove(run, 'Kc')).toEqual(buildFailure('card-unavailable', { card: 'Kc' }));
  });
});
