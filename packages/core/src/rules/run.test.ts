import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyMove,
  CARDS,
  maskUnseenCards,
  isRemoved,
  getLegalMoves,
  createNumberedDeck,
  OPTION_IDS,
  createPair,
  parseRuleSet,
  playMove,
  replayMoves,
  revealCards,
  getVisibleStatus,
  getSlotRange,
  startRun,
  getStock,
  getTableauSize,
  unwrapResult,
  VARIANT_IDS,
  getWastePiles,
} from './index.ts';

const rulesArbitrary = fc
  .tuple(fc.constantFrom(...VARIANT_IDS), fc.subarray([...OPTION_IDS], { maxLength: 3 }))
  .map(([variant, options]) => [parseRuleSet([variant, ...options].join()), parseRuleSet(variant)])
  .map((results) => results.find((result) => result.ok).value);

/** A game of random legal moves and undos, with the run after each. */
const gameArbitrary = fc
  .tuple(rulesArbitrary, fc.nat(), fc.array(fc.noBias(fc.nat()), { maxLength: 150, size: 'max' }))
  .map(([rules, dealNumber, choices]) => {
    const deck = createNumberedDeck(dealNumber);
    const [runs, moves] = [[startRun(rules, deck)], []];
    for (const choice of choices) {
      const legal = getLegalMoves(runs.at(-1).board);
      const move = choice % 7 === 0 ? 'undo' : (legal[choice % legal.length] ?? 'undo');
      const next = playMove(runs.at(-1), move);
      if (!next.ok) continue;
      moves.push(move);
      runs.push(next.value);
    }
    return { rules, deck, moves, runs, run: runs.at(-1) };
  });

const assertForAllGames = (check, numRuns = 200) =>
  fc.assert(fc.property(gameArbitrary, check), { seed: 52, numRuns });

test('every slot is in exactly one of the removed set, the tableau, the stock and the waste', () =>
  assertForAllGames(({ rules, run: { board } }) => {
    const slots = getSlotRange(0, 52);
    const removed = slots.filter((slot) => isRemoved(board, slot));
    const tableau = slots.filter((slot) => slot < getTableauSize(rules) && !isRemoved(board, slot));
    expect(
      [...removed, ...tableau, ...getStock(board), ...getWastePiles(board).flat()].sort((a, b) => a - b),
    ).toEqual(slots);
    expect(board.cardsLeft).toBe(rules.goalSize - removed.filter((slot) => slot < rules.goalSize).length);
  }));

test('the legal moves are exactly those that are accepted', async () => {
  const pairs = CARDS.flatMap((a) => CARDS.filter((b) => a < b).map((b) => createPair(a, b)));
  const allMoves = ['draw', 'reset', ...CARDS, ...pairs].sort();
  await assertForAllGames(({ run: { board } }) => {
    expect(allMoves.filter((move) => applyMove(board, move).ok)).toEqual(getLegalMoves(board));
  });
});

test('a log with undos produces the same board as its effective moves', () =>
  assertForAllGames(({ rules, deck, moves, run }) => {
    const effectiveMoves = moves.reduce(
      (line, move) => (move === 'undo' ? line.slice(0, -1) : [...line, move]),
      [],
    );
    expect(unwrapResult(replayMoves(rules, deck, effectiveMoves)).board).toEqual(run.board);
    expect(run.moveCount).toBe(moves.length);
  }));

test('the score is the fewest cards ever left, as first reached', () =>
  assertForAllGames(({ runs, run }) => {
    const left = runs.map(({ board }) => board.cardsLeft);
    expect([run.fewestLeft, run.scoredAtMove]).toEqual([Math.min(...left), left.indexOf(Math.min(...left))]);
  }));

test('a deck with the unseen cards masked gives the same legal moves and status', () =>
  assertForAllGames(({ rules, deck, moves, runs, run }) => {
    const known = runs.reduce(
      (partial, { seenCount }) => revealCards(partial, deck.slice(getTableauSize(rules), seenCount)),
      maskUnseenCards(deck, getTableauSize(rules)),
    );
    expect(known).toEqual(maskUnseenCards(deck, run.seenCount));
    const maskedRun = unwrapResult(replayMoves(rules, known, moves));
    expect([getLegalMoves(maskedRun.board), getVisibleStatus(maskedRun)]).toEqual([
      getLegalMoves(run.board),
      getVisibleStatus(run),
    ]);
  }));

test('replayMoves returns the index of the first illegal move', () => {
  const rules = unwrapResult(parseRuleSet('pyramid'));
  expect(replayMoves(rules, CARDS, ['draw', 'undo', 'undo', 'reset'])).toEqual({
    ok: false,
    code: 'nothing-to-undo',
    params: {},
    at: 2,
  });
});
