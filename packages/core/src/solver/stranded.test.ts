import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDeckWith, createRunAfter } from '../../test/deals.ts';
import { maskUnseenCards, getRuleSet, VARIANT_IDS } from '../rules/index.ts';
import { findStrandedCard } from './index.ts';
import { computeParByBruteForce } from './test/brute-force.ts';
import { createEndgameArbitrary } from './test/endgames.ts';

const QUEENS = ['Qc', 'Qd', 'Qh', 'Qs'];
const findStrandedAfter = (rules, deck, moves) => findStrandedCard(createRunAfter(rules, deck, moves).board);

test('finds a card that all of its partners cover, even while the stock is unseen', () => {
  const deck = createDeckWith({ 0: 'Ac', 3: 'Qc', 7: 'Qd', 12: 'Qh', 27: 'Qs' });
  expect(findStrandedAfter('pyramid', deck)).toEqual({ card: 'Ac', partners: QUEENS });
  expect(findStrandedAfter('pyramid', maskUnseenCards(deck, 28))).toEqual({ card: 'Ac', partners: QUEENS });
});

test('finds a card whose partners lie above and beneath it', () => {
  const deck = createDeckWith({
    12: 'Ac',
    0: 'Qc',
    4: 'Qd',
    23: 'Qh',
    25: 'Qs',
    28: 'Ad',
    29: 'Ah',
    30: 'As',
  });
  expect(findStrandedAfter('pyramid', deck)).toEqual({ card: 'Ac', partners: QUEENS });
});

test('a partner that directly covers the card is usable only with the covering match', () => {
  const deck = createDeckWith({
    0: 'Ac',
    1: 'Qc',
    7: 'Qd',
    12: 'Qh',
    27: 'Qs',
    28: 'Ad',
    29: 'Ah',
    30: 'As',
  });
  expect(findStrandedAfter('pyramid', deck)).toBeNull();
  expect(findStrandedAfter('pyramid,no-cover', deck)?.card).toBe('Ac');
});

test('a card is stranded once its last usable partner is removed', () => {
  const deck = createDeckWith({
    0: 'Ac',
    3: 'Qc',
    7: 'Qd',
    12: 'Qh',
    27: 'Ad',
    28: 'Qs',
    29: 'Ah',
    30: 'As',
  });
  expect(findStrandedAfter('pyramid', maskUnseenCards(deck, 28))).toBeNull();
  expect(findStrandedAfter('pyramid', deck, 'draw Ad+Qs')).toEqual({
    card: 'Ac',
    partners: ['Qc', 'Qd', 'Qh'],
  });
});

test.for(VARIANT_IDS)('a board with a stranded card is lost in %s', async (variant) => {
  const property = fc.property(createEndgameArbitrary(getRuleSet(variant), 5), (board) => {
    fc.pre(findStrandedCard(board) !== null);
    expect(computeParByBruteForce(board)).toBeNull();
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});
