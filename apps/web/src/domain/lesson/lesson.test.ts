import {
  applyMove,
  CARDS,
  createInitialBoard,
  createNumberedDeck,
  getRuleSet,
  type Move,
  VARIANT_IDS,
} from '@pyramid/core/rules';
import { solveBoard } from '@pyramid/core/solver';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubEmptyStorage } from '../../lib/storage/test/fake-storage.ts';
import { createBoard } from '../board/test/boards.ts';
import { createRecord } from '../saved-games/record.ts';
import { recordResult } from '../saved-games/result-log.ts';
import { sanitizeReturnPath } from './paths.ts';
import { hasLearnedRules, markLessonFinished, skipAllLessons } from './progress.ts';
import { describeLessonStep, findSafeLessonMove, getMoveTopic, listLessonMoves } from './steps.ts';
import { buildTeachingLine } from './teaching-deal.ts';

const FILLER_CARDS = { 24: '2c', 25: '2d', 26: '2h', 27: '2s' } as const;
const BOTTOM_ROW = { 21: '7h', 22: '6s', 23: 'Kd', ...FILLER_CARDS } as const;
const getFirstStep = (board, log) => describeLessonStep(board, log, listLessonMoves(board, log)[0]);
const getStepAfter = (rules: string, log: Move[]) => getFirstStep(createBoard(rules, BOTTOM_ROW, log), log);
const isWinnable = (board) => solveBoard(board, { goal: 'any' }).winnable;

beforeEach(() => stubEmptyStorage());
afterEach(() => vi.unstubAllGlobals());

test('the lesson shows a pair, a king and a draw, then the goal', () => {
  const log: Move[] = ['6s+7h', 'Kd', 'draw'];
  expect(log.map((_, moveCount) => getStepAfter('pyramid', log.slice(0, moveCount)).move)).toEqual(log);
  expect(getStepAfter('pyramid', log)).toEqual({
    title: 'Clear the pyramid to win',
    detail: expect.any(String),
  });
});

test('skips steps that the log contains or that the rule set lacks', () => {
  expect(getStepAfter('pyramid', ['draw', 'Kd', '6s+7h']).move).toBeUndefined();
  const { board } = buildTeachingLine(getRuleSet('giza')).at(-1);
  expect(getFirstStep(board, ['4s+9c', 'Kh', '5h+8c']).title).toBe('Clear all 52 cards to win');
});

test('highlights a draw if no pair is exposed', () => {
  const board = createBoard('pyramid,no-cover', { 21: '3c', 22: '3d', 23: '3h', ...FILLER_CARDS });
  expect(getFirstStep(board, [])).toMatchObject({ title: 'Pair cards that make 13', move: 'draw' });
});

test('the first legal pair of Pyramid deal 123 loses, and is not taught', async () => {
  const board = createInitialBoard(getRuleSet('pyramid'), createNumberedDeck(123));
  const move = await findSafeLessonMove(board, [], async (position) => isWinnable(position));
  expect(
    [listLessonMoves(board, [])[0], move].map((candidate) => isWinnable(applyMove(board, candidate).value)),
  ).toEqual([false, true]);
});

test.for(['pyramid', 'giza'])(
  'following the lesson of %s loses none of the winnable deals 1 to 80',
  async (variant) => {
    for (let dealNumber = 1; dealNumber <= 80; dealNumber += 1) {
      let board = createInitialBoard(getRuleSet(variant), createNumberedDeck(dealNumber));
      if (!isWinnable(board)) continue;
      const log = [];
      for (
        let move;
        (move = await findSafeLessonMove(board, log, async (position) => isWinnable(position)));
        log.push(move)
      )
        board = applyMove(board, move).value;
      expect([dealNumber, log.some((move) => move.includes('+')), isWinnable(board)]).toEqual([
        dealNumber,
        true,
        true,
      ]);
    }
  },
);

test.for([
  ['pyramid', ['pair', 'king', 'draw', 'waste', 'cover']],
  ['giza', ['pair', 'king', 'reserve']],
])('the teaching deal of %s has every topic', ([variant, topics]) => {
  const positions = buildTeachingLine(getRuleSet(variant)).slice(0, -1);
  expect(positions.map(({ board, step }) => getMoveTopic(board, step.move))).toEqual(topics);
});

test.for(VARIANT_IDS)('the guided lesson of %s teaches a pair', (variant) => {
  expect(buildTeachingLine(getRuleSet(variant)).filter(({ step }) => step.move?.includes('+'))).not.toEqual(
    [],
  );
});

test.for([
  ['nothing', () => undefined, [false, false]],
  ['one lesson', () => markLessonFinished('apophis'), [true, false]],
  ['both lessons', () => ['giza', 'pyramid'].forEach(markLessonFinished), [true, true]],
  ['Skip', skipAllLessons, [true, true]],
  [
    'a solo result',
    () => recordResult(createRecord({ rules: getRuleSet('giza'), deck: CARDS }), false),
    [true, true],
  ],
])('hasLearnedRules after %s', ([, prepareStorage, expected]) => {
  prepareStorage();
  expect(['pyramid', 'giza'].map(hasLearnedRules)).toEqual(expected);
});

test.for([
  ['/daily?variant=giza#top', '/daily?variant=giza#top'],
  ['https://other.example/daily', '/'],
  ['//other.example', '/'],
  ['/\\other.example', '/'],
  ['/.//other.example', '/'],
  ['javascript:void 0', '/'],
  ['http://', '/'],
])('sanitizeReturnPath(%s) is %s', ([returnPath, expected]) => {
  expect(sanitizeReturnPath(returnPath, 'https://pyramid.example')).toBe(expected);
});
