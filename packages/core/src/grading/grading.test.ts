import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../protocol/limits.ts';
import {
  applyMove,
  CARDS,
  countShownCards,
  createInitialBoard,
  createNumberedDeck,
  createSeededRandom,
  getLegalRemovals,
  getRuleSet,
  maskUnseenCards,
  unwrapResult,
} from '../rules/index.ts';
import { isProvenWinnable } from '../solver/index.ts';
import { countSimulatedWins, findGradedDeal, gradeDeal } from './index.ts';
import { countCards } from './strategies.ts';

const listDealNumbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.for([
  ['pyramid', [60, 54, 60, 60, 60, 0, 60, 48, 0, 0, 60, 0]],
  ['giza', [59, 0, 0, 0, 0, 0, 0, 18, 0, 0, 0, 0]],
])('the first numbered deals of %s keep their win counts', ([rulesId, expected]) => {
  const rules = getRuleSet(rulesId);
  expect(listDealNumbers(12).map((number) => countSimulatedWins(rules, createNumberedDeck(number)))).toEqual(
    expected,
  );
});

test.for(['pyramid', 'giza', 'apophis,passes=3'])(
  'findGradedDeal returns the first winnable deal of %s with each grade',
  (rulesId) => {
    const rules = getRuleSet(rulesId);
    for (const difficulty of DIFFICULTIES) {
      let lastNumber = 0;
      const { deck } = findGradedDeal(rules, difficulty, () => ({
        deck: createNumberedDeck((lastNumber += 1)),
      }));
      const matches = listDealNumbers(lastNumber)
        .map(createNumberedDeck)
        .filter((other) => isProvenWinnable(rules, other) && gradeDeal(rules, other) === difficulty);
      expect(matches).toEqual([deck]);
    }
  },
);

test('findGradedDeal gives up if no deal has the grade', () => {
  // The ace at the apex lies under all four queens, so the solver rejects the deal at once.
  const tableau = ['Ac', '2c', '2d', 'Qc', 'Qd', 'Qh', 'Qs'];
  const deck = [...tableau, ...CARDS.filter((card) => !tableau.includes(card))];
  expect(findGradedDeal(getRuleSet('pyramid'), 'hard', () => ({ deck }))).toBeUndefined();
});

test('counting cards gives the same choices when the unseen cards are masked', () => {
  const randomBelow = createSeededRandom(1);
  let refusedCount = 0;
  for (const number of listDealNumbers(40)) {
    let board = createInitialBoard(getRuleSet('pyramid'), createNumberedDeck(number));
    while (board.drawnCount < board.talon.length && board.cardsLeft > 0) {
      const removals = getLegalRemovals(board);
      const choices = countCards(board, removals);
      expect(
        countCards({ ...board, deck: maskUnseenCards(board.deck, countShownCards(board)) }, removals),
      ).toEqual(choices);
      refusedCount += removals.length - choices.length;
      board = unwrapResult(applyMove(board, removals[randomBelow(removals.length + 1)] ?? 'draw'));
    }
  }
  expect(refusedCount).toBeGreaterThan(0);
});
