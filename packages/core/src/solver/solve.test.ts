import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  hasStock,
  maskUnseenCards,
  createNumberedDeck,
  createInitialBoard,
  getRuleSet,
  VARIANT_IDS,
} from '../rules/index.ts';
import { findWinnableDeal, solveBoard } from './index.ts';
import { computeParByBruteForce, applyMoves } from './test/brute-force.ts';
import { createEndgameArbitrary } from './test/endgames.ts';
import { ALL_RULE_SETS } from './test/rule-sets.ts';

const createNumberedBoard = (rules, dealNumber) =>
  createInitialBoard(getRuleSet(rules), createNumberedDeck(dealNumber));

function createDealGenerator(first) {
  let number = first - 1;
  return () => ({ number: ++number, deck: createNumberedDeck(number) });
}

describe.each(ALL_RULE_SETS.map((rules, seed) => ({ ...rules, seed })))('$id', ({ id, seed }) => {
  const rules = getRuleSet(id);

  test('agrees with brute force on late positions', async () => {
    const property = fc.property(createEndgameArbitrary(rules, hasStock(rules) ? 6 : 10), (board) => {
      const par = computeParByBruteForce(board);
      const [any, best] = ['any', 'shortest'].map((goal) => solveBoard(board, { goal }));
      if (par === null) {
        expect([any, best]).toEqual(Array(2).fill({ winnable: false, moves: null, shortest: false }));
      } else {
        expect([any.winnable, best.shortest, best.moves.length]).toEqual([true, true, par]);
        expect([any, best].map(({ moves }) => applyMoves(board, moves).cardsLeft)).toEqual([0, 0]);
      }
    });
    await fc.assert(property, { seed, numRuns: hasStock(rules) ? 12 : 60 });
  });

  test('solving again after every move reaches a win', () => {
    let board = createInitialBoard(rules, findWinnableDeal(rules, createDealGenerator(100 * seed)).deck);
    for (let moves = 0; moves < 200 && board.cardsLeft > 0; moves++) {
      board = applyMoves(board, solveBoard(board, { goal: 'any' }).moves.slice(0, 1));
    }
    expect(board.cardsLeft).toBe(0);
  });
});

test.for(VARIANT_IDS)('par falls by one with each move of a shortest win in %s', (variant) => {
  const rules = getRuleSet(variant);
  const initialBoard = createInitialBoard(rules, findWinnableDeal(rules, createDealGenerator(1)).deck);
  const { moves } = solveBoard(initialBoard, { goal: 'shortest' });
  const getParAfter = (count) =>
    solveBoard(applyMoves(initialBoard, moves.slice(0, count)), { goal: 'shortest' }).moves.length;
  expect(moves.map((_, index) => getParAfter(index + 1))).toEqual(
    moves.map((_, index) => moves.length - index - 1),
  );
});

describe('when the budget is exhausted', () => {
  const unknown = { winnable: null, moves: null, shortest: false };

  test.for(['pyramid', 'pyramid,passes=3', 'giza'])('%s is unknown, not unwinnable', (id) => {
    const board = createInitialBoard(
      getRuleSet(id),
      findWinnableDeal(getRuleSet(id), createDealGenerator(1)).deck,
    );
    expect(solveBoard(board, { goal: 'any', shouldStop: () => true })).toEqual(unknown);
    expect(solveBoard(board, { goal: 'shortest', maxPositions: 0 })).toEqual(unknown);
  });

  test('the best line found is returned with shortest: false', () => {
    const board = createNumberedBoard('pyramid', 1);
    const { winnable, moves, shortest } = solveBoard(board, { goal: 'shortest', maxPositions: 150 });
    expect([winnable, shortest, applyMoves(board, moves).cardsLeft]).toEqual([true, false, 0]);
  });

  test('maxPositions never changes a definite result', async () => {
    const budgets = fc.record({
      rules: fc.constantFrom(...ALL_RULE_SETS),
      dealNumber: fc.nat(),
      maxPositions: fc.nat(300),
    });
    const property = fc.property(budgets, ({ rules, dealNumber, maxPositions }) => {
      const board = createNumberedBoard(rules.id, dealNumber);
      const { winnable } = solveBoard(board, { goal: 'shortest', maxPositions });
      if (winnable !== null) expect(winnable).toBe(solveBoard(board, { goal: 'any' }).winnable);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('solveBoard throws for a deck with unseen cards', () => {
  const board = createInitialBoard(getRuleSet('pyramid'), maskUnseenCards(createNumberedDeck(1), 28));
  expect(() => solveBoard(board, { goal: 'any' })).toThrow('fully known deck');
});

test('findWinnableDeal skips unwinnable deals and returns the object from nextDeal', () => {
  const { number } = findWinnableDeal(getRuleSet('dozen'), createDealGenerator(1));
  const solutions = Array.from({ length: number }, (_, index) =>
    solveBoard(createNumberedBoard('dozen', index + 1), { goal: 'any' }),
  );
  expect(number).toBeGreaterThan(1);
  expect(solutions.findIndex(({ winnable }) => winnable)).toBe(number - 1);
});
