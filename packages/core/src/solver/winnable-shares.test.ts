import { expect, test } from 'vitest';
import {
  createNumberedDeck,
  createInitialBoard,
  PRESETS,
  getRuleSet,
  VARIANT_IDS,
  WINNABLE_SHARES,
} from '../rules/index.ts';
import { solveBoard } from './index.ts';
import { ALL_RULE_SETS } from './test/rule-sets.ts';

const DEALS = 200;

test('every rule set has a share', () => {
  expect(Object.keys(WINNABLE_SHARES).sort()).toEqual(ALL_RULE_SETS.map(({ id }) => id).sort());
});

test.for([...VARIANT_IDS, ...PRESETS])(
  'the stored share for %s is within three standard errors of a sample',
  (id) => {
    const boards = Array.from({ length: DEALS }, (_, index) =>
      createInitialBoard(getRuleSet(id), createNumberedDeck(20_000 + index)),
    );
    const won = boards.filter((board) => solveBoard(board, { goal: 'any' }).winnable).length;
    const share = WINNABLE_SHARES[id];
    const standardError = Math.sqrt((share * (1 - share)) / DEALS);
    expect(Math.abs(won / DEALS - share)).toBeLessThan(3 * standardError);
  },
);
