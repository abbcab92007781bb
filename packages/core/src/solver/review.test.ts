import { describe, expect, test } from 'vitest';
import {
  getLegalMoves,
  createNumberedDeck,
  createInitialBoard,
  replayMoves,
  getRuleSet,
  unwrapResult,
} from '../rules/index.ts';
import { reviewRun, solveBoard } from './index.ts';
import { applyMoves } from './test/brute-force.ts';

const isWinnable = (board) => solveBoard(board, { goal: 'any' }).winnable;

/** The first deal on which always playing the first legal move turns a winnable position into a lost one. */
function findLosingGame(rules) {
  for (let dealNumber = 1; ; dealNumber++) {
    const deck = createNumberedDeck(dealNumber);
    const boards = [createInitialBoard(rules, deck)];
    const log = [];
    while (log.length < 60 && getLegalMoves(boards.at(-1)).length > 0) {
      log.push(getLegalMoves(boards.at(-1))[0]);
      boards.push(applyMoves(boards.at(-1), log.slice(-1)));
    }
    const at = boards.findLastIndex(isWinnable);
    if (at > 0 && at < log.length - 1) return { deck, log, at, board: boards[at] };
  }
}

describe.for(['pyramid', 'apophis,passes=1', 'giza'])('in %s', (id) => {
  const rules = getRuleSet(id);
  const { deck, log, at, board } = findLosingGame(rules);

  test('finds the losing move and a winning alternative', () => {
    const review = reviewRun(rules, deck, log);
    expect(review).toMatchObject({ verdict: 'lost', at, board, move: log[at], undos: log.length - at });
    expect(applyMoves(board, review.instead).cardsLeft).toBe(0);
  });

  test('counts undone moves in `at`, but not in `undos`', () => {
    const withUndos = [log[0], 'undo', ...log, 'undo'];
    const review = reviewRun(rules, deck, withUndos);
    expect(review.at).toBe(at + 2);
    const rewoundLog = [...withUndos, ...Array(review.undos).fill('undo')];
    expect(unwrapResult(replayMoves(rules, deck, rewoundLog)).board).toEqual(board);
  });

  test('reports no mistake if it was undone or the run is won', () => {
    const correctedLog = [...log.slice(0, at + 1), 'undo'];
    const won = [...correctedLog, ...solveBoard(board, { goal: 'any' }).moves];
    expect(reviewRun(rules, deck, correctedLog)).toEqual({ verdict: 'winnable' });
    expect(reviewRun(rules, deck, won)).toEqual({ verdict: 'winnable' });
  });

  test('returns unknown when the budget is exhausted', () => {
    expect(reviewRun(rules, deck, log, { shouldStop: () => true })).toEqual({ verdict: 'unknown' });
  });
});

test('returns never-winnable for an unwinnable deal', () => {
  const rules = getRuleSet('pyramid');
  const decks = Array.from({ length: 30 }, (_, index) => createNumberedDeck(index + 1));
  const deck = decks.find((candidate) => !isWinnable(createInitialBoard(rules, candidate)));
  expect(reviewRun(rules, deck, [])).toEqual({ verdict: 'never-winnable' });
  expect(reviewRun(rules, deck, ['draw', 'draw'])).toEqual({ verdict: 'never-winnable' });
});
