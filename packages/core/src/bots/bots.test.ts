import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STUCK_DECK, createDeckWith, createRunAfter } from '../../test/deals.ts';
import { BOT_LEVELS } from '../protocol/limits.ts';
import {
  countShownCards,
  DECK_SIZE,
  hasStock,
  maskUnseenCards,
  isRemoval,
  getLegalRemovals,
  createNumberedDeck,
  createInitialBoard,
  getPlace,
  playMove,
  replayMoves,
  getRuleSet,
  startRun,
  unwrapResult,
  VARIANT_IDS,
} from '../rules/index.ts';
import { ALL_RULE_SETS } from '../solver/test/rule-sets.ts';
import { isHarmfulPair } from './card-counting.ts';
import { generateBotMoves, MAX_BOT_MOVES } from './index.ts';
import { createSeededRandom, findWinnableDecks } from './test/seeded.ts';

const getMoves = (log) => log.map(({ move }) => move);
const replayLog = (rules, deck, log) => unwrapResult(replayMoves(rules, deck, getMoves(log)));
const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('every level plays every rule set legally, within MAX_BOT_MOVES and at least 120 ms apart', () => {
  for (const [index, rules] of ALL_RULE_SETS.entries()) {
    for (const level of BOT_LEVELS) {
      for (const deck of [createNumberedDeck(index + 1), STUCK_DECK]) {
        const log = generateBotMoves(rules, deck, level, createSeededRandom(index));
        expect(replayLog(rules, deck, log).moveCount).toBeLessThanOrEqual(MAX_BOT_MOVES);
        expect(log[0]?.atMs ?? Infinity).toBeGreaterThan(2000);
        const gapsMs = log.slice(1).map(({ atMs }, previousIndex) => atMs - log[previousIndex].atMs);
        expect(gapsMs.filter((gapMs) => !Number.isInteger(gapMs) || gapMs < 120)).toEqual([]);
      }
    }
  }
});

test('permuting the unseen cards changes no move or timestamp until one of them is revealed', async () => {
  let divergences = 0;
  const gameArbitrary = fc.record({
    rules: fc.constantFrom(...ALL_RULE_SETS.filter(hasStock)),
    level: fc.constantFrom(...BOT_LEVELS),
    seed: fc.integer({ min: 1, max: 1e9 }),
    revealedCount: fc.integer({ min: 0, max: 21 }),
  });
  await fc.assert(
    fc.property(gameArbitrary, ({ rules, level, seed, revealedCount }) => {
      const deck = createNumberedDeck(seed);
      const knownCount = countShownCards(createInitialBoard(rules, deck)) + revealedCount;
      const unseen = deck.slice(knownCount);
      const other = [
        ...deck.slice(0, knownCount),
        ...createNumberedDeck(seed + 1).filter((card) => unseen.includes(card)),
      ];
      const [log, otherLog] = [deck, other].map((each) =>
        generateBotMoves(rules, each, level, createSeededRandom(seed)),
      );

      const revealingMove = replayLog(rules, deck, log).seenAtMove[revealedCount] ?? Infinity;
      expect(otherLog.slice(0, revealingMove)).toEqual(log.slice(0, revealingMove));
      if (getMoves(log).join() !== getMoves(otherLog).join()) divergences += 1;
    }),
    { seed: 5, numRuns: 150 },
  );
  // Control: the permutation does change the moves after the reveal.
  expect(divergences).toBeGreaterThan(100);
});

test.each([...VARIANT_IDS, 'pyramid,passes=1', 'apophis,no-cover,passes=3,clear-all'])(
  'in %s, each level beats the one below in most races',
  (id) => {
    const rules = getRuleSet(id);
    const races = findWinnableDecks(rules, 30).map((deck, seed) =>
      BOT_LEVELS.map((level) => {
        const log = generateBotMoves(rules, deck, level, createSeededRandom(seed));
        const { fewestLeft, scoredAtMove } = replayLog(rules, deck, log);
        return { fewestLeft, timeMs: log[scoredAtMove - 1]?.atMs ?? 0, ended: true };
      }),
    );
    for (const level of [1, 2]) {
      const wins = races.filter((race) => getPlace(race[level], [race[level - 1]]) === 1);
      expect(wins.length).toBeGreaterThanOrEqual(20);
    }
  },
);

test('a bot misses removals, makes harmful pairs, resets, retries and resigns, with variable timing', () => {
  const rules = getRuleSet('pyramid');
  const behaviours = new Set();
  const gapsMs = { draw: [], pair: [] };
  for (const [seed, deck] of findWinnableDecks(rules, 40).entries()) {
    const log = generateBotMoves(rules, deck, 'medium', createSeededRandom(seed));
    let run = startRun(rules, deck);
    for (const [index, { move, atMs }] of log.entries()) {
      if (move === 'draw' && getLegalRemovals(run.board).some((each) => each.length === 2))
        behaviours.add('missed removal');
      if (isRemoval(move) && isHarmfulPair(run.board, move)) behaviours.add('harmful pair');
      if (move === 'reset' || move === 'undo') behaviours.add(move);
      if (index > 0) gapsMs[move.includes('+') ? 'pair' : move]?.push(atMs - log[index - 1].atMs);
      run = unwrapResult(playMove(run, move));
    }
    if (run.fewestLeft > 0) behaviours.add('resign');
    else if (getMoves(log).includes('undo')) behaviours.add('win on a retry');
  }
  expect([...behaviours].sort()).toEqual([
    'harmful pair',
    'missed removal',
    'reset',
    'resign',
    'undo',
    'win on a retry',
  ]);
  expect(computeMean(gapsMs.pair)).toBeGreaterThan(2 * computeMean(gapsMs.draw));
  expect(Math.max(...gapsMs.pair)).toBeGreaterThan(4 * Math.min(...gapsMs.pair));
});

test('isHarmfulPair detects the use of the only six that a seven can pair with, with or without unseen cards', () => {
  // Slot 15 covers slots 0, 1 and 3. Slots 26 and 27 are available.
  const deck = createDeckWith({
    0: '6c',
    1: '6d',
    3: '6h',
    15: '7c',
    26: '6s',
    27: '7d',
    40: '7h',
    41: '7s',
  });
  const { board } = createRunAfter('pyramid', deck);
  for (const seenCount of [28, DECK_SIZE])
    expect(isHarmfulPair({ ...board, deck: maskUnseenCards(deck, seenCount) }, '6s+7d')).toBe(true);
  const harmless = createDeckWith({
    0: '6c',
    1: '6d',
    39: '6h',
    15: '7c',
    26: '6s',
    27: '7d',
    40: '7h',
    41: '7s',
  });
  expect(isHarmfulPair(createRunAfter('pyramid', harmless).board, '6s+7d')).toBe(false);
});
